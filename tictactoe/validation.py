"""Checks on the boards that callers hand in, and the error for all bad input."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

MIN_SIDE, MAX_SIDE = 3, 19  # the fewest and the most rows or columns


class BadInput(ValueError):
    """What the user gave us cannot be used. Any other error is a bug of ours."""


class ImpossiblePosition(BadInput):
    """No game can reach this position."""

    def __init__(self, cause: str, o_may_have_begun: bool = False) -> None:
        super().__init__(cause)
        self.o_may_have_begun = o_may_have_begun


def check_shape(rows: int, columns: int, k: object) -> None:
    longer = max(rows, columns)
    if min(rows, columns) < MIN_SIDE or longer > MAX_SIDE:
        raise BadInput(
            f"a board has {MIN_SIDE} to {MAX_SIDE} rows and columns, not {rows}x{columns}"
        )
    if not isinstance(k, int) or not MIN_SIDE <= k <= longer:
        allowed = f"{MIN_SIDE} to {longer}" if longer > MIN_SIDE else MIN_SIDE
        raise BadInput(f"k must be {allowed} on a {rows}x{columns} board, not {k!r}")


def as_grid(rows: Iterable[Any]) -> list[list[Any]]:
    """Equally long rows, from rows of any kind or from a flat sequence of nine."""
    if not _is_sequence(rows):
        raise BadInput(f"a board is rows of 0, 1 and -1, not {type(rows).__name__}")
    items = list(rows)
    if not any(_is_sequence(item) for item in items):
        if len(items) != 9:
            raise BadInput(f"a flat board has 9 squares, not {len(items)}")
        return [items[:3], items[3:6], items[6:]]
    if not all(_is_sequence(row) and len(row) == len(items[0]) for row in items):
        raise BadInput("the board is ragged: its rows have different lengths")
    return [list(row) for row in items]


def squares_held(grid: list[list[Any]]) -> tuple[frozenset[int], frozenset[int]]:
    """X's squares, which hold 1, and O's, which hold -1."""
    cells = dict(enumerate((cell for row in grid for cell in row), 1))
    for square, cell in cells.items():
        if isinstance(cell, (bool, Iterable)) or cell not in (0, 1, -1):
            raise BadInput(f"square {square} holds {cell!r}, not 0, 1 (X) or -1 (O)")
    x = frozenset(square for square in cells if cells[square] == 1)
    o = frozenset(square for square in cells if cells[square] == -1)
    return x, o


def check_reachable(
    marks: Mapping[str, Set[int]], completed: Sequence[frozenset[int]], outcome: str | None
) -> None:
    """`marks` has each side's squares, starting with the side that moved first."""
    first, second = marks
    firsts, seconds = len(marks[first]), len(marks[second])
    if seconds > firsts:
        cause = f"{first} moves first, so {second} cannot have more marks ({seconds} to {firsts})"
        raise ImpossiblePosition(cause, o_may_have_begun=second == "O" and seconds == firsts + 1)
    if firsts > seconds + 1:
        raise ImpossiblePosition(f"{first} has moved too often ({firsts} marks to {seconds})")
    if not completed:
        return
    owners = {side for side in marks for line in completed if line <= marks[side]}
    last_mover, to_move = (first, second) if firsts > seconds else (second, first)
    if len(owners) > 1:
        raise ImpossiblePosition("both X and O have a line")
    if last_mover not in owners:
        ending = "had won" if outcome == to_move else "had completed a line"
        raise ImpossiblePosition(f"{last_mover} moved after {to_move} {ending}")
    if not frozenset.intersection(*completed):  # one last move must have completed them all
        raise ImpossiblePosition(f"{last_mover} played on after completing a line")


def _is_sequence(thing: object) -> bool:
    return hasattr(thing, "__len__") and not isinstance(thing, (str, bytes, Mapping, Set))
