"""Cuts a pasted board into rows of cells, in each way that it can be meant."""

from __future__ import annotations

import re

from ..squares import LETTERS
from ..validation import BadInput
from .grids import is_rule

BLANKS = {"", ".", "-", "_", "*", "?", "#", "b", "e", "none", "null", "nil", "empty", "blank"}
# The label that data sets of finished boards put last.
CLASSES = ("true", "false", "positive", "negative")
LEFT_LABEL = re.compile(r"^[\s|]*(\d+|[a-z])[:.)]?(?=[\s|,;]|$)[\t,;]?")
RIGHT_LABEL = re.compile(r"[\t,;]?(?<![^\s|,;])(\d+|[a-z])\s*$")
CORNER_LABEL = re.compile(r"\b[a-z]{1,3} ?\\ ?[a-z]{1,3}\b")  # such as r\c, between the labels
LABELS_COLUMN = re.compile(r"\s*(r|row) ?[/\\] ?(c|col|column) *\|")  # a table's first heading

Rows = list[list[str]]
MOST_DRAWN_LINES = 120  # a 19×19 board with squares five lines high has fewer


def ways_to_cut(lines: list[str]) -> list[Rows]:
    """Each way to cut the lines into cells, likeliest first. One row may hold every square."""
    blocks = re.split(r"\n *\n", "\n".join(lines).strip("\n"))
    if sum(block.count("\n") >= 2 for block in blocks) > 1 and "[" not in blocks[0]:
        raise BadInput("it has more than one board, with an empty line between them")
    written = [line for line in lines if line.strip(" ")]
    lines = _without_titles(written)
    if lines != written and len(lines) > 1 and not lines[0].strip(",;\t"):
        # Under a spreadsheet's title, an empty row may be only a gap.
        return ways_to_cut(lines) + ways_to_cut(lines[1:])
    if lines and LABELS_COLUMN.match(lines[0]):
        lines = [line.partition("|")[2] for line in lines]
    text = CORNER_LABEL.sub(lambda corner: " " * len(corner[0]), "\n".join(lines))
    if "|" not in text and text.count("!") >= 2 * 3:  # it is drawn with ! for its bars
        text = text.replace("!", "|")
    if re.search(r"[\[({]", text):
        return [_code(text)]
    lines = [line for line in re.split("[\n/]", text) if line.strip(" ")]
    if len(lines) > MOST_DRAWN_LINES:
        raise BadInput(f"it has {len(lines)} lines, which is too many for a board")
    has_bars = "|" in text and len(lines) > 1
    if has_bars:
        lines = _without_spacers(lines)
    else:
        lines = [line for line in lines if not _is_border(line, lines)]
    if not lines:
        return [[]]
    ways = []
    for drawing, width in _without_labels(lines):
        for rows in _barred(drawing) if has_bars else [_spaced(drawing)]:
            if width is None or len(rows[0]) == width:
                ways += _without_borders(rows)
    return ways


def _spaced(lines: list[str]) -> Rows:
    rows = [_cells(line) for line in lines]
    return _unfolded(rows[0]) if len(rows) == 1 else rows


def _without_borders(rows: Rows) -> list[Rows]:
    """Drops rows and columns made wholly of -, # or *, unless cells use that sign too."""
    if len({len(row) for row in rows}) != 1:
        return [rows]
    for sign in "-#*":
        inner = [row for row in rows if set(row) != {sign}]
        inner = [list(row) for row in zip(*(each for each in zip(*inner) if set(each) != {sign}))]
        cells = {cell for row in inner for cell in row}
        if inner != rows and len(inner) >= 3 and len(inner[0]) >= 3 and sign not in cells:
            has_other_blanks = not cells <= {"x", "o"}
            return [inner] if has_other_blanks else [rows, inner]
    return [rows]


