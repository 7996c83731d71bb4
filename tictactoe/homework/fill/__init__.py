"""Writes the marks into a copy of the gradebook that a teacher has exported from their site."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from ...notation.text import quoted
from ...validation import BadInput
from ..grader import FAIL, PASS, UNKNOWN, Grade
from ..reports import gradebook
from ..submissions.students import Student
from . import columns
from .roster import Roster
from .table import Table, plain

MOST_LISTED = 200  # of those who handed nothing in


def filled_path(path: str) -> str:
    return str(Path(path).with_stem(f"{Path(path).stem}-filled"))


class Export:
    """It is read at once, so that a mistake is found before the class is graded."""

    def __init__(self, path: str, column: str, students: Sequence[Student]) -> None:
        self._table, self._students = Table(path, column), students
        gradebook.check_path("--fill", filled_path(path))
        sites = {each.site for each in students} - {""}
        if len(sites) > 1:  # whose ids have nothing to do with one another
            raise BadInput(f"--fill takes one site's download, not {' and '.join(sorted(sites))}")
        self._site = "".join(sites)
        members = [member for student in students for member in student.members]
        self._roster = Roster(self._table, members, self._site)
        self._claims = Counter(row for each in members for row in self._roster.rows_of(each)[0])
        self._maximum = columns.stated_maximum(self._table, self._site)
        self._decimal_sign = columns.decimal_sign(self._table, self._maximum)

    def fill(self, grades: Sequence[Grade]) -> list[str]:
        """Takes each student's grade, in order. Returns what the teacher should know."""
        marks: dict[int, str] = {}
        notes = []
        for student, grade in zip(self._students, grades):
            for member in student.members:
                name = member.name if len(student.members) > 1 else student.name
                rows, doubt = self._roster.rows_of(member)
                doubt = doubt or self._other_doubt(rows, grade)
                notes += [f"{name}: left out, since {doubt}."] if doubt else []
                for row in [] if doubt else sorted(rows):
                    whose = name if len(rows) == 1 else self._label(self._roster.cells[row])
                    earlier = self._roster.cells[row][self._table.column]
                    if re.search(r"[^\W\d_]", earlier):
                        notes.append(f"{whose}: left as {quoted(earlier)}.")
                        continue
                    marks[row] = self._mark(grade)
                    notes += (
                        [f"{whose}: {marks[row]} replaces {quoted(earlier)}."] if earlier else []
                    )
        path = filled_path(self._table.path)
        gradebook.write(path, self._table.with_marks(marks))
        done = f"{path} has {len(marks)} new {'mark' if len(marks) == 1 else 'marks'}."
        how = [self._roster.describe(), self._scaling(grades[0])]
        return [done, *how, *notes, *self._without_work(), *self._advice()]

    def _other_doubt(self, rows: set[int], grade: Grade) -> str:
        if any(self._claims[row] > 1 for row in rows):
            return "their row fits another student's work too"
        if grade.undecided:
            return f"they have {grade.total(PASS):g} points and {grade.undecided:g} undecided"
        return ""

    def _mark(self, grade: Grade) -> str:
        mark, out_of = grade.total(PASS), grade.total(PASS, FAIL, UNKNOWN)
        if self._maximum and out_of:
            mark *= columns.as_number(self._maximum) / out_of
        return f"{mark:.2f}".rstrip("0").rstrip(".").replace(".", self._decimal_sign)

    def _scaling(self, grade: Grade) -> str:
        out_of = f"{grade.total(PASS, FAIL, UNKNOWN):g}"
        if not self._maximum:
            return f"The file states no maximum, so the marks are points out of {out_of}."
        return (
            f"Our {out_of} points are scaled to the column's {columns.as_number(self._maximum):g}."
        )

    def _without_work(self) -> list[str]:
        rows = (row for number, row in self._table.rows() if number not in self._claims)
        labels = (self._label(row) for row in rows)
        people = (each for each in labels if not re.fullmatch(columns.NOT_A_PERSON, plain(each)))
        notes = [f"{each}: no work was found." for each in islice(people, MOST_LISTED + 1)]
        return notes if len(notes) <= MOST_LISTED else [*notes[:-1], "Nor was any for many more."]

    def _label(self, row: list[str]) -> str:
        return " ".join(row[column] for column in self._roster.name_columns or [0]).strip()

    def _advice(self) -> list[str]:
        members = [member for student in self._students for member in student.members]
        has_lost_anybody = not all(self._roster.rows_of(each)[0] for each in members)
        advice = []
        if self._site == "Moodle" and self._roster.id_column is None and has_lost_anybody:
            advice.append(
                "Of Moodle's exports, only the assignment's grading worksheet has the ids."
            )
        if self._site == "Moodle" and self._roster.id_column is not None and not self._maximum:
            advice.append("If the assignment is graded by a scale, Moodle will skip these numbers.")
        if has_lost_anybody and self._table.has_unreadable_letters:
            advice.append(f"Some letters in {self._table.path} cannot be read: save it as UTF-8.")
        return advice
