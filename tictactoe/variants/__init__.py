"""The list of rules that can be played.

Each but the standard one has a short file of its name here, with its empty board as `START`.
"""

from __future__ import annotations

from importlib import import_module
from typing import NamedTuple

from ..game import PLAIN, STANDARD, Board, Shape
from ..language import N_


class Rules(NamedTuple):
    title: str
    summary: str
    is_fair: bool = False  # best play is known to draw, so a perfect player never loses


RULES = {
    STANDARD: Rules(N_("Tic-tac-toe"), N_("Three in a row wins."), is_fair=True),
    "misere": Rules(N_("Misère"), N_("Three in a row loses."), is_fair=True),
    "vanishing": Rules(N_("Vanishing marks"), N_("Only your three newest marks stay.")),
    "ultimate": Rules(
        N_("Ultimate"),
        N_("Win three small boards in a row. The square that you pick names the next board."),
    ),
}


def new_board(rules: str = STANDARD) -> Board:
    """The empty position of a game: "standard", "misere", "vanishing" or "ultimate"."""
    name = str(rules).strip().lower()
    for accented in "è", "e\N{COMBINING GRAVE ACCENT}":
        name = name.replace(accented, "e")
    if name not in RULES:
        raise ValueError(f"there are no rules {rules!r}: choose from {', '.join(RULES)}")
    if name == STANDARD:
        return Board()
    start: Board = import_module(f".{name}", __name__).START
    return start


def board_of(rules: str, shape: Shape) -> Board:
    """The empty position. Only the standard rules take a shape."""
    return Board(shape) if rules == STANDARD else new_board(rules)


def starting_board(
    rules: str | None = None, size: tuple[int, int] | None = None, k: int | None = None
) -> Board:
    """The empty position that --rules, --board and --k ask for."""
    board = new_board(STANDARD if rules is None else rules)
    if size is None and k is None:
        return board
    if board.rules != STANDARD:
        raise ValueError(
            f"{board.rules} has a board of its own: --board and --k go with the standard rules"
        )
    rows, columns = size or (PLAIN.rows, PLAIN.columns)
    return Board(Shape.of(rows, columns, k))
