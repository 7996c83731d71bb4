"""The rules of tic-tac-toe, on a board of any size, and a game's history.

Squares are numbered from 1, left to right and top to bottom. Nothing here ever changes: playing
a move gives a new board, or a new history.

For example, `Board().play(1).play(4).play(2).play(5).play(3).outcome()` is "X".
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Final, Literal, NamedTuple

from . import validation

Side = Literal["X", "O"]
Outcome = Literal["X", "O", "draw"]
Line = frozenset[int]  # squares that win together, such as {1, 5, 9}

X: Final = "X"
O: Final = "O"  # noqa: E741
SIDES: tuple[Side, Side] = (X, O)
EMPTY = "."


def other(side: Side) -> Side:
    return O if side == X else X


class Shape(NamedTuple):
    rows: int
    columns: int
    k: int  # marks in a row to win

    @classmethod
    def of(cls, rows: int, columns: int, k: int | None = None) -> Shape:
        """A shape within the limits, with the usual k for its size unless one is given."""
        if k is None:
            shorter = min(rows, columns)
            k = 5 if shorter > 6 else min(shorter, 4)
        validation.check_shape(rows, columns, k)
        return cls(rows, columns, k)

    @property
    def squares(self) -> range:
        return range(1, self.rows * self.columns + 1)

    def place(self, square: int) -> tuple[int, int]:
        """The square's row and column, from 0."""
        return divmod(square - 1, self.columns)

    def square(self, row: int, column: int) -> int:
        return row * self.columns + column + 1


PLAIN = Shape(3, 3, 3)
CENTRE, CORNERS, EDGES = 5, (1, 3, 7, 9), (2, 4, 6, 8)  # its squares


@dataclass(frozen=True)
class Board:
    """A position. Start from `Board()`, and go on with `play`.

    Other rules are subclasses, which override a few of these methods.
    """

    rules: ClassVar[str] = "standard"
    is_symmetric: ClassVar[bool] = True  # turning or flipping the board changes nothing

    shape: Shape = PLAIN
    x: frozenset[int] = frozenset()  # the squares that X holds
    o: frozenset[int] = frozenset()
    completed_lines: tuple[Line, ...] = ()
    first: Side = X  # the side that moved first

    @property
    def to_move(self) -> Side:
        return self.first if len(self.x) == len(self.o) else other(self.first)

    def marks(self, side: Side) -> frozenset[int]:
        return self.x if side == X else self.o

    def mark(self, square: int) -> str:
        if square in self.x:
            return X
        return O if square in self.o else EMPTY

    def winning_lines(self) -> Sequence[Line]:
        return lines(self.shape)

    def outcome(self) -> Outcome | None:
        """The winner, "draw", or None while the game goes on."""
        if self.completed_lines:
            return X if self.completed_lines[0] <= self.x else O
        if len(self.x) + len(self.o) == self.shape.rows * self.shape.columns:
            return "draw"
        return None

    def legal_moves(self) -> list[int]:
        if self.outcome():
            return []
        taken = self.x | self.o
        return [square for square in self.shape.squares if square not in taken]

    def play(self, square: int) -> Board:
        """The position after the side to move takes this square."""
        if self.outcome():
            raise IllegalMove("the game is over")
        if type(square) is not int or square not in self.shape.squares:
            raise IllegalMove(f"squares run from 1 to {self.shape.squares[-1]}, not {square!r}")
        if square in self.x or square in self.o:
            raise Taken(f"square {square} is taken")
        if not self._allows(square):
            raise IllegalMove(self.why_illegal(square))
        return self.with_mark(self.to_move, square)

    def with_mark(self, side: Side, square: int) -> Board:
        """The position if `side` took this empty square, whoever's turn it is."""
        mine = self.marks(side) | {square}
        completed = tuple(line for line in self.winning_lines() if square in line and line <= mine)
        x, o = (mine, self.o) if side == X else (self.x, mine)
        return type(self)(self.shape, x, o, completed, self.first)

    def wins(self, side: Side) -> list[int]:
        """The legal squares on which `side` would complete a line, and win at once."""
        squares = sorted(square for (square,) in self.gaps(side, 1) if self._allows(square))
        return [square for square in squares if self.with_mark(side, square).outcome() == side]

    def gaps(self, side: Side, size: int) -> set[frozenset[int]]:
        """The empty squares of each unblocked line on which `side` lacks `size` marks."""
        mine, theirs = self.marks(side), self.marks(other(side))
        gaps = (line - mine for line in self.winning_lines() if line.isdisjoint(theirs))
        return {gap for gap in gaps if len(gap) == size}

    # The rules end here. The rest serves subclasses, and callers who bring a position of their own.

    def why_illegal(self, square: int) -> str:
        """The cause to give for an empty square that `legal_moves` leaves out."""
        return f"square {square} cannot be played now"

    def _allows(self, square: int) -> bool:
        """Whether this empty square is among the legal moves."""
        if type(self).legal_moves is Board.legal_moves:
            return not self.outcome()  # the same answer, without making the whole list
        return square in self.legal_moves()

    def __init_subclass__(cls) -> None:
        cls.is_symmetric = False  # other rules may care which way up the board is

    @classmethod
    def from_rows(cls, rows: Iterable[Any], k: int | None = None, *, first: Side = X) -> Board:
        """The position in rows of 0 (empty), 1 (X) and -1 (O), or in a flat sequence of nine."""
        grid = validation.as_grid(rows)
        shape = Shape.of(len(grid), len(grid[0]), k)
        x, o = validation.squares_held(grid)
        every_line = cls(shape, x, o, (), first).winning_lines()
        completed = tuple(line for line in every_line if line <= x or line <= o)
        board = cls(shape, x, o, completed, first)
        marks: dict[str, Line] = {side: board.marks(side) for side in (first, other(first))}
        validation.check_reachable(marks, completed, board.outcome())
        return board


class IllegalMove(validation.BadInput):
    """The rules do not allow this move."""


class Taken(IllegalMove):
    """The square already has a mark."""


@cache
def lines(shape: Shape) -> list[Line]:
    """Every run of k squares: across, down, and along both diagonals."""
    found = []
    for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
        for first in shape.squares:
            row, column = shape.place(first)
            places = [(row + down * step, column + across * step) for step in range(shape.k)]
            last_row, last_column = places[-1]
            if last_row < shape.rows and 0 <= last_column < shape.columns:
                found.append(frozenset(shape.square(*place) for place in places))
    return found


@cache
def lines_through(shape: Shape, square: int) -> list[Line]:
    return [line for line in lines(shape) if square in line]


class History(NamedTuple):
    """The moves of a game, and the position before and after each."""

    moves: tuple[int, ...]
    boards: tuple[Board, ...]

    @classmethod
    def of(cls, start: Board, moves: Iterable[int] = ()) -> History:
        history = cls((), (start,))
        for number, square in enumerate(moves, 1):
            try:
                history = history.play(square)
            except IllegalMove as error:
                raise IllegalMove(f"move {number}: {error}") from None
        return history

    @property
    def start(self) -> Board:
        return self.boards[0]

    @property
    def board(self) -> Board:
        return self.boards[-1]

    def play(self, square: int) -> History:
        return History((*self.moves, square), (*self.boards, self.board.play(square)))

    def until(self, moves: int) -> History:
        """The game as it stood after this many moves."""
        return History(self.moves[:moves], self.boards[: moves + 1])
