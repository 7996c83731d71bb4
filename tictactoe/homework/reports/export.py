"""Writes the marks into the gradebook that a teacher has exported from their site."""

from __future__ import annotations

import csv
import io
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...notation.text import quoted
from ...validation import BadInput
from ..grader import FAIL, PASS, UNKNOWN, Grade
from ..submissions import Row
from ..submissions.students import Student
from . import gradebook

MOST_BYTES = 20_000_000
SEPARATORS = ",;\t"
ID_COLUMNS = {"Canvas": "ID", "Blackboard": "Username"}
KEEP_BYTES = "surrogateescape"  # so that a file in a Windows code page is written back as it was


def filled_path(path: str) -> str:
    return str(Path(path).with_stem(f"{Path(path).stem}-filled"))


class Export:
    """It is read at once, so that a mistake is found before the class is graded."""

    def __init__(self, path: str, column: str) -> None:
        self._path = path
        text, self._encoding = _read(path)
        self._newline = "\r\n" if "\r\n" in text else "\n"
        tables = {separator: _table(text, separator, path) for separator in SEPARATORS}
        self._separator = max(tables, key=lambda separator: _usual_width(tables[separator]))
        self._table = tables[self._separator]
        top, self._column = _find_column(self._table, column, path)
        self._headings = self._table[top]
        self._rows = [row for row in self._table[top + 1 :] if any(map(str.strip, row))]
        gradebook.check_path("--fill", filled_path(path))

    def fill(self, graded: Sequence[Row[Grade]]) -> list[str]:
        """Writes the filled copy. Returns what the teacher should know about it."""
        students = [(each.student, each.found) for each in graded if each.student]
        matches = [self._rows_of(student) for student, _grade in students]
        claims = Counter(number for numbers in matches for number in numbers)
        notes, filled, decimal_sign = [], 0, self._decimal_sign()
        for (student, grade), numbers in zip(students, matches):
            if not numbers:
                notes.append(f"{student.name}: left out, since no row is theirs.")
            elif len(numbers) > 1:
                notes.append(f"{student.name}: left out, since {len(numbers)} rows may be theirs.")
            elif claims[numbers[0]] > 1:
                notes.append(f"{student.name}: left out, since their row fits another student too.")
            elif grade.undecided:
                points = f"{grade.total(PASS):g} points and {grade.undecided:g} undecided"
                notes.append(f"{student.name}: left out, with {points}.")
            else:
                mark = f"{grade.total(PASS):g}".replace(".", decimal_sign)
                earlier, filled = self._put(mark, self._rows[numbers[0]]), filled + 1
                notes += [f"{student.name}: {mark} replaces {quoted(earlier)}."] if earlier else []
        unclaimed = [row for number, row in enumerate(self._rows) if number not in claims]
        notes += [f"{_label(row)}: no work was found." for row in unclaimed if _is_a_person(row)]
        notes += self._advice([each for (each, _grade), rows in zip(students, matches) if not rows])
        self._write()
        out_of = graded[0].found.total(PASS, FAIL, UNKNOWN)
        done = f"has marks for {filled} of {len(students)} students, out of {out_of:g} points."
        return [f"{filled_path(self._path)} {done}", *notes]

    def _rows_of(self, student: Student) -> list[int]:
        """The numbers of the rows that may be this student's."""
        rows = list(enumerate(self._rows))
        if student.site == "Moodle" and student.id:
            return [n for n, row in rows if re.search(rf"[^\d@]{student.id}\s*$", row[0])]
        if student.site in ID_COLUMNS:
            columns = _columns_called(ID_COLUMNS[student.site], self._headings, exactly=True)
            return [n for n, row in rows if _has_id(row, columns, student.id)]
        columns = self._columns_without_repeats()
        with_the_id = [n for n, row in rows if student.id and _has_id(row, columns, student.id)]
        return with_the_id or [n for n, row in rows if _has_name(row, student.name)]

    def _columns_without_repeats(self) -> list[int]:
        """Only those can hold ids. A small id could otherwise be taken for an earlier mark."""
        found = []
        for column in range(len(self._headings)):
            cells = [cell for row in self._rows if (cell := _cell(row, column))]
            if column != self._column and len(set(cells)) == len(cells):
                found.append(column)
        return found

    def _decimal_sign(self) -> str:
        """The sites read a mark as they write theirs, and could take a point for thousands."""
        numbers = (re.fullmatch(r"\d+([.,])\d\d?", cell) for row in self._rows for cell in row)
        usual = "," if self._separator == ";" else "."
        return next((number[1] for number in numbers if number), usual)

    def _put(self, mark: str, row: list[str]) -> str:
        """Returns the mark that was there."""
        earlier = _cell(row, self._column)
        row += [""] * (self._column + 1 - len(row))
        row[self._column] = mark
        return earlier

    def _advice(self, unmatched: list[Student]) -> list[str]:
        advice = []
        if any(student.site == "Moodle" for student in unmatched):
            advice.append("Of Moodle's exports, only the assignment's grading worksheet will do.")
        if unmatched and any(re.search("[\udc80-\udcff]", "".join(row)) for row in self._rows):
            advice.append(f"Some letters in {self._path} cannot be read: save it as UTF-8.")
        return advice

    def _write(self) -> None:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._separator, lineterminator=self._newline)
        writer.writerows(self._table)
        gradebook.write(filled_path(self._path), text.getvalue().encode(self._encoding, KEEP_BYTES))


