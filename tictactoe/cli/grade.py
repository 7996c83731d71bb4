"""Grades console games by whether they keep the rules."""

from __future__ import annotations

import json
import math
import os
import sys
from argparse import Namespace

from ..homework.decisions import Decisions
from ..homework.grader import FAIL, LIMIT, POINTS, UNKNOWN, Grade, best_grade, grade_program
from ..homework.reports import gradebook
from ..homework.reports import grades as report
from ..homework.reports.export import Export, filled_path
from ..homework.submissions import Row, Submission, submissions_in, whole_folder
from ..homework.submissions.folders import find_games, without_programs
from ..notation.text import printable, quoted
from ..validation import BadInput
from .batch import Batch, Report, outputs
from .settle import Settler


def run(options: Namespace) -> int:
    grading, export = Grading(options), _export(options)
    submissions, passed_over = _submissions(options)
    if export and not all(each.is_in_a_class for each in submissions):
        raise BadInput("--fill takes a class's download. For a folder of students, add --class")
    if options.gradescope is not None:
        if len(submissions) > 1:
            raise BadInput("--gradescope takes one student's work")
        # It is one student's, whatever its files are called.
        submissions = [submissions[0]._replace(is_in_a_class=False)]
        gradebook.check_path("--gradescope", options.gradescope)
    can_ask = options.settle is not None and sys.stdin.isatty()
    rows = grading.batch.run(
        submissions, grading.judge, _describe, grading.settle if can_ask else None
    )
    if options.gradescope is not None:
        results = report.for_gradescope(rows[0].found)
        gradebook.write(options.gradescope, json.dumps(results, indent=1))
    if export:
        print(*map(printable, export.fill(rows)), sep="\n  ", file=sys.stderr)
    for missing in dict.fromkeys(row.found.missing_compiler for row in rows):
        if missing and len(rows) > 1:
            print(f"Some games were not graded: {printable(missing)}.", file=sys.stderr)
    if passed_over:
        print(f"No console game was found in: {printable(', '.join(passed_over))}", file=sys.stderr)
    return 1 if any(row.found.total(FAIL, UNKNOWN) for row in rows) else 0


class Grading:
    """Grades each student's work, with the teacher's decisions."""

    def __init__(self, options: Namespace) -> None:
        self.batch, self._typed = Batch(options, "Grading", LIMIT), options.type
        self._points = POINTS | dict(map(_read_points, options.points))
        self._decisions = Decisions(options.settle)
        self._settler = Settler(self._decisions)
        self._grades: dict[tuple[str, ...], Grade] = {}  # so that a decision needs no second run

    def judge(self, submission: Submission) -> list[Row[Grade]]:
        def grade(path: str, folder: str | None) -> Grade:
            work = submission.digest(path)
            typed = self._decisions.answers(work) or self._typed
            key = submission.label, work, *typed
            if key not in self._grades:
                program, limit = self.batch.program(path, folder), self.batch.time_limit()
                self._grades[key] = grade_program(program, typed, self._points, limit)
            return self._decisions.applied_to(self._grades[key]._replace(work=work))

        def give_up(why: str) -> Grade:
            unknown = Grade.unknown(why, self._points)
            return self._decisions.applied_to(unknown._replace(work=submission.digest()))

        return [best_grade(submission.rows(find_games, grade, give_up))]

    def settle(self, submission: Submission, rows: list[Row[Grade]]) -> list[Row[Grade]]:
        return [self._settler.settle(rows[0], lambda: self.judge(submission)[0])]


def _export(options: Namespace) -> Export | None:
    if (options.fill is None) != (options.column is None):
        raise BadInput("--fill needs the gradebook's file, and --column the column for this work")
    return None if options.fill is None else Export(options.fill, options.column)


def _describe(name: str, row: Row[Grade]) -> Report:
    return Report(
        in_one_line=report.in_one_line(name, row.found),
        in_full=report.for_the_teacher(name, row.found),
        for_the_student=report.for_the_student(printable(row.program), row.found),
        data=report.as_data(row),
        cells=report.as_table_row(row),
    )


def _submissions(options: Namespace) -> tuple[list[Submission], list[str]]:
    """The submissions, and what was passed over in a folder although it may be one."""
    if not options.words:
        raise BadInput("grade needs a game's file, a folder, or a class's download")
    submissions, passed_over = [], []
    teachers = [options.settle, options.fill, options.fill and filled_path(options.fill)]
    for path in options.words:
        found = submissions_in(
            path, options.is_class, find_games, [*outputs(options), *filter(None, teachers)]
        )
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
