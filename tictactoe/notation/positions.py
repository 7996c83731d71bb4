"""Reads a position however it was typed, drawn or pasted.

The text is tidied, cut into rows in each way that it can be meant, and each cell is given a
meaning. If more than one way makes a legal position, it is refused rather than guessed at.
"""

from __future__ import annotations

import re
from math import isqrt

from ..game import EMPTY, Board, Side, X
from ..squares import KEYPAD
from ..validation import MAX_SIDE, MIN_SIDE, BadInput, ImpossiblePosition
from ..variants import starting_board, variant_of
from ..variants.drawing import one_line
from .grids import PROSE, plain_lines
from .rows import BLANKS, Rows, ways_to_cut
from .text import LOST, SAVE_AS_UTF_8, quoted

LENGTH_LIMIT = 20_000  # characters; a drawn 19×19 board takes a fifth of that
LETTERS = {"x": 1, "o": -1}
NUMBERS = {"1": 1, "+1": 1, "-1": -1, "0": 0}
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
# Markdown's short codes for emoji.
SHORT_CODES = {
    r"x|heavy_multiplication_x|negative_squared_cross_mark|cross_mark": "x",
    r"o|o2|heavy_large_circle": "o",
    r"(white|black)_\w*square\w*|heavy_minus_sign": EMPTY,
    **{name: str(digit) for digit, name in enumerate(DIGITS)},
}

Size = tuple[int, int]


def read_position(
    text: str,
    size: Size | None = None,
    k: int | None = None,
    rules: str | None = None,
    first: Side = X,
) -> Board:
    """`size` is (rows, columns), needed only where the text leaves it open."""
    text = "\n".join(plain_lines(text)).strip("\n")
    if len(text) > LENGTH_LIMIT:
        raise BadInput(f"it is too long for a board of up to {MAX_SIDE}x{MAX_SIDE}")
    unreadable = [each for each in text.split("\n") if LOST in each or "\ufffd" in each]
    if not all(map(PROSE.search, unreadable)):
        raise BadInput(SAVE_AS_UTF_8)
    for code, cell in SHORT_CODES.items():
        text = re.sub(f":(?:{code}):", cell, text)
    start = starting_board(rules)
    if not variant_of(start).is_told_by_its_marks:
        title = variant_of(start).title
        raise BadInput(f"a position of {title} is given with --moves, as its marks do not tell all")
    if not variant_of(start).is_sizable:
        k = start.shape.k
    boards, complaints = {}, []
    for rows in _ways_to_read(text, size):
        try:
            board = start.from_rows(_numbers(_folded(rows, size)), k, first=first)
            boards[one_line(board)] = board
        except BadInput as error:
            complaints.append(error)
    if len(boards) > 1:
        raise BadInput(f"it could be {' or '.join(boards)}: give one of those, or --board")
    if not boards:
        likeliest = complaints[0]
        if isinstance(likeliest, ImpossiblePosition) and likeliest.o_may_have_begun:
            raise BadInput("X moves first, but O has more marks: if O moved first, say --first o")
        raise likeliest
    _, board = boards.popitem()
    if board.shape != start.shape and not variant_of(start).is_sizable:
        own_size = f"{start.shape.rows}x{start.shape.columns}"
        raise BadInput(f"{start.rules} is played only on {own_size}")
    return board


def _ways_to_read(text: str, size: Size | None) -> list[Rows]:
    ways = ways_to_cut(text.split("\n"))
    if not size and len(ways) == 1 and not re.search(r"[|\[({]", text) and _is_padded(ways[0]):
        raise BadInput(
            "its empty last row or column may be a spreadsheet's padding: "
            f"remove it, or give --board {len(ways[0])}x{len(ways[0][0])}"
        )
    if re.fullmatch(r"[xo /\n]+", text):
        try:
            _folded(ways[0], size)
        except BadInput:  # so its spaces are the empty squares, and not the gaps between squares
            return [[list(row) for row in re.split("[/\n]", text.replace(" ", EMPTY))]]
    return ways


def _is_padded(rows: Rows) -> bool:
    """Whether the grid would be square without its empty last rows or columns."""
    if len(rows) < MIN_SIDE or {len(row) for row in rows} != {len(rows[0])}:
        return False
    side = min(len(rows), len(rows[0]))
    extra = [cell for row in rows[:side] for cell in row[side:]]
    extra += [cell for row in rows[side:] for cell in row]
    return bool(extra) and not any(extra)


def _folded(rows: Rows, size: Size | None) -> Rows:
    """Cuts one long row into a grid, and checks that the grid is a rectangle of `size`."""
    if len(rows) <= 1:
        cells = rows[0] if rows else []
        height, width = size or (isqrt(len(cells)), isqrt(len(cells)))
        if len(cells) != height * width or len(cells) < 9:
            needed = f"{height}x{width} has {height * width}" if size else "3x3 has 9"
            raise BadInput(f"it has {len(cells)} squares, and {needed}")
        return [cells[start : start + width] for start in range(0, len(cells), width)]
    lengths = [len(row) for row in rows]
    if len(set(lengths)) > 1:
        shown = ", ".join(map(str, lengths[:MAX_SIDE]))
        raise BadInput(f"its rows have different lengths ({shown})")
    if min(len(rows), lengths[0]) < MIN_SIDE or size not in (None, (len(rows), lengths[0])):
        wanted = "{}x{}".format(*size) if size else "3x3 or larger"
        raise BadInput(f"it is {len(rows)}x{lengths[0]}, not {wanted}")
    return rows


def _numbers(rows: Rows) -> list[list[int]]:
    """1 for X, -1 for O and 0 for an empty square."""
    rows = [[re.sub(r"^([-+]?\d)\.0*$", r"\1", cell) for cell in row] for row in rows]  # 1.0 is 1
    cells = [cell for row in rows for cell in row]
    meanings = _meanings(cells)
    for square, cell in enumerate(cells, 1):
        if cell == "0" and cell not in meanings:
            raise BadInput("0 beside X or O may be an O or an empty square: type O or a dot")
        if cell not in meanings:
            raise BadInput(
                f"square {square} holds {quoted(cell)}: use X, O and a dot, or 1, -1 and 0"
            )
    return [[meanings[cell] for cell in row] for row in rows]


def _meanings(cells: list[str]) -> dict[str, int]:
    if _has_numbered_squares(cells):
        return dict.fromkeys(cells, 0) | LETTERS
    blanks = dict.fromkeys(BLANKS, 0)
    if not LETTERS.keys().isdisjoint(cells):
        return blanks | LETTERS
    if "2" in cells and "-1" not in cells:
        return blanks | NUMBERS | {"2": -1}
    if "0" in cells and "-1" not in cells and not BLANKS.isdisjoint(cells):
        raise BadInput("0 beside another blank may be an O or an empty square: use X and O")
    return blanks | NUMBERS | {"-0": 0}


def _has_numbered_squares(cells: list[str]) -> bool:
    """Whether each free square shows its own number. A lone 0 might be an O, though."""
    free = {place: cell for place, cell in enumerate(cells) if cell not in LETTERS}
    numberings = [list(range(1, len(cells) + 1)), list(range(len(cells)))]
    if len(cells) == len(KEYPAD):
        numberings.append(KEYPAD)
    return list(free.values()) != ["0"] and any(
        all(
            cell.lstrip("0") == str(numbers[place]).lstrip("0") and cell
            for place, cell in free.items()
        )
        for numbers in numberings
    )
