"""Grades console games by whether they keep the rules."""

from __future__ import annotations

import json
import math
import os
import sys
from argparse import Namespace

from ..homework.classroom import Classroom
from ..homework.decisions import MOST_POINTS, Decisions
from ..homework.fill import Export, filled_path
from ..homework.grader import FAIL, LIMIT, POINTS, UNKNOWN, Grade
from ..homework.reports import gradebook
from ..homework.reports import grades as report
from ..homework.running.program import RunOptions
from ..homework.submissions import Row, Submission, submissions_in, whole_folder
from ..homework.submissions.folders import find_games, without_programs
from ..notation.text import printable, quoted
from ..validation import BadInput
from .batch import Batch, Report, outputs
from .settle import Settler


def run(options: Namespace) -> int:
    decisions = Decisions(options.settle, dict(map(_read_points, options.points)))
    run_options = RunOptions(options.seconds, options.unconfined)
    classroom = Classroom(decisions, run_options, options.type, options.limit or LIMIT)
    submissions, passed_over = _submissions(options)
    export = _export(options, submissions)
    if options.gradescope is not None:
        if len(submissions) > 1:
            raise BadInput("--gradescope takes one student's work")
        # It is one student's, whatever its files are called.
        submissions = [submissions[0]._replace(is_in_a_class=False)]
        gradebook.check_path("--gradescope", options.gradescope)
    with Batch(options, submissions, _describe) as batch:
        try:
            batch.judge("Grading", lambda each, should_stop: [classroom.grade(each, should_stop)])
        finally:
            decisions.save()
        if options.settle is not None and sys.stdin.isatty():
            _settle(classroom, submissions, batch)
    grades = [row.found for (row,) in batch.rows]
    if options.gradescope is not None:
        gradebook.write(options.gradescope, json.dumps(report.for_gradescope(grades[0]), indent=1))
    if export:
        print(*map(printable, export.fill(grades)), sep="\n  ", file=sys.stderr)
    for missing in dict.fromkeys(grade.missing_compiler for grade in grades):
        if missing and len(grades) > 1:
            print(f"Some games were not graded: {printable(missing)}.", file=sys.stderr)
    if passed_over:
        print(f"No console game was found in: {printable(', '.join(passed_over))}", file=sys.stderr)
    if any(each.is_in_a_class for each in submissions):
        print(f"\n{report.on_the_class(grades, options.settle)}", file=sys.stderr)
    return 1 if any(grade.total(FAIL, UNKNOWN) for grade in grades) else 0


def _settle(classroom: Classroom, submissions: list[Submission], batch: Batch[Grade]) -> None:
    """Each row that the teacher has changed gets its line again."""
    try:
        Settler(classroom, submissions).run()
    finally:
        for number, submission in enumerate(submissions):
            rows = [classroom.row(submission)]
            if rows != batch.rows[number]:
                batch.rows[number] = rows
                batch.show(rows)


def _export(options: Namespace, submissions: list[Submission]) -> Export | None:
    if (options.fill is None) != (options.column is None):
        raise BadInput("--fill needs the gradebook's file, and --column the column for this work")
    if options.fill is None:
        return None
    students = [each.work for each in submissions if each.work and each.is_in_a_class]
    if len(students) < len(submissions):
        raise BadInput("--fill takes a class's download. For a folder of students, add --class")
    return Export(options.fill, options.column, students)


def _describe(row: Row[Grade]) -> Report:
    return Report(
        in_one_line=report.in_one_line(row.title, row.found),
        in_full=report.for_the_teacher(row.title, row.found),
        for_the_student=report.for_the_student(printable(row.own_name), row.found),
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
    if not 0 <= points <= MOST_POINTS:
        raise BadInput(
            f"--points needs a number from 0 to {MOST_POINTS}, as in {name}=2, not {quoted(number)}"
        )
    return name, int(points) if points.is_integer() else points
