"""The rules of Ultimate. A move's place in its small board names the board for the reply.

Small boards, and the places in each, are numbered 1 to 9 like the squares of the plain game.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ...game import EMPTY, PLAIN, SIDES, Board, Line, Outcome, Shape, Side, X, lines, lines_through
from ...squares import PLACE_NAMES
from ...validation import BadInput

SHAPE = Shape(9, 9, 3)


@cache
def square_at(small_board: int, place: int) -> int:
    (board_row, board_column), (row, column) = PLAIN.place(small_board), PLAIN.place(place)
    return SHAPE.square(3 * board_row + row, 3 * board_column + column)


@cache
def board_and_place(square: int) -> tuple[int, int]:
    row, column = SHAPE.place(square)
    return PLAIN.square(row // 3, column // 3), PLAIN.square(row % 3, column % 3)


@dataclass(frozen=True)
class UltimateBoard(Board):
    """Its squares are numbered across the whole 9×9 grid."""

    rules = "ultimate"

    shape: Shape = SHAPE
    results: tuple[Outcome | None, ...] = (None,) * 9  # of the small boards
    sent_to: int | None = None  # the small board that the last move named

    @classmethod
    def from_rows(cls, rows: Iterable[Any], k: int | None = None, *, first: Side = X) -> Board:
        raise BadInput("a board does not show where the next move must go: give the moves instead")

    def result_of(self, small_board: int) -> Outcome | None:
        return self.results[small_board - 1]

    def open_boards(self) -> list[int]:
        """The small boards in which the next move may be made. A won or full one is closed."""
        if self.outcome():
            return []
        if self.sent_to and not self.result_of(self.sent_to):
            return [self.sent_to]
        return [number for number in PLAIN.squares if not self.result_of(number)]

    def in_closed_boards(self) -> set[int]:
        closed = [number for number in PLAIN.squares if self.result_of(number)]
        return {square_at(number, place) for number in closed for place in PLAIN.squares}

    def most_moves_left(self) -> int:
        return len(set(self.shape.squares) - self.x - self.o - self.in_closed_boards())

    def winning_lines(self) -> Sequence[Line]:
        """No line of squares wins the game: it takes a line of small boards."""
        return []

    def outcome(self) -> Outcome | None:
        if self.completed_lines:
            return self.result_of(board_and_place(min(self.completed_lines[0]))[0])
        return "draw" if all(self.results) else None

    def legal_moves(self) -> list[int]:
        squares = (square_at(each, place) for each in self.open_boards() for place in PLAIN.squares)
        return sorted(square for square in squares if self.mark(square) == EMPTY)

    def why_illegal(self, square: int) -> str:
        small_board = board_and_place(square)[0]
        if self.result_of(small_board):
            return f"the {PLACE_NAMES[small_board]} board is closed"
        return f"this move must be in the {PLACE_NAMES[self.open_boards()[0]]} board"

    def with_mark(self, side: Side, square: int) -> Board:
        small_board, place = board_and_place(square)
        mine = self.marks(side) | {square}
        x, o = (mine, self.o) if side == X else (self.x, mine)
        results = list(self.results)
        held = {each for each in PLAIN.squares if square_at(small_board, each) in mine}
        if any(line <= held for line in lines_through(PLAIN, place)):
            results[small_board - 1] = side
        elif all(square_at(small_board, each) in x | o for each in PLAIN.squares):
            results[small_board - 1] = "draw"
        # A line of small boards is given by the squares at their centres.
        won = {each for each in PLAIN.squares if results[each - 1] == side}
        rows = [line for line in lines_through(PLAIN, small_board) if line <= won]
        completed = tuple(frozenset(square_at(each, 5) for each in line) for line in rows)
        return replace(
            self, x=x, o=o, completed_lines=completed, results=tuple(results), sent_to=place
        )

    def wins(self, side: Side) -> list[int]:
        """The squares that win at once. The waiting side has none, as its board is not known."""
        moves = self.legal_moves() if side == self.to_move else []
        return [square for square in moves if self.with_mark(side, square).outcome() == side]

    def can_be_won(self) -> bool:
        return any(
            all(self.result_of(each) in (None, side) for each in line)
            for side in SIDES
            for line in lines(PLAIN)
        )


def ultimate(board: Board) -> UltimateBoard:
    """The same board. This tells the type checker what code for Ultimate already knows."""
    assert isinstance(board, UltimateBoard)
    return board
