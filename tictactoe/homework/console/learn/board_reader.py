"""Reads the boards in what a program prints."""

from __future__ import annotations

from typing import NamedTuple

from ....game import Board, Side, X
from .template import Grid, Template


class Marks(NamedTuple):
    """The squares of whoever moved first, whom we call X, and of the other."""

    x: frozenset[int] = frozenset()
    o: frozenset[int] = frozenset()

    @classmethod
    def of(cls, board: Board) -> Marks:
        return cls(board.x, board.o)

    @property
    def filled(self) -> frozenset[int]:
        return self.x | self.o

    def differences(self, other: Marks) -> frozenset[int]:
        return (self.x ^ other.x) | (self.o ^ other.o)


class BoardReader(NamedTuple):
    template: Template | None
    x_mark: str  # as the program draws them, in lower case
    o_mark: str

    def mark(self, side: Side) -> str:
        mark = self.x_mark if side == X else self.o_mark
        return mark.upper() or ("the first player" if side == X else "the second player")

    def boards(self, text: str) -> list[Marks]:
        """The boards in the text that have marks. One without may be only a key to the squares."""
        found = []
        for grid in self.template.grids(text, (self.x_mark, self.o_mark)) if self.template else []:
            found.append(Marks(squares_with(self.x_mark, grid), squares_with(self.o_mark, grid)))
        return [marks for marks in found if marks.filled]

    def last_board(self, text: str) -> Marks:
        boards = self.boards(text)
        return boards[-1] if boards else Marks()

    def ends_with(self, text: str, board: Board) -> bool:
        return self.last_board(text) == Marks.of(board)

    def move_after(self, text: str, board: Board) -> int | None:
        """The move that the text shows being made on this board, if it shows one."""
        for marks in reversed(self.boards(text)):
            for square in marks.filled - board.x - board.o:
                if marks == Marks.of(board.with_mark(board.to_move, square)):
                    return square
        return None


NO_BOARD = BoardReader(None, "", "")


def squares_with(mark: str, grid: Grid) -> frozenset[int]:
    return frozenset(square for square, signs in enumerate(grid, 1) if mark in signs)
