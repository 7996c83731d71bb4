"""Which move looks best where nothing can be proved: three moves ahead, judged by live lines.

The weights were tuned by playing the benchmark's line scorer on 15×15.
"""

from __future__ import annotations

from math import inf

from ...deadline import Stop
from .bits import count, highest
from .live_lines import LiveLines

QUIET = (999, 30, 30, 5, 1), (500, 30, 20, 4, 1)  # builds up threats rather than spend them
CANDIDATES, REPLIES = 8, 4
# What a line adds once it lacks no more than 4, 3 and 2 marks. The side to move's are worth more.
TO_MOVE, WAITING = {4: 1, 3: 6, 2: 30}, {4: 1, 3: 5, 2: 20}


def preference(position: LiveLines, squares: int, should_stop: Stop) -> list[int]:
    """These squares, best first."""
    ranked, scores = position.ranked(squares, QUIET), {}
    for square in ranked[:CANDIDATES]:
        if should_stop():
            break
        scores[square] = -_score(position.play(square), depth=2)
    studied = sorted(scores, key=lambda square: scores[square], reverse=True)
    return studied + ranked[len(studied) :]


def _score(position: LiveLines, depth: int) -> float:
    if position.wins():
        return inf
    blocks = position.threats()
    if blocks:
        return -_score(position.play(highest(blocks)), depth - 1)
    theirs = position.passed()
    if depth <= 0:
        return _worth(position, TO_MOVE) - _worth(theirs, WAITING)
    busiest_lines = (position.live(3) | theirs.live(3)) or (position.live(4) | theirs.live(4))
    replies = position.ranked(position.empty_squares(busiest_lines), QUIET)[:REPLIES]
    return max((-_score(position.play(square), depth - 1) for square in replies), default=0)


def _worth(position: LiveLines, weights: dict[int, int]) -> int:
    return sum(weight * count(position.live(lacking)) for lacking, weight in weights.items())
