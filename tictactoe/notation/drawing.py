"""Writes a position as text."""

from __future__ import annotations

from ..game import EMPTY, PLAIN, Board
from ..variants.ultimate import UltimateBoard
from .squares import column_name, row_name


def draw(board: Board, numbers: bool = False) -> str:
    """3×3 as a bare grid. A larger board has letters and numbers round it, or `numbers` in it."""
    if board.shape == PLAIN:
        rows = ["|".join(row).replace(EMPTY, " ") for row in _rows_of_marks(board)]
        drawing = "\n-----\n".join(rows)
    elif isinstance(board, UltimateBoard) and not numbers:
        drawing = _small_boards(board)
    elif not numbers:
        drawing = _lettered(board)
    else:
        drawing = "\n".join(_numbered_row(board, row) for row in range(board.shape.rows))
    if isinstance(board, UltimateBoard) and any(board.results):
        results = ["-" if result == "draw" else result or EMPTY for result in board.results]
        drawing += "\nBoards won: {}{}{}/{}{}{}/{}{}{}".format(*results)
    if board.leaving():
        marks = ", ".join(f"{board.mark(square)} on {square}" for square in board.leaving())
        drawing += f"\nGoes next: {marks}."
    return drawing


def one_line(board: Board) -> str:
    """Such as XOX/.O./X.."""
    return "/".join(_rows_of_marks(board))


def _rows_of_marks(board: Board) -> list[str]:
    marks = "".join(board.mark(square) for square in board.shape.squares)
    width = board.shape.columns
    return [marks[start : start + width] for start in range(0, len(marks), width)]


def _lettered(board: Board) -> str:
    rows = [
        f"{row_name(board.shape, row):>2} {' '.join(marks)}"
        for row, marks in enumerate(_rows_of_marks(board))
    ]
    letters = " ".join(column_name(column) for column in range(board.shape.columns))
    return "\n".join([*rows, f"   {letters}"])


def _small_boards(board: Board) -> str:
    rows = []
    for row, marks in enumerate(_rows_of_marks(board)):
        if row in (3, 6):
            rows.append("   ------+-------+------")
        rows.append(" {} {} {} {} | {} {} {} | {} {} {}".format(row_name(board.shape, row), *marks))
    return "\n".join([*rows, "   a b c   d e f   g h i"])


def _numbered_row(board: Board, row: int) -> str:
    width = len(str(board.shape.squares[-1]))
    cells = []
    for column in range(board.shape.columns):
        square = board.shape.square(row, column)
        mark = board.mark(square)
        cells.append(str(square).rjust(width) if mark == EMPTY else mark.center(width))
    return "|".join(cells)
