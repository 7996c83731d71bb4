"""Grades console games by whether they keep the rules."""

from __future__ import annotations

import json
import math
import os
import sys
from argparse import Namespace

from ..homework.grader import FAIL, LIMIT, POINTS, UNKNOWN, Grade, Grader, best_grade
from ..homework.reports import gradebook
from ..homework.reports import grades as report
from ..homework.running import program_in
from ..homework.submissions import Row, Submission, submissions_in, whole_folder
from ..homework.submissions.folders import find_games, without_programs
from ..notation.text import printable, quoted
from ..validation import BadInput
from .batch import Batch, outputs


def run(options: Namespace) -> int:
    grading = Grading(options)
    submissions, passed_over = _submissions(options)
    if options.gradescope is not None:
        if len(submissions) > 1:
            raise BadInput("--gradescope takes one student's work")
        submissions = [
            submissions[0]._replace(is_in_a_class=False)
        ]  # whatever its files are called
        gradebook.check_path("--gradescope", options.gradescope)
    rows = grading.run(submissions)
    if options.gradescope is not None:
        gradebook.write(
            options.gradescope, json.dumps(report.for_gradescope(rows[0].found), indent=1)
        )
    for missing in dict.fromkeys(row.found.missing_compiler for row in rows):
        if missing and len(rows) > 1:
            print(f"Some games were not graded: {printable(missing)}.", file=sys.stderr)
    if passed_over:
        print(f"No console game was found in: {printable(', '.join(passed_over))}", file=sys.stderr)
    return 1 if any(row.found.total(FAIL, UNKNOWN) for row in rows) else 0


class Grading(Batch[Grade]):
    verb, usual_limit = "Grading", LIMIT

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self._points = POINTS | dict(map(_read_points, options.points))

    def judge(self, submission: Submission) -> list[Row[Grade]]:
        return [best_grade(submission, self._grade, self._points)]

    def _grade(self, path: str, folder: str | None) -> Grade:
        program = program_in(path, self.terms(folder))
        return Grader(program, self.options.type, self._points).run(self.time_limit())

    def in_words(self, name: str, found: Grade, in_full: bool) -> str:
        return report.for_the_teacher(name, found) if in_full else report.in_one_line(name, found)

    def for_the_student(self, name: str, found: Grade) -> str:
        return report.for_the_student(name, found)

    def as_data(self, row: Row[Grade]) -> dict[str, object]:
        return report.as_data(row)

    def as_table_row(self, row: Row[Grade]) -> dict[str, object]:
        return report.as_table_row(row)


def _submissions(options: Namespace) -> tuple[list[Submission], list[str]]:
    """The submissions, and what was passed over in a folder although it may be one."""
    if not options.words:
        raise BadInput("grade needs a game's file, a folder, or a class's download")
    submissions, passed_over = [], []
    for path in options.words:
        found = submissions_in(path, options.is_class, find_games, outputs(options))
        if os.path.isdir(path) and not any(each.is_in_a_class for each in found):
            if found and options.gradescope is None:
                passed_over += without_programs(path, [each.label for each in found])
            else:
                found = [whole_folder(path)]
        submissions += found
    if not submissions:
        raise BadInput(f"{' and '.join(options.words)} is empty")
    return submissions, passed_over


def _read_points(text: str) -> tuple[str, float]:
    name, _, number = (part.strip().lower() for part in text.partition("="))
    if name not in POINTS:
        raise BadInput(f"there is no check {quoted(name)}: choose from {', '.join(POINTS)}")
    try:
        points = float(number)
    except ValueError:
        points = math.nan
    if not 0 <= points <= 1000:
        raise BadInput(
            f"--points needs a number from 0 to 1000, as in {name}=2, not {quoted(number)}"
        )
    return name, int(points) if points.is_integer() else points
