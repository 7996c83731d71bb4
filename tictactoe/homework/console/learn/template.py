"""Learns how a program draws its board, by comparing its screens after different first moves.

Nine entries put one sign in nine places. Those places are the holes of a template, and what stays
the same between them is its frame.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....notation.grids import plain_lines

# A line is cut into pieces at a separator such as |, at runs of spaces, or after every character.
SPACES, COLUMNS = " ", ""
SIGN = re.compile(r"-?\d+|[^\W\d_]+|[^\w\s|'\",.+-]")
MOST_LINES, MOST_COLUMNS, MOST_SEPARATORS = 120, 120, 5  # of the end of a screen
LONGEST_CELL = 9  # characters
FEWEST_SCREENS = 5  # from which to learn a template

Place = tuple[int, int]  # a line, and a piece of it
Table = list[list[str]]  # the pieces of each line of a screen
Grid = list[set[str]]  # the signs in each of the nine holes


class Template(NamedTuple):
    separator: str
    holes: tuple[Place, ...]  # row by row, with the top row on line 0
    frame: tuple[tuple[Place, str], ...]
    usual: frozenset[str]  # all that its holes have held

    def grids(self, text: str, marks: tuple[str, ...]) -> list[Grid]:
        """The boards in the text, in which the holes may also hold these marks."""
        return _grids(self, text, marks)

    def cells_at(self, table: Table, top: int) -> list[str]:
        """What the holes hold, if the frame fits with its first row on that line."""

        def at(place: Place) -> str | None:
            return _piece(table, (top + place[0], place[1]), self.separator)

        if any(at(place) != piece for place, piece in self.frame):
            return []
        cells = [cell for cell in map(at, self.holes) if cell is not None]
        return cells if len(cells) == len(self.holes) else []


@lru_cache(maxsize=4096)
def _grids(template: Template, text: str, marks: tuple[str, ...]) -> list[Grid]:
    def is_strange(cell: str) -> bool:
        has_a_mark = len(cell) <= LONGEST_CELL and not signs(cell).isdisjoint(marks)
        return cell not in template.usual and not has_a_mark

    table, height = _table(text, template.separator), template.holes[-1][0] + 1
    found: list[Grid] = []
    top = len(table) - height
    while top >= 0:
        cells = template.cells_at(table, top)
        # Nine cells alike may be only the spacing between rows. One strange cell may be a new mark.
        if len(set(cells)) > 1 and sum(map(is_strange, cells)) <= 1:
            found.insert(0, [signs(_without_a_prompt(cell)) for cell in cells])
            top -= height
        else:
            top -= 1
    return found


def _without_a_prompt(cell: str) -> str:
    """The last square may run into the next words, which may name a mark too."""
    return cell.split()[0] if len(cell) > LONGEST_CELL else cell


def templates_in(texts: Sequence[str]) -> Iterator[tuple[Template, str]]:
    """Each template that these screens suggest, with the mark that fills its holes."""
    for separator in _separators(texts):
        tables = [_table(text, separator) for text in texts]
        for from_the_end in True, False:  # since a screen may have an extra line on either side
            for mark, places in _places_of_marks(tables, from_the_end).items():
                for holes in _holes_among(places):
                    template = _template(separator, tables, holes, mark)
                    if template:
                        yield template, mark


@lru_cache(maxsize=4096)
def signs(piece: str) -> set[str]:
    """Its words, numbers and other signs."""
    return set(SIGN.findall(piece))


def may_be_a_mark(sign: str) -> bool:
    return sign == "-1" or (len(sign) == 1 and sign not in "3456789")


def _separators(texts: Sequence[str]) -> list[str]:
    """Columns come last, since they serve only where every cell is one character wide."""
    counts = Counter(char for text in texts for text_line in _lines(text) for char in text_line)
    common = [char for char, _ in counts.most_common() if not char.isalnum() and char not in " -"]
    return [*common[:MOST_SEPARATORS], SPACES, COLUMNS]


def _places_of_marks(tables: list[Table], from_the_end: bool) -> dict[str, list[Place]]:
    """Where each sign stands in only one screen, or through a bug of the program's in two."""
    screens: Counter[tuple[str, Place]] = Counter()
    for table in tables:
        for line, pieces in enumerate(table, -len(table) if from_the_end else 0):
            for number, piece in enumerate(pieces):
                screens.update((sign, (line, number)) for sign in signs(piece))
    places = defaultdict(list)
    for (sign, place), count in screens.items():
        if count <= 2 and may_be_a_mark(sign):
            places[sign].append(place)
    return places


def _holes_among(places: list[Place]) -> Iterator[list[Place]]:
    """Nine on one line, or three on each of three. A row with a gap is filled in from another."""
    rows = defaultdict(list)
    for line, number in sorted(places):
        rows[line].append(number)
    lines = [line for line in rows if len(rows[line]) > 1][-9:]
    for line in lines[::-1]:
        if len(rows[line]) == 9:
            yield [(line, number) for number in rows[line]]
    for three in reversed(list(zip(lines, lines[1:], lines[2:]))):
        for whole in [rows[line] for line in three if len(rows[line]) == 3][-1:]:
            numbers = {line: rows[line] if len(rows[line]) == 3 else whole for line in three}
            yield [(line, number) for line in three for number in numbers[line]]


def _template(
    separator: str, tables: list[Table], holes: list[Place], mark: str
) -> Template | None:
    def pieces_at(place: Place) -> set[str | None]:
        return {_piece(table, place, separator) for table in tables}

    def shows_the_mark(table: Table) -> bool:
        cells = [_piece(table, hole, separator) for hole in holes]
        return None not in cells and any(mark in signs(cell) for cell in cells if cell)

    tables = list(filter(shows_the_mark, tables))
    usual = {cell for hole in holes for cell in pieces_at(hole) if cell is not None}
    if len(tables) < FEWEST_SCREENS or max(map(len, usual)) > LONGEST_CELL:
        return None
    # In "X - -" the dashes are empty squares. A real separator is there whatever the squares hold.
    if separator and any(len({len(table[line]) for table in tables}) > 1 for line, _ in holes):
        return None
    top, bottom, width = holes[0][0], holes[-1][0], max(number for _, number in holes) + 1
    frame = []
    for line in range(top, bottom + 1):
        for number in range(width):
            piece, *others = pieces_at((line, number))
            if piece is not None and not others and not any(map(str.isalnum, piece)):
                frame.append(((line - top, number), piece))
    from_the_top = tuple((line - top, number) for line, number in holes)
    frame = [(place, piece) for place, piece in frame if place not in from_the_top]
    return Template(separator, from_the_top, tuple(frame), frozenset(usual))


def _lines(text: str) -> list[str]:
    return [text_line[:MOST_COLUMNS] for text_line in plain_lines(text)[-MOST_LINES:]]


def _table(text: str, separator: str) -> Table:
    def cut(text_line: str) -> Sequence[str]:
        if separator == COLUMNS:
            return text_line
        return text_line.split(None if separator == SPACES else separator)

    return [[piece.strip() for piece in cut(text_line)] for text_line in _lines(text)]


def _piece(table: Table, place: Place, separator: str) -> str | None:
    """None if there is no such place. Any line has blank columns after its end."""
    line, number = place
    if not -len(table) <= line < len(table):
        return None
    if number < len(table[line]):
        return table[line][number]
    return "" if separator == COLUMNS else None
