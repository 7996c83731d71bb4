"""The search for Ultimate: one ply deeper at a time, until the game is solved or the time is up."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from math import inf

from ...deadline import Stop, Stopped
from ...game import Board
from ...search import DRAW, LOSS, UNKNOWN, WIN, Value, Verdict
from ...search.estimate import DECIDED, WON, Ranking
from .. import curves
from .alpha_beta import AlphaBeta, Table
from .rules import ultimate

# What one search has found is kept for the next. The coach's look at the user's position adds to
# it too, so the strongest level gains from the user's time. The other levels start afresh.
KEPT: Table = {}


def verdict(board: Board, should_stop: Stop) -> Verdict:
    ranking, result = Ranking(partial(AlphaBeta, known=KEPT), board, should_stop), UNKNOWN
    moves_left = ultimate(board).most_moves_left()
    with suppress(Stopped):
        while result == UNKNOWN:
            ranking.look_deeper()
            result = _value(ranking.best_score, ranking.depth >= moves_left).result
    # The time can run out just after the best move so far was found to lose.
    not_lost = [square for square in ranking.order if ranking.scores[square] > -DECIDED]
    best = (not_lost or ranking.order)[0]
    return Verdict(result, [best], curves.ULTIMATE.chance(ranking.scores[best]))


def values(board: Board, should_stop: Stop) -> dict[int, Value]:
    tree, moves_left = AlphaBeta(board, should_stop), ultimate(board).most_moves_left()
    found = dict.fromkeys(tree.glance, Value(UNKNOWN))
    with suppress(Stopped):
        for depth in range(1, moves_left + 1):
            for square in found:
                if found[square].result == UNKNOWN:
                    score = tree.score(square, depth, floor=-inf, rank=0)
                    found[square] = _value(score, depth == moves_left)
    return found


def _value(score: float, has_seen_every_end: bool) -> Value:
    if abs(score) > DECIDED:
        return Value(WIN if score > 0 else LOSS, round(WON - abs(score)))
    return Value(DRAW if has_seen_every_end else UNKNOWN)
