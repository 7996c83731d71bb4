"""Checks whether computer players can be beaten."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

from ..deadline import Stop, within
from ..homework import Untestable
from ..homework.reports import gradebook
from ..homework.reports import strength as report
from ..homework.running import program_in
from ..homework.running.program import CommandProgram, Program, RunOptions
from ..homework.strength.checker import LIMIT, Checker, untested
from ..homework.strength.finding import Finding
from ..homework.submissions import Row, Submission, submissions_in
from ..homework.submissions.folders import find_players, without_programs
from ..notation.text import printable
from ..validation import BadInput
from .batch import Batch, Report, outputs

Findings = list[Finding]  # as X and as O


def run(options: Namespace) -> int:
    submissions, passed_over = _submissions(options)

    def judge(submission: Submission, should_stop: Stop) -> list[Row[Findings]]:
        def check(target: str, folder: str | None) -> Findings:
            if target == options.bot_command:
                program: Program = CommandProgram(target, options.seconds)
            else:
                program = program_in(
                    target, RunOptions(options.seconds, options.unconfined, folder)
                )
            return Checker(program, options.type).run(within(options.limit or LIMIT, should_stop))

        return submission.rows(find_players, check, lambda why: untested(Untestable(why)))

    with Batch(options, submissions, _describe) as batch:
        batch.judge("Checking", judge)
    rows = [row for rows in batch.rows for row in rows]
    if passed_over:
        print(f"No bot was found in: {printable(', '.join(passed_over))}", file=sys.stderr)
    named = {*options.words, options.bot_command}
    return 1 if any(_has_failed(row.found, row.program in named) for row in rows) else 0


def _describe(row: Row[Findings]) -> Report:
    data = {"bot": row.program, **(gradebook.about(row.student) if row.student else {})}
    data |= {finding.side.lower(): report.as_data(finding) for finding in row.found}
    return Report(
        in_one_line=report.in_one_line(row.title, row.found),
        in_full=report.in_full(row.title, row.found),
        for_the_student=report.in_full(printable(row.own_name), row.found),
        data=data,
        cells=report.as_table_row(row),
    )


def _submissions(options: Namespace) -> tuple[list[Submission], list[str]]:
    """The submissions, and what was passed over in a folder although it may be one."""
    if not options.words and options.bot_command is None:
        raise BadInput("check needs a bot's file, a folder of them, or --command")
    submissions, passed_over = [], []
    for path in options.words:
        found = submissions_in(path, options.is_class, find_players, outputs(options))
        submissions += found
        if os.path.isdir(path) and not any(each.is_in_a_class for each in found):
            passed_over += without_programs(path, [each.label for each in found])
    if options.bot_command is not None:
        CommandProgram(options.bot_command, None)  # refuses one that cannot be run
        submissions.append(Submission(options.bot_command))
    if not submissions:
        folders = " or ".join(options.words)
        raise BadInput(f"no file under {folders} is a bot or a console game")
    return submissions, passed_over


def _has_failed(findings: Findings, was_named: bool) -> bool:
    verdicts = {finding.verdict for finding in findings}
    return bool(verdicts & {"loses", "fault"}) or (was_named and verdicts == {"untested"})
