"""Reads a position however it was typed, drawn or pasted."""

from __future__ import annotations

import re
from math import isqrt

from ..game import EMPTY, MAX_SIDE, MIN_SIDE, STANDARD, Board
from ..variants import starting_board
from .text import Unreadable, quoted, tidy

LENGTH_LIMIT = 20_000  # characters; a drawn 19×19 board takes a fifth of that
BLANKS = {"", ".", "-", "_", "*", "?", "#", "b", "e", "none", "null", "nil", "empty", "blank"}
MEANINGS = {"x": 1, "o": -1, "1": 1, "+1": 1, "-1": -1, "0": 0, **dict.fromkeys(BLANKS, 0)}
BOX = str.maketrans("│┃║─━═┌┐└┘├┤┬┴┼╋╔╗╚╝╠╣╦╩╬", "|||---" + "+" * 19)

Rows = list[list[str]]


def read_position(
    text: str, size: tuple[int, int] | None = None, k: int | None = None, rules: str | None = None
) -> Board:
    """`size` is (rows, columns), needed only for a board on one line that is not square."""
    text = "\n".join(tidy(text)).strip("\n").lower().translate(BOX)
    if len(text) > LENGTH_LIMIT:
        raise Unreadable(f"it is too long for a board of up to {MAX_SIDE}x{MAX_SIDE}")
    try:
        rows = _fold(_code(text) if re.search(r"[\[({]", text) else _grid(text, size), size)
    except Unreadable:
        # Spaces may be the empty squares rather than the gaps between squares.
        if not re.fullmatch(r"[xo /\n]+", text):
            raise
        rows = _fold([list(row) for row in re.split("[/\n]", text.replace(" ", EMPTY))], size)
    start = starting_board(rules)
    board = start.from_rows(_numbers(rows), k)
    if start.rules != STANDARD and board.shape != start.shape:
        raise Unreadable(f"{start.rules} is played only on 3x3")
    return board


def _chunks(cells: list[str], width: int) -> Rows:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _code(text: str) -> Rows:
    """A list, tuple or array from any language. It is never evaluated."""
    depth = 0
    for bracket in re.findall(r"[][(){}]", text):
        depth += 1 if bracket in "[({" else -1
        if depth > 4:
            raise Unreadable("its brackets are nested too deeply for a board")
    if depth:
        raise Unreadable("its brackets do not match")
    innermost = re.findall(r"[\[({]([^][(){}]*)[])}]", text)
    rows = [_cells(re.sub(r"\s+", " ", row).strip().removesuffix(",")) for row in innermost]
    rows = [row for row in rows if row]
    return _unfold(rows[0]) if len(rows) == 1 else rows


def _grid(text: str, size: tuple[int, int] | None) -> Rows:
    lines = [line for line in re.split("[\n/]", text) if line.strip(" ")]
    if "|" in text and len(lines) > 1:
        rows = [line.split("|") for line in lines if not _is_rule(line)]
        return [[cell.strip() for cell in row] for row in _unframed(rows)]
    rows = [_cells(line) for line in lines]
    if not size and _is_padded(rows):
        raise Unreadable(
            "its empty last row or column may be a spreadsheet's padding: "
            f"remove it, or give --board {len(rows)}x{len(rows[0])}"
        )
    return _unfold(rows[0]) if len(rows) == 1 else rows


def _is_padded(rows: Rows) -> bool:
    """Whether blank cells alone make it longer one way than the other."""
    if len(rows) < MIN_SIDE or {len(row) for row in rows} != {len(rows[0])}:
        return False
    side = min(len(rows), len(rows[0]))
    extra = [cell for y, row in enumerate(rows) for cell in (row if y >= side else row[side:])]
    return bool(extra) and not any(extra)


def _is_rule(line: str) -> bool:
    """-+-+- and |---|---| are rules between rows, but -|-|- is a row of empty squares."""
    return set(line) <= set("-+=_|: ") and ("|" not in line or "--" in line)


def _unframed(rows: Rows) -> Rows:
    """Without the blank cells that a frame round the drawing leaves at both ends of each row."""
    edges = {cell for row in rows for cell in (row[0], row[-1])}
    if not rows or len(rows[0]) < 5 or "".join(edges).strip():
        return rows
    framed = all(row[0] == "" for row in rows) or len(rows[0]) == len(rows) + 2
    return [row[1:-1] for row in rows] if framed else rows


def _cells(line: str) -> list[str]:
    for separator in "|;\t,":
        if separator in line:
            cells = [cell.strip(" ") for cell in line.split(separator)]
            break
    else:
        cells = line.split()
    cells = [cell.strip("'\"") for cell in cells]
    if len(cells) == 1:
        return re.findall("-1|.", cells[0])
    return [cell if cell.strip() else "" for cell in cells]


def _unfold(cells: list[str]) -> Rows:
    """A single line holds either every square, or every row."""
    if len(cells) == 10 and cells[-1] in ("true", "false", "positive", "negative"):
        return [cells[:-1]]  # the label that data sets of finished boards put last
    if all(len(cell) > 1 and cell not in MEANINGS for cell in cells):
        return [_cells(cell) for cell in cells]
    return [cells]


def _fold(rows: Rows, size: tuple[int, int] | None) -> Rows:
    """The rows of a rectangle, which is of `size` if that is given."""
    if len(rows) <= 1:
        cells = rows[0] if rows else []
        height, width = size or (isqrt(len(cells)),) * 2
        if len(cells) != height * width or len(cells) < 9:
            needed = f"{height}x{width} has {height * width}" if size else "3x3 has 9"
            raise Unreadable(f"it has {len(cells)} squares, and {needed}")
        return _chunks(cells, width)
    lengths = [len(row) for row in rows]
    if len(set(lengths)) > 1:
        shown = ", ".join(map(str, lengths[:MAX_SIDE]))
        raise Unreadable(f"its rows have different lengths ({shown})")
    if min(len(rows), lengths[0]) < MIN_SIDE or size not in (None, (len(rows), lengths[0])):
        wanted = "{}x{}".format(*size) if size else "3x3 or larger"
        raise Unreadable(f"it is {len(rows)}x{lengths[0]}, not {wanted}")
    return rows


def _numbers(rows: Rows) -> list[list[int]]:
    cells = [cell for row in rows for cell in row]
    letters = {"x", "o"} & set(cells)
    if all(cell in (str(square), "x", "o") for square, cell in enumerate(cells, 1)):
        cells = [cell if cell in letters else "" for cell in cells]  # numbered empty squares
    for square, cell in enumerate(cells, 1):
        if cell == "0" and letters:
            raise Unreadable("0 beside X or O may be an O or an empty square: type O or a dot")
        if cell not in MEANINGS or (letters and cell.endswith("1")):
            raise Unreadable(
                f"square {square} holds {quoted(cell)}: use X, O and a dot, or 1, -1 and 0"
            )
    return [[MEANINGS[cell] for cell in row] for row in _chunks(cells, len(rows[0]))]