def _without_titles(lines: list[str]) -> list[str]:
    """Drops lines of words above and below the board, and a leading label such as "board:"."""

    def is_title(line: str) -> bool:
        words = [word for word in re.findall(r"[^\W\d_]{2,}", line) if word not in BLANKS]
        letters = [letter for letter in "".join(words) if letter not in "xob"]
        is_code = re.search(r"[\[({]", line) and not line.endswith(":")
        return len(letters) >= 3 and not is_code and not line.endswith(CLASSES)

    if lines:
        lines = [re.sub(r"^[a-z][a-z ]{3,}:(?=.*\S)", "", lines[0]), *lines[1:]]
    while len(lines) > 1 and is_title(lines[0]):
        lines = lines[1:]
    while len(lines) > 1 and is_title(lines[-1]):
        lines = lines[:-1]
    return lines


def _code(text: str) -> Rows:
    """A list, tuple, array or dictionary from any language. It is never evaluated."""
    depth = 0
    for bracket in re.findall(r"[][(){}]", text):
        depth += 1 if bracket in "[({" else -1
        if depth > 4:
            raise BadInput("its brackets are nested too deeply for a board")
    if depth:
        raise BadInput("its brackets do not match")
    text = re.sub(r"np\.\w+\(([^][()]*)\)", r"\1", text)  # np.int64(1)
    if re.search(r"\[[^][]\] ?\[[^][]\]", text):  # [X][ ][O]
        return [
            [cell.strip() for cell in re.findall(r"\[(.)\]", line)] for line in text.split("\n")
        ]
    rows = [_items(row) for row in re.findall(r"[\[({]([^][(){}]*)[])}]", text)]
    rows = [row for row in rows if row]
    return _unfolded(rows[0]) if len(rows) == 1 else rows


def _items(text: str) -> list[str]:
    keys = re.findall(r"(\d+)['\"]?\s*[:=]", text)
    if keys == list("789456123") or (_counts_up(keys) and int(keys[0]) < int(keys[-1])):
        text = re.sub(r"['\"]?\d+['\"]?\s*[:=]", "", text)
    if "," not in text and "'" in text:  # numpy puts no commas between strings
        text = re.sub(r"'\s+(?=('[^']*'\s*)+$)", "',", text)
    is_blank_last = re.search(r",  ?$", text)  # as Java prints it; else a last comma is only style
    return _cells(re.sub(r"\s+", " ", text).strip().removesuffix("" if is_blank_last else ","))


def _is_border(line: str, lines: list[str]) -> bool:
    """Without bars, --- may be a row, but not if it is longer than the rows with marks."""
    widths = [len(_cells(each)) for each in lines if not is_rule(each)]
    return is_rule(line) and bool(widths) and (len(_cells(line)) != widths[0] or "=" in line)


def _without_spacers(lines: list[str]) -> list[str]:
    """Drops the dividing lines, and the blank lines that only make a row taller."""
    # ___|___|___ is a rule if it makes the drawing too tall, and if no mark stands on such a line.
    is_underlined = len(lines) > 4 and not re.search("_[xo]", "".join(lines))
    bands: list[list[str]] = [[]]
    for line in lines:
        if _is_rule_among_bars(line) or (is_underlined and re.fullmatch(r"[ |]*__+[_| ]*", line)):
            bands.append([])
        else:
            bands[-1].append(line)
    bands = [band for band in bands if band]
    if len(bands) == 2 and len(bands[0]) == 1 and not bands[0][0].strip("| "):
        return bands[1]  # a Markdown table, with empty headings
    kept = []
    for band in bands:
        written = [line for line in band if line.strip("| ")]
        if len(bands) >= 3:
            has_row = any("|" in line for line in written)
            band = written if has_row else written + [line for line in band if "|" in line][:1]
        kept += band
    return kept


def _is_rule_among_bars(line: str) -> bool:
    """-|-|- is a row of empty squares."""
    return set(line) <= set("-+=_|:~*# ") and ("|" not in line or bool(re.search("--|==|:-", line)))


