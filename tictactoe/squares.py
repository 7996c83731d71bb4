"""What people call the squares: numbers or places on 3×3, and on larger boards a1 and so on."""

from __future__ import annotations

import re
from typing import NamedTuple, Union

from .game import PLAIN, Shape
from .language import N_
from .language import gettext as _

LETTERS = "abcdefghijklmnopqrstuvwxyz"
KEYPAD = [7, 8, 9, 4, 5, 6, 1, 2, 3]  # the digit that sits where each square of 3×3 does
PLACE_NAMES = {
    # Translators: these nine name a square or a small board. In a sentence, put them in quotes.
    1: N_("top left"), 2: N_("top middle"), 3: N_("top right"),
    4: N_("middle left"), 5: N_("centre"), 6: N_("middle right"),
    7: N_("bottom left"), 8: N_("bottom middle"), 9: N_("bottom right"),
}  # fmt: skip


class Numbers(NamedTuple):
    """The squares are numbered from 1, left to right and top to bottom."""

    shape: Shape

    def typed(self, square: int) -> str:
        return str(square)

    def spoken(self, square: int) -> str:
        """What the window calls it, such as "top left"."""
        return _(PLACE_NAMES[square])

    def told(self, square: int) -> str:
        """What a terminal calls it: "top left (1)" also says what to type."""
        return f"{self.spoken(square)} ({square})"

    def square(self, typed: str) -> int | None:
        is_a_number = re.fullmatch("[0-9]{1,3}", typed)
        return int(typed) if is_a_number and int(typed) in self.shape.squares else None

    @property
    def ends(self) -> tuple[str, str]:
        return "1", str(self.shape.squares[-1])

    @property
    def how_to_type(self) -> str:
        if self.shape == PLAIN:
            return _("To move, type a square's number:") + "\n\n1|2|3\n-----\n4|5|6\n-----\n7|8|9\n"
        return "To move, type a square's number, as the board shows it."


class Coordinates(NamedTuple):
    """A square is a column's letter and a row's number, from a1 at the bottom left."""

    shape: Shape

    def typed(self, square: int) -> str:
        row, column = self.shape.place(square)
        return column_name(column) + row_name(self.shape, row)

    def spoken(self, square: int) -> str:
        return self.typed(square)

    def told(self, square: int) -> str:
        return self.typed(square)

    def square(self, typed: str) -> int | None:
        """A square's number is understood too."""
        parts = re.fullmatch(r"([a-z]) ?([0-9]{1,2})", typed.lower())
        if not parts:
            return Numbers(self.shape).square(typed)
        row, column = self.shape.rows - int(parts[2]), LETTERS.index(parts[1])
        is_on_the_board = 0 <= row < self.shape.rows and column < self.shape.columns
        return self.shape.square(row, column) if is_on_the_board else None

    @property
    def ends(self) -> tuple[str, str]:
        return "a1", self.typed(self.shape.columns)

    @property
    def how_to_type(self) -> str:
        return _("To move, type a square's letter and number. The bottom left is a1.")


Names = Union[Numbers, Coordinates]


def names_for(shape: Shape) -> Names:
    return Numbers(shape) if shape == PLAIN else Coordinates(shape)


def column_name(column: int) -> str:
    return LETTERS[column]


def row_name(shape: Shape, row: int) -> str:
    return str(shape.rows - row)
