"""The ways to write a position as text that most games share."""

from __future__ import annotations

from ..game import EMPTY, PLAIN, Board
from ..squares import column_name, row_name


def draw(board: Board, numbers: bool) -> str:
    """3×3 as a bare grid. A larger board has letters and numbers round it, or `numbers` in it."""
    if board.shape == PLAIN:
        return "\n-----\n".join("|".join(row).replace(EMPTY, " ") for row in rows_of_marks(board))
    if numbers:
        return "\n".join(_numbered_row(board, row) for row in range(board.shape.rows))
    return _lettered(board)


def one_line(board: Board) -> str:
    """Such as XOX/.O./X.."""
    return "/".join(rows_of_marks(board))


def rows_of_marks(board: Board) -> list[str]:
    marks = "".join(board.mark(square) for square in board.shape.squares)
    width = board.shape.columns
    return [marks[start : start + width] for start in range(0, len(marks), width)]


def _lettered(board: Board) -> str:
    rows = [
        f"{row_name(board.shape, row):>2} {' '.join(marks)}"
        for row, marks in enumerate(rows_of_marks(board))
    ]
    letters = " ".join(column_name(column) for column in range(board.shape.columns))
    return "\n".join([*rows, f"   {letters}"])


def _numbered_row(board: Board, row: int) -> str:
    width = len(str(board.shape.squares[-1]))
    cells = []
    for column in range(board.shape.columns):
        square = board.shape.square(row, column)
        mark = board.mark(square)
        cells.append(str(square).rjust(width) if mark == EMPTY else mark.center(width))
    return "|".join(cells)
