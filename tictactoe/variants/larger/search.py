"""The search for boards too large to solve at once. It proves what the time allows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from ...deadline import Stop, Stopped
from ...game import Board, Shape
from ...search import DRAW, LOSS, UNKNOWN, WIN, Value, Verdict
from ...search.estimate import DECIDED, DEEPEST, Curve, Ranking
from .. import curves
from .alpha_beta import AlphaBeta, Table
from .bits import bit, bits_of, members
from .claims import Claim, ClaimOfLastMover
from .live_lines import LiveLines
from .proof import SMALL, Prover

# The node budget of one proof attempt, four times larger each round.
EFFORTS = [100 * 4**step for step in range(9)]
FEW_IN_A_LONG_GAME = 36  # squares left
SHARE = 5  # while the game looks open, a proof gets one node for this many of alpha-beta's


@lru_cache(maxsize=1)
def kept(shape: Shape) -> Table:
    """What one search has found is kept for the next, as in Ultimate."""
    return {}


def promising_moves(board: Board) -> list[int]:
    """The legal moves, ranked without any search, the most promising first."""
    return LiveLines.of(board).ranked(bits_of(board.legal_moves()))


def verdict(board: Board, should_stop: Stop) -> Verdict:
    """A proved win if one turns up; else the most promising move that is not proved to lose."""
    position, prover = LiveLines.of(board), Prover(should_stop)
    if position.wins():
        return Verdict(WIN, list(members(position.wins())))
    ranking = Ranking(partial(AlphaBeta, known=kept(board.shape)), board, should_stop)
    if position.threats():
        ranking.order = [square for square in ranking.order if position.threats() & bit(square)]
    win = Claim(prover, position)
    losses = {square: Claim(prover, position.play(square)) for square in ranking.order}
    with suppress(Stopped):
        for effort in _efforts(board, ranking):
            if win.test(effort):
                win.shorten()
                break
            while ranking.order and losses[ranking.order[0]].test(effort):
                del ranking.order[0]
            if not ranking.order or _is_draw(win, losses[ranking.order[0]]):
                break
    if win.proved:
        return Verdict(WIN, sorted(position.twins(win.square)))
    if not ranking.order:
        slowest = max(losses, key=lambda square: losses[square].moves)
        return Verdict(LOSS, sorted(position.twins(slowest)))
    best = ranking.order[0]
    result = DRAW if _is_draw(win, losses[best]) else UNKNOWN
    estimate = curve_for(board.shape).chance(ranking.best_score)
    return Verdict(result, sorted(position.twins(best)), estimate)


def curve_for(shape: Shape) -> Curve:
    """The curve of the board that is nearest in size, of the two for which one was fitted."""
    return curves.FIFTEEN_BY_FIFTEEN if len(shape.squares) > 12 * 12 else curves.NINE_BY_NINE


def _efforts(board: Board, ranking: Ranking) -> Iterator[int]:
    """Looks deeper, a ply at a time, and after each says how hard to try for a proof."""
    ranking.look_deeper()
    ranking.look_deeper()
    squares_left = len(ranking.scores)
    if squares_left <= (FEW_IN_A_LONG_GAME if board.shape.k >= 5 else SMALL):
        ranking.look_deeper()
        yield from EFFORTS  # a proof is likely, so it gets all the time
        return
    while ranking.depth < DEEPEST:
        ranking.look_deeper()
        if abs(ranking.best_score) > DECIDED:
            yield EFFORTS[min(ranking.depth // 2, len(EFFORTS) - 1)]
        else:
            yield ranking.meter.work // SHARE
    yield from EFFORTS  # with very long lines, there is nothing to look into


def values(board: Board, should_stop: Stop) -> dict[int, Value]:
    position, prover = LiveLines.of(board), Prover(should_stop)
    claims: dict[int, tuple[Claim, Claim]] = {}  # for each move: it wins, and it loses
    for square in position.ranked(bits_of(board.legal_moves()) & ~position.wins()):
        after = position.play(square)
        claims[square] = ClaimOfLastMover(prover, after), Claim(prover, after)
    with suppress(Stopped):
        for effort in EFFORTS:
            for win, loss in claims.values():
                if _value(win, loss).result == UNKNOWN and not loss.test(effort):
                    win.test(effort)
        for win, loss in claims.values():
            (win if win.proved else loss).shorten()
    return {
        square: _value(*claims[square]) if square in claims else Value(WIN, 1)
        for square in promising_moves(board)
    }


def _value(win: Claim, loss: Claim) -> Value:
    if win.proved:
        return Value(WIN, 2 * win.moves + 1)
    if loss.proved:
        return Value(LOSS, 2 * loss.moves)
    return Value(DRAW if _is_draw(win, loss) else UNKNOWN)


def _is_draw(win: Claim, loss: Claim) -> bool:
    return win.refuted and loss.refuted