def _without_labels(lines: list[str]) -> list[tuple[list[str], int | None]]:
    """The drawing without what may be labels along its edges, and last of all as it is.

    Where its columns are labelled, that gives its width.
    """
    inner, width = list(lines), None
    for end in 0, -1:
        labels = re.findall(r"[^\s|,;]+", inner[end]) if len(inner) > 3 else []
        if _counts_up(labels):
            width = len(labels)
            del inner[end]
    ways = [inner]
    for pattern in LEFT_LABEL, RIGHT_LABEL:
        found = [pattern.search(line) for line in inner]
        if _counts_up([label[1] if label else "" for label in found]):
            ways = [_unlabelled(way, pattern) for way in ways] + ways
    return [*((way, width) for way in ways if way != lines), (lines, None)]


def _unlabelled(lines: list[str], label: re.Pattern[str]) -> list[str]:
    """Removes each line's label, and also the bar after it unless that is part of a frame."""
    lines = [label.sub("", line) for line in lines]
    if all(line.startswith(("|", " |")) and not line.endswith("|") for line in lines):
        return [line.lstrip()[1:] for line in lines]
    return lines


def _counts_up(labels: list[str]) -> bool:
    """Whether they count up from 0, 1 or a, or down to it."""
    count = len(labels)
    ways = [list(map(str, range(first, first + count))) for first in (0, 1)]
    ways.append(list(LETTERS[:count]))
    return count >= 3 and (labels in ways or labels[::-1] in ways)


def _barred(lines: list[str]) -> list[Rows]:
    insides = [re.fullmatch(r"\s*\|([^|]{5,})\|\s*", line) for line in lines]
    if all(insides):  # the bars are only a frame, as in | X   O |
        texts = [inside[1] for inside in insides if inside]
        if all(not text[::2].strip(" ") and "\t" not in text for text in texts):
            return [[[cell.strip() for cell in text[1::2]] for text in texts]]
        return [_spaced(texts)]
    if all(re.fullmatch(r"\s*(\|[^|]{3}\| )+\|[^|]{3}\|\s*", line) for line in lines):
        lines = [re.sub(r"(\|[^|]{3})\| (?=\|)", r"\1", line) for line in lines]  # | X | | O |
    single = [line.split("|") for line in lines]
    double = [line.replace("||", "|").split("|") for line in lines]
    inside = [re.sub(r"^\s*\|(?!\|)|(?<!\|)\|\s*$", "", line).replace("||", "") for line in lines]
    if any("|" in line for line in inside) or not all("||" in line for line in lines):
        ways = [single]
    elif any("|||" in line for line in lines):  # blank cells of no width, or doubled bars?
        ways = [single, double]
    else:
        ways = [double]
    return [_trimmed(_unframed(rows)) for rows in ways]


def _trimmed(rows: Rows) -> Rows:
    return [[cell.strip().strip("_") for cell in row] for row in rows]


def _unframed(rows: Rows) -> Rows:
    """Without the blank cells that a frame round the drawing leaves at both ends of each row."""
    edges = [cell for row in rows for cell in (row[0], row[-1])]
    if len(rows[0]) < 5 or "".join(edges).strip():
        return rows
    is_framed = all(row[0] == "" or row[-1] == "" for row in rows) or len(rows[0]) == len(rows) + 2
    return [row[1:-1] for row in rows] if is_framed else rows


def _cells(line: str) -> list[str]:
    separator = next((each for each in "|;\t," if each in line), None)
    cells = [cell.strip(" ").strip("'\"") for cell in line.split(separator)]
    if len(cells) == 1:
        return re.findall("-1|.", cells[0])
    return [cell if cell.strip() else "" for cell in cells]


def _unfolded(cells: list[str]) -> Rows:
    """Makes rows of one line, whose items are either single squares or whole rows."""
    if len(cells) == 10 and cells[-1] in CLASSES:
        return [cells[:-1]]
    is_a_square = re.compile(r"[-+]?\d\d?(\.0*)?").fullmatch
    if all(len(cell) > 1 and cell not in BLANKS and not is_a_square(cell) for cell in cells):
        return [_cells(cell) for cell in cells]
    return [cells]
