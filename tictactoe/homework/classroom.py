"""Grades each student's work once, and adds what the teacher has decided."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from .. import __version__
from ..deadline import Stop, within
from .decisions import Decision, Decisions
from .grader import Grade, best_grade, grade_program, listed
from .running import program_in
from .running.program import RunOptions, SourceProgram
from .submissions import Row, Submission
from .submissions.folders import find_games


class Classroom:
    def __init__(
        self, decisions: Decisions, options: RunOptions, typed: Sequence[str], limit: float
    ) -> None:
        """`typed` are the first lines for every program, and `limit` its time in seconds."""
        self._decisions, self._options, self._typed, self._limit = decisions, options, typed, limit
        self._found: dict[str, list[Row[Grade]]] = {}  # by each submission's label

    def grade(self, submission: Submission, should_stop: Stop, again: str = "") -> Row[Grade]:
        """Runs only programs that have no results yet, and the work whose digest is `again`."""
        decisions = self._decisions

        def grade_one(path: str, folder: str | None) -> Grade:
            work = submission.digest(path)
            typed = decisions.about(work, _student(submission)).type or self._typed
            conditions: list[object] = [
                __version__,
                sys.version,
                self._limit,
                list(typed),
                listed(decisions.points),
            ]
            conditions += [self._options.seconds, self._options.unconfined]
            grade = None if work == again else decisions.grade_of(work, conditions)
            if not grade:
                program, limit = self._program(path, folder), within(self._limit, should_stop)
                grade = grade_program(program, typed, decisions.points, limit)._replace(work=work)
                if grade.is_lasting and not should_stop():
                    decisions.keep(work, conditions, grade)
            return grade

        def give_up(why: str) -> Grade:
            return Grade.unknown(why, decisions.points)._replace(work=submission.digest())

        self._found[submission.label] = submission.rows(find_games, grade_one, give_up)
        return self.row(submission)

    def row(self, submission: Submission) -> Row[Grade]:
        """How a submission that has been graded now stands."""
        return best_grade(
            [
                replace(row, found=self.decision(submission, row).applied_to(row.found))
                for row in self._found[submission.label]
            ]
        )

    def decision(self, submission: Submission, row: Row[Grade]) -> Decision:
        return self._decisions.about(row.found.work, _student(submission))

    def decide(self, submission: Submission, row: Row[Grade], decision: Decision) -> None:
        self._decisions.decide(row.found.work, _student(submission), row.title, decision)

    def lend(
        self, submission: Submission, row: Row[Grade], use: Callable[[SourceProgram], None]
    ) -> list[str]:
        """Unpacks the row's program for `use`. Returns why that could not be done, if so."""
        obstacles: list[str] = []

        def use_if_it_is_the_one(path: str, folder: str | None) -> None:
            if submission.digest(path) == row.found.work:
                use(self._program(path, folder))

        submission.rows(find_games, use_if_it_is_the_one, obstacles.append)
        return obstacles

    def _program(self, path: str, folder: str | None) -> SourceProgram:
        return program_in(path, self._options._replace(folder=folder))


def _student(submission: Submission) -> str:
    student = submission.work if submission.is_in_a_class else None
    return student.id or student.name if student else ""
