"""Playing from the keyboard: a cursor that the arrows move, and squares that are typed."""

from __future__ import annotations

from collections.abc import Callable

from ...game import EMPTY, PLAIN
from ...language import gettext as _
from ...play.activity import Scene
from ...squares import KEYPAD, names_for
from ..boards.plain import Painter
from .keys import ARROWS, Key

KEYPAD_SQUARES = dict(zip(KEYPAD, PLAIN.squares))
PLACES = {str(square): square for square in PLAIN.squares}


class BoardKeys:
    """On 3×3 a digit marks its square. On a larger board, typing a name moves the cursor."""

    def __init__(
        self, painter: Painter, play: Callable[[int], None], redraw: Callable[[], None]
    ) -> None:
        self._painter, self._play, self._redraw = painter, play, redraw
        self._scene = Scene()
        self.cursor: int | None = None  # None until the keyboard is used
        self._typed = ""

    def follow(self, scene: Scene, painter: Painter) -> None:
        before, self._scene, self._painter = self._scene, scene, painter
        has_new_hint = scene.advised and scene.advised != before.advised
        if scene.board.shape != before.board.shape or has_new_hint:
            self.forget()
        elif scene.board != before.board:
            self._typed = ""
            self.cursor = self.cursor and painter.home(scene.board, self.cursor)

    def forget(self) -> None:
        self._typed, self.cursor = "", None

    def press(self, key: Key, notify: Callable[[str], None]) -> None:
        typed, self._typed, board = self._typed, "", self._scene.board
        if not key.is_plain:
            return
        place = KEYPAD_SQUARES.get(key.keypad_digit or 0) or PLACES.get(key.name, 0)
        digits = [PLACES[typed], place] if typed in PLACES else [place]
        squares = self._painter.squares_for_digits(board, digits) if place else None
        if squares and not typed.isalpha():
            self._pick(squares, digits)
        elif self._is_column(key.name):
            self._type(key.name.lower())
        elif key.name.isdecimal():
            self._type((typed + key.name).lstrip("0"))
        elif key.name == "BackSpace":
            self._type(typed[:-1])
        elif key.name in ARROWS:
            self._step(*ARROWS[key.name])
        elif key.name in ("Enter", "Space") and typed and not self.cursor:
            text = _("There is no square {square}: they run from a1 to {last}.")
            notify(text.format(square=typed, last=names_for(board.shape).ends[1]))
        elif key.name in ("Enter", "Space"):
            square = self.cursor or self._hinted()
            if square:
                self._play(square)
            else:
                self.show_the_cursor()

    def show_the_cursor(self) -> None:
        self._step(0, 0)

    def wants(self, key: str) -> bool:
        """A column's letter cannot be a shortcut, and nor can an Enter that ends a typed move."""
        is_on_a_free_square = self.cursor and self._scene.board.mark(self.cursor) == EMPTY
        ends_a_move = key == "Enter" and bool(self._typed or is_on_a_free_square)
        return ends_a_move or self._is_column(key)

    def _is_column(self, key: str) -> bool:
        names = names_for(self._scene.board.shape)
        return len(key) == 1 and key.isalpha() and names.square(f"{key}1") is not None

    def _hinted(self) -> int | None:
        return self._scene.advised[0] if self._scene.advised else None

    def _pick(self, squares: list[int], digits: list[int]) -> None:
        """Plays the square that the digits mean, or shows where the next digit will pick one."""
        if len(squares) > 1:
            self._typed = str(digits[0])
            self._move_cursor(squares[len(squares) // 2])
            return
        if len(digits) > 1:
            self._move_cursor(None)
        self._play(squares[0])

    def _type(self, typed: str) -> None:
        self._typed = typed
        name = f"{typed}1" if typed.isalpha() else typed  # a letter alone means its bottom square
        self._move_cursor(names_for(self._scene.board.shape).square(name))

    def _step(self, down: int, across: int) -> None:
        """The cursor starts from a hint or the middle of the board, and stops at the edges."""
        board, shape = self._scene.board, self._scene.board.shape
        row, column = shape.place(self.cursor or self._hinted() or self._painter.home(board, None))
        if 0 <= row + down < shape.rows and 0 <= column + across < shape.columns:
            self._move_cursor(shape.square(row + down, column + across))

    def _move_cursor(self, square: int | None) -> None:
        self.cursor = square
        self._redraw()
