"""All that is known of one position. The hint, the outcomes and the review all read this record."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .. import variants
from ..deadline import Stop, within
from ..game import Board
from ..search import CHANCES, DRAW, LOSS, UNKNOWN, WIN, Value, Verdict, best_of, final_value

RANKED = 3  # the most moves that a long game ranks
CLOSE = 0.15  # a move is ranked only if its chance is this close to the best one's
# How a full look shares its time: the best move, the next best, and proofs for all the others.
FOR_THE_BEST, FOR_THE_RANKS, FOR_THE_PROOFS = 0.55, 0.15, 0.3
GLANCE = 0.15  # seconds, for each move of a line of play


class Analysis(NamedTuple):
    result: str  # what is proved for the side to move
    best: list[int]  # its best moves, all as good as each other
    chance: float  # of the side to move
    seconds: float = 0  # that the search for the best move was given
    # Only a full look finds the rest.
    values: dict[int, Value] = {}  # what each move is proved to lead to
    runners_up: tuple[int, ...] = ()  # in a long game, the moves that look nearly as good

    @property
    def is_full(self) -> bool:
        return bool(self.values) or not self.best


Look = Callable[[Board], Analysis]


def brief_look(board: Board, seconds: float, should_stop: Stop) -> Analysis:
    """Finds only the result and the best move."""
    if board.outcome():
        result = final_value(board).result
        return Analysis(result, [], CHANCES[result])
    verdict = variants.verdict(board, within(seconds, should_stop))
    return Analysis(verdict.result, verdict.best, verdict.chance, seconds)


def full_look(board: Board, seconds: float, should_stop: Stop, brief: Analysis) -> Analysis:
    """Adds each move's proof and rank to a brief look."""
    estimator, close = variants.variant_of(board).estimator, []
    if estimator and (board.x or board.o):  # first moves are too alike to rank
        chances = estimator.chances(board, within(seconds * FOR_THE_RANKS, should_stop), RANKED)
        close = [each for each in chances if chances[each] >= max(chances.values()) - CLOSE]
    values = dict(variants.values(board, within(seconds * FOR_THE_PROOFS, should_stop)))
    for square in brief.best:
        if values[square].result == UNKNOWN:
            values[square] = Value(brief.result)
    verdict = _with_proofs(Verdict(brief.result, brief.best, brief.chance), values, close)
    others = [each for each in close if each != verdict.best[0] and values[each].result != LOSS]
    runners_up = tuple(others[: RANKED - 1]) if verdict.result == UNKNOWN else ()
    return Analysis(verdict.result, verdict.best, verdict.chance, brief.seconds, values, runners_up)


def _with_proofs(verdict: Verdict, values: dict[int, Value], close: list[int]) -> Verdict:
    """Either search may have proved what the other had no time for. A proof outranks a guess."""
    if verdict.result != UNKNOWN:
        return verdict
    results = {value.result for value in values.values()}
    if WIN in results or UNKNOWN not in results:
        best = best_of(values)
        return Verdict(values[best[0]].result, best)
    draws = [square for square in values if values[square].result == DRAW]
    if draws and verdict.chance < 0.5:
        return Verdict(UNKNOWN, draws)
    if values[verdict.best[0]].result == LOSS:
        hopeful = next(each for each in (*close, *values) if values[each].result != LOSS)
        return verdict._replace(best=[hopeful])
    return verdict


class AnalysisCache:
    """The analysis of each position that has been looked at. A longer look replaces a shorter."""

    def __init__(self) -> None:
        self._analyses: dict[Board, Analysis] = {}

    def get(self, board: Board) -> Analysis | None:
        return self._analyses.get(board)

    def look(self, board: Board, seconds: float, should_stop: Stop) -> Analysis:
        """Looks briefly, unless it has a proof already or has looked for about that long."""
        known = self.get(board)
        if known and (known.result != UNKNOWN or known.is_full or 2 * known.seconds > seconds):
            return known
        return self._keep(board, brief_look(board, seconds, should_stop), should_stop)

    def glancing(self, should_stop: Stop) -> Look:
        return lambda board: self.look(board, GLANCE, should_stop)

    def look_in_full(self, board: Board, seconds: float, should_stop: Stop) -> Analysis:
        known = self.look(board, seconds * FOR_THE_BEST, should_stop)
        if known.is_full or should_stop():
            return known
        return self._keep(board, full_look(board, seconds, should_stop, known), should_stop)

    def _keep(self, board: Board, analysis: Analysis, should_stop: Stop) -> Analysis:
        if not should_stop():  # a look that was broken off is not as long as it says
            self._analyses[board] = analysis
        return analysis
