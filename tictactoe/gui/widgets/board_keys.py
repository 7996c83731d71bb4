"""Playing from the keyboard: a cursor that the arrows move, and squares that are typed."""

from __future__ import annotations

from collections.abc import Callable

from ...game import PLAIN, Board
from ...language import gettext as _
from ...notation.squares import KEYPAD, goes_by_number, named_square, square_name
from ...variants.ultimate import UltimateBoard, square_at
from .keys import ARROWS, Key

KEYPAD_SQUARES = dict(zip(KEYPAD, PLAIN.squares))
PLACES = {str(square): square for square in PLAIN.squares}


class BoardKeys:
    """On 3×3 a digit marks its square. On a larger board, typing a name moves the cursor."""

    def __init__(
        self,
        show_cursor: Callable[[int | None], None],
        play: Callable[[int], None],
        notify: Callable[[str], None],
    ) -> None:
        self._show_cursor, self._play, self._notify = show_cursor, play, notify
        self._board = Board()
        self._cursor: int | None = None  # until the keyboard is used
        self._typed = ""

    def follow(self, board: Board) -> None:
        if board.shape != self._board.shape:
            self.forget()
        if board != self._board:
            self._typed = ""
        self._board = board

    def forget(self) -> None:
        self._typed = ""
        self._move_cursor(None)

    def press(self, key: Key) -> None:
        typed, self._typed = self._typed, ""
        shape = self._board.shape
        if not key.is_plain:
            return
        place = KEYPAD_SQUARES.get(key.keypad_digit or 0) or PLACES.get(key.name)
        if place and goes_by_number(shape):
            self._play(place)
        elif place and isinstance(self._board, UltimateBoard) and not typed.isalpha():
            self._pick(self._board, typed, place)
        elif self.is_column(key.name):
            self._type(key.name.lower())
        elif key.name.isdecimal() and not goes_by_number(shape):
            self._type(typed + key.name)
        elif key.name == "BackSpace":
            self._type(typed[:-1])
        elif key.name in ARROWS:
            self._step(*ARROWS[key.name])
        elif key.name in ("Enter", "Space"):
            if self._cursor:
                self._play(self._cursor)
            elif typed:
                text = _("There is no square {square}: they run from a1 to {last}.")
                self._notify(text.format(square=typed, last=square_name(shape, shape.columns)))
            else:
                self._step(0, 0)

    def is_column(self, key: str) -> bool:
        """Whether this key is the letter of a column, and so no shortcut."""
        shape = self._board.shape
        if len(key) > 1 or goes_by_number(shape):
            return False
        return named_square(shape, f"{key}1") is not None

    def _pick(self, board: UltimateBoard, typed: str, place: int) -> None:
        """One digit picks a square in the lit board. On a free move, a first picks the board."""
        open_boards = board.open_boards()
        if len(open_boards) == 1 or typed in PLACES:
            self._move_cursor(None)
            self._play(square_at(PLACES.get(typed) or open_boards[0], place))
        else:
            self._typed = str(place)
            self._move_cursor(square_at(place, 5))

    def _type(self, typed: str) -> None:
        shape = self._board.shape
        self._typed = typed
        is_number = typed.isdecimal() and int(typed) in shape.squares
        name = f"{typed}1" if typed.isalpha() else typed  # a letter alone shows its column's foot
        self._move_cursor(int(typed) if is_number else named_square(shape, name))

    def _step(self, down: int, across: int) -> None:
        """The cursor starts from the middle, and stops at the edges."""
        shape = self._board.shape
        row, column = shape.rows // 2, shape.columns // 2
        if self._cursor:
            row, column = shape.place(self._cursor)
        if 0 <= row + down < shape.rows and 0 <= column + across < shape.columns:
            self._move_cursor(shape.square(row + down, column + across))

    def _move_cursor(self, square: int | None) -> None:
        self._cursor = square
        self._show_cursor(square)
