"""Checks whether computer players can be beaten."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

from ..homework import Untestable
from ..homework.reports import gradebook
from ..homework.reports import strength as report
from ..homework.running import program_in
from ..homework.running.program import CommandProgram, Program
from ..homework.strength.checker import LIMIT, Checker, untested
from ..homework.strength.finding import Finding
from ..homework.submissions import Row, Submission, submissions_in
from ..homework.submissions.folders import find_players, without_programs
from ..notation.text import printable
from ..validation import BadInput
from .batch import Batch, outputs

Findings = list[Finding]  # as X and as O


def run(options: Namespace) -> int:
    submissions, passed_over = _submissions(options)
    rows = Checking(options).run(submissions)
    if passed_over:
        print(f"No bot was found in: {printable(', '.join(passed_over))}", file=sys.stderr)
    named = {*options.words, options.bot_command}
    return 1 if any(_has_failed(row.found, row.program in named) for row in rows) else 0


class Checking(Batch[Findings]):
    verb, usual_limit = "Checking", LIMIT

    def judge(self, submission: Submission) -> list[Row[Findings]]:
        return submission.rows(find_players, self._check, lambda why: untested(Untestable(why)))

    def _check(self, target: str, folder: str | None) -> Findings:
        program: Program
        if target == self.options.bot_command:
            program = CommandProgram(target, self.options.seconds)
        else:
            program = program_in(target, self.terms(folder))
        return Checker(program, self.options.type).run(self.time_limit())

    def in_words(self, name: str, found: Findings, in_full: bool) -> str:
        return report.in_full(name, found) if in_full else report.in_one_line(name, found)

    def for_the_student(self, name: str, found: Findings) -> str:
        return report.in_full(name, found)

    def as_data(self, row: Row[Findings]) -> dict[str, object]:
        data: dict[str, object] = {"bot": row.program}
        if row.student is not None:
            data |= gradebook.about(row.student)
        return data | {finding.side.lower(): report.as_data(finding) for finding in row.found}

    def as_table_row(self, row: Row[Findings]) -> dict[str, object]:
        return report.as_table_row(row)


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
