"""A solver says exactly whether a side can win within so many of its own moves, as puzzles ask."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from ..deadline import Stop
from ..game import Board
from . import WIN, Search


class Solver(Protocol):
    """Both questions are about the side to move. Each raises Stopped when the time is up."""

    def can_win(self, board: Board, moves: int, should_stop: Stop, /) -> bool: ...

    def wins_with(self, board: Board, square: int, moves: int, should_stop: Stop, /) -> bool:
        """The move on this square is the first of those moves."""


class Solved(NamedTuple):
    """The solver for a game whose search knows every value."""

    search: Search

    def can_win(self, board: Board, moves: int, should_stop: Stop) -> bool:
        values = self.search.values(board, should_stop).values()
        return any(value.result == WIN and value.moves <= moves for value in values)

    def wins_with(self, board: Board, square: int, moves: int, should_stop: Stop) -> bool:
        value = self.search.values(board, should_stop)[square]
        return value.result == WIN and value.moves <= moves
