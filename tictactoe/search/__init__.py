"""What a position is worth. This is the one place that chooses which search finds that out."""

from __future__ import annotations

from typing import Protocol

from ..deadline import Stop, never
from ..game import PLAIN, STANDARD, Board
from . import small
from .value import Value, Verdict


class Search(Protocol):
    """Each search is a module with these two functions."""

    def values(self, board: Board, should_stop: Stop, /) -> dict[int, Value]: ...

    def verdict(self, board: Board, should_stop: Stop, /) -> Verdict: ...


def values(board: Board, should_stop: Stop = never) -> dict[int, Value]:
    """What each legal move leads to."""
    return _search_for(board).values(board, should_stop)


def verdict(board: Board, should_stop: Stop = never) -> Verdict:
    """The result for the side to move, and its best moves."""
    return _search_for(board).verdict(board, should_stop)


def natural_moves(board: Board, most: int) -> list[int]:
    """The squares that a person would look at: all on 3×3, the `most` promising elsewhere."""
    if board.shape == PLAIN:
        return board.legal_moves()
    if board.rules == "ultimate":
        from . import ultimate

        return ultimate.promising_moves(board)[:most]
    from . import large

    return large.promising_moves(board)[:most]


def _search_for(board: Board) -> Search:
    """A tuned search is imported only when its game is played."""
    if board.rules == "vanishing":
        from . import vanishing

        return vanishing
    if board.rules == "ultimate":
        from . import ultimate

        return ultimate
    if board.shape == PLAIN:
        return small
    if board.rules != STANDARD:
        raise ValueError(f"no search knows the {board.rules} rules on a board this large")
    from . import large

    return large