def _read(path: str) -> tuple[str, str]:
    """Its text and its encoding."""
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        encoding = json.detect_encoding(data)
        text = data.decode(encoding, KEEP_BYTES)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        text = "\0"
    if len(data) > MOST_BYTES:
        raise BadInput(f"{path} is over the limit of 20 MB")
    if "\0" in text:
        raise BadInput(f"{path} is not a text file: export the gradebook as CSV")
    return text, encoding


def _table(text: str, separator: str, path: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    except csv.Error as error:
        raise BadInput(f"cannot read {path}: {error}") from None


def _usual_width(table: list[list[str]]) -> int:
    """The commonest number of cells that a row has, and of several the least."""
    widths = Counter(len(row) for row in table if row)
    return max(sorted(widths), key=widths.__getitem__, default=0)


def _find_column(table: list[list[str]], name: str, path: str) -> tuple[int, int]:
    """The row of the headings, and the column. A site may add its own words to the name."""
    tables_rows = [(number, row) for number, row in enumerate(table) if sum(map(bool, row)) > 1]
    for number, row in tables_rows:
        columns = _columns_called(name, row, True) or _columns_called(name, row, False)
        if len(columns) > 1:
            names = ", ".join(f'"{row[column]}"' for column in columns)
            raise BadInput(f"{quoted(name)} fits several columns of {path}: {names}")
        if columns:
            return number, columns[0]
    names = ", ".join(f'"{cell}"' for _number, row in tables_rows[:1] for cell in row[:40])
    raise BadInput(f"{path} has no column {quoted(name)}. Its columns are: {names or 'none'}")


def _columns_called(name: str, headings: list[str], exactly: bool) -> list[int]:
    """Canvas adds " (123)" to an assignment's name, and Blackboard " [Total Pts: 8] |123"."""
    pattern = re.escape(_plain(name)) + ("" if exactly else r" ?[(\[|].*")
    return [column for column, each in enumerate(headings) if re.fullmatch(pattern, _plain(each))]


def _cell(row: list[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _has_id(row: list[str], columns: list[int], number: str) -> bool:
    """Brightspace puts a # before its ids, and a spreadsheet may put .0 after them."""
    cells = [_plain(_cell(row, column)).lstrip("#") for column in columns]
    return _plain(number) in cells or f"{number}.0" in cells


def _has_name(row: list[str], name: str) -> bool:
    """In one cell or in two neighbours, and in any order, as in "Doe, Jane"."""
    pairs = [f"{first} {second}" for first, second in zip(row, row[1:])]
    return bool(_words(name)) and _words(name) in map(_words, [*row, *pairs])


def _is_a_person(row: list[str]) -> bool:
    """Canvas has rows about the assignments too."""
    return _plain(row[0]) not in ("", "points possible")


def _label(row: list[str]) -> str:
    return " ".join(cell.strip() for cell in row[:2]).strip()


def _words(text: str) -> list[str]:
    return sorted(re.findall(r"[^\s,_.()-]+", _plain(text)))


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
