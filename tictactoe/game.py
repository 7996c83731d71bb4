"""The standard rules, on any board of rows × columns with k in a row to win, and a game's history.

Squares are numbered from 1, left to right and top to bottom. Nothing here ever changes: playing
a move gives a new board, or a new history.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Final, Literal, NamedTuple, Protocol

Side = Literal["X", "O"]
Outcome = Literal["X", "O", "draw"]
Line = frozenset[int]  # k squares in a row

X: Final = "X"
O: Final = "O"  # noqa: E741
SIDES: tuple[Side, Side] = (X, O)
EMPTY = "."
STANDARD = "standard"  # the name of these rules
MIN_SIDE, MAX_SIDE = 3, 19


class IllegalMove(ValueError):
    """The rules do not allow this move."""


class Taken(IllegalMove):
    """The square already has a mark."""


class ImpossiblePosition(ValueError):
    """No game can reach this position."""

    def __init__(self, cause: str, o_may_have_begun: bool = False) -> None:
        super().__init__(cause)
        self.o_may_have_begun = o_may_have_begun


class Position(Hashable, Protocol):
    """All that it takes to play a game, or to solve it, whatever its rules."""

    @property
    def to_move(self) -> Side: ...

    def legal_moves(self) -> list[int]: ...

    def play(self, square: int) -> Position: ...

    def outcome(self) -> Outcome | None: ...

    def mark(self, square: int) -> str: ...


def other(side: Side) -> Side:
    return O if side == X else X


class Shape(NamedTuple):
    rows: int
    columns: int
    k: int  # marks in a row to win

    @classmethod
    def of(cls, rows: int, columns: int, k: int | None = None) -> Shape:
        """A shape within the limits, with the usual k for its size unless one is given."""
        shorter, longer = sorted((rows, columns))
        if shorter < MIN_SIDE or longer > MAX_SIDE:
            raise ValueError(
                f"a board has {MIN_SIDE} to {MAX_SIDE} rows and columns, not {rows}x{columns}"
            )
        if k is None:
            k = _usual_k(shorter)
        if not isinstance(k, int) or not MIN_SIDE <= k <= longer:
            allowed = f"{MIN_SIDE} to {longer}" if longer > MIN_SIDE else MIN_SIDE
            raise ValueError(f"k must be {allowed} on a {rows}x{columns} board, not {k!r}")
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


def _usual_k(shorter: int) -> int:
    if shorter == 3:
        return 3
    return 4 if shorter <= 6 else 5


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


@dataclass(frozen=True)
class Board:
    """A position. Start from `Board()` or `Board.from_rows`, and go on with `play`.

    Other rules are subclasses, which override a few of these methods.
    """

    rules: ClassVar[str] = STANDARD

    shape: Shape = PLAIN
    x: frozenset[int] = frozenset()  # the squares that X holds
    o: frozenset[int] = frozenset()
    completed_lines: tuple[Line, ...] = ()
    first: Side = X  # to move, in the game that led here

    @classmethod
    def from_rows(cls, rows: Iterable[Any], k: int | None = None, *, first: Side = X) -> Board:
        """The position in rows of 0 (empty), 1 (X) and -1 (O), or in a flat sequence of nine."""
        grid = _as_grid(rows)
        shape = Shape.of(len(grid), len(grid[0]), k)
        cells = dict(zip(shape.squares, (cell for row in grid for cell in row)))
        for square, cell in cells.items():
            if isinstance(cell, (bool, Iterable)) or cell not in (0, 1, -1):
                raise ValueError(f"square {square} holds {cell!r}, not 0, 1 (X) or -1 (O)")
        x = frozenset(square for square in cells if cells[square] == 1)
        o = frozenset(square for square in cells if cells[square] == -1)
        completed = tuple(line for line in lines(shape) if line <= x or line <= o)
        board = cls(shape, x, o, completed, first)
        _check_reachable(board)
        return board

    @property
    def to_move(self) -> Side:
        return self.first if len(self.x) == len(self.o) else other(self.first)

    def marks(self, side: Side) -> frozenset[int]:
        return self.x if side == X else self.o

    def mark(self, square: int) -> str:
        if square in self.x:
            return X
        return O if square in self.o else EMPTY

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
        return self.with_mark(self.to_move, square)

    def with_mark(self, side: Side, square: int) -> Board:
        """The position if `side` took this empty square, whoever's turn it is."""
        mine = self.marks(side) | {square}
        completed = tuple(filter(mine.issuperset, lines_through(self.shape, square)))
        x, o = (mine, self.o) if side == X else (self.x, mine)
        return type(self)(self.shape, x, o, completed, self.first)

    def leaving(self) -> list[int]:
        """The marks that are the next to leave the board. Under these rules, none ever does."""
        return []

    def wins(self, side: Side) -> list[int]:
        """The squares on which `side` would win at once."""
        squares = sorted(square for (square,) in self._gaps(side, 1))
        return [square for square in squares if self.with_mark(side, square).outcome() == side]

    def forks(self, side: Side) -> list[int]:
        """The squares on which `side` would make two new threats at once."""
        gaps_at = Counter(square for gap in self._gaps(side, 2) for square in gap)
        squares = sorted(square for square in gaps_at if gaps_at[square] > 1)
        return [square for square in squares if len(self.with_mark(side, square).wins(side)) > 1]

    def can_be_won(self) -> bool:
        """Whether either side has an unblocked line, and turns enough left to complete it."""
        empty = len(self.legal_moves())
        turns_left = {self.to_move: (empty + 1) // 2, other(self.to_move): empty // 2}
        return any(
            line.isdisjoint(self.marks(other(side))) and len(line - self.marks(side)) <= turns
            for side, turns in turns_left.items()
            for line in lines(self.shape)
        )

    def safe_forks(self) -> list[int]:
        """Where the side to move can fork without leaving a threat unanswered."""
        threats = self.wins(other(self.to_move))
        return [fork for fork in self.forks(self.to_move) if threats in ([], [fork])]

    def _gaps(self, side: Side, size: int) -> set[frozenset[int]]:
        """What `side` lacks of each unblocked line that is `size` marks short."""
        mine, theirs = self.marks(side), self.marks(other(side))
        gaps = (line - mine for line in lines(self.shape) if line.isdisjoint(theirs))
        return {gap for gap in gaps if len(gap) == size}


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


def _is_sequence(thing: object) -> bool:
    return hasattr(thing, "__len__") and not isinstance(thing, (str, bytes, Mapping, Set))


def _as_grid(rows: Iterable[Any]) -> list[list[Any]]:
    if not _is_sequence(rows):
        raise ValueError(f"a board is rows of 0, 1 and -1, not {type(rows).__name__}")
    items = list(rows)
    if not any(_is_sequence(item) for item in items):
        if len(items) != 9:
            raise ValueError(f"a flat board has 9 squares, not {len(items)}")
        return [items[:3], items[3:6], items[6:]]
    if not all(_is_sequence(row) and len(row) == len(items[0]) for row in items):
        raise ValueError("the board is ragged: its rows have different lengths")
    return [list(row) for row in items]


def _check_reachable(board: Board) -> None:
    first, second = board.first, other(board.first)
    firsts, seconds = len(board.marks(first)), len(board.marks(second))
    if seconds > firsts:
        cause = f"{first} moves first, so {second} cannot have more marks ({seconds} to {firsts})"
        raise ImpossiblePosition(cause, o_may_have_begun=second == O and seconds == firsts + 1)
    if firsts > seconds + 1:
        raise ImpossiblePosition(f"{first} has moved too often ({firsts} marks to {seconds})")
    if not board.completed_lines:
        return
    owners = {board.mark(min(line)) for line in board.completed_lines}
    last_mover = other(board.to_move)
    if len(owners) > 1:
        raise ImpossiblePosition("both X and O have a line")
    if last_mover not in owners:
        ending = "had won" if board.outcome() == board.to_move else "had completed a line"
        raise ImpossiblePosition(f"{last_mover} moved after {board.to_move} {ending}")
    # One last move must have completed them all.
    if not frozenset.intersection(*board.completed_lines):
        raise ImpossiblePosition(f"{last_mover} played on after completing a line")
