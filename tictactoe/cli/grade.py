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
from ..homework.submissions import Row, Submission, submissions_in, whole_folder
from ..homework.submissions.folders import find_games, without_programs
from ..notation.text import printable, quoted
from ..validation import BadInput
from .batch import Batch, Report, outputs


def run(options: Namespace) -> int:
    batch, points = (
        Batch(options, "Grading", LIMIT),
        POINTS | dict(map(_read_points, options.points)),
    )

    def grade(path: str, folder: str | None) -> Grade:
        return Grader(batch.program(path, folder), options.type, points).run(batch.time_limit())

    submissions, passed_over = _submissions(options)
    if options.gradescope is not None:
        if len(submissions) > 1:
            raise BadInput("--gradescope takes one student's work")
        submissions = [
            submissions[0]._replace(is_in_a_class=False)
        ]  # whatever its files are called
        gradebook.check_path("--gradescope", options.gradescope)
    rows = batch.run(submissions, lambda each: [best_grade(each, grade, points)], _describe)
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
