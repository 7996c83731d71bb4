"""Shows the teacher each check that is unknown, and asks what it should be."""

from __future__ import annotations

import sys
from collections.abc import Callable

from ..homework.checks import CHECKS
from ..homework.decisions import Decisions
from ..homework.grader import FAIL, PASS, UNKNOWN, Grade
from ..homework.reports import grades as report
from ..homework.submissions import Row
from ..notation.text import printable

QUESTION = "p: pass, f: fail, t: type its first answers, Enter: leave it, q: stop asking > "
VERDICTS = {"p": PASS, "pass": PASS, "f": FAIL, "fail": FAIL}


class Settler:
    """It talks on standard error, which leaves standard output to the results."""

    def __init__(self, decisions: Decisions) -> None:
        self._decisions = decisions
        self._has_stopped = False
        self._left: set[tuple[str, str]] = set()  # each work and check that stays unknown
        self._shown = ""

    def settle(self, row: Row[Grade], grade_again: Callable[[], Row[Grade]]) -> Row[Grade]:
        """Asks until nothing that could change this student's mark is left."""
        while not self._has_stopped and (questions := self._open_questions(row)):
            program, check = questions[0]
            whose = f"{row.student.name}, {program.program}" if row.student else program.program
            try:
                self._ask_about(printable(whose), program.found, check)
            except EOFError:
                self._has_stopped = True
            row = grade_again()
        return row

    def _open_questions(self, row: Row[Grade]) -> list[tuple[Row[Grade], str]]:
        """About the program that counts, and then about another that might earn more."""
        programs = [row, row.found.rival] if row.found.rival else [row]
        return [
            (program, check)
            for program in programs
            for check in report.with_points(program.found)
            if program.found.results[check].verdict == UNKNOWN
            and (program.found.work, check) not in self._left
        ]

    def _ask_about(self, whose: str, grade: Grade, check: str) -> None:
        evidence = f"\n{whose}\n{report.evidence(grade, grade.results[check])}"
        if evidence != self._shown:  # one cause often leaves several checks unknown
            _tell(evidence)
        self._shown = evidence
        _tell(f"\n{check}: {CHECKS[check].wording}")
        answer = _ask(QUESTION).strip().lower()
        if answer in VERDICTS:
            self._decisions.decide(grade.work, whose, check, VERDICTS[answer])
        elif answer == "t":
            self._decisions.give_answers(grade.work, whose, _ask_for_answers())
            _tell("Trying again…")
            self._shown = ""
        elif answer == "q":
            self._has_stopped = True
        elif not answer:
            self._left.add((grade.work, check))


def _ask_for_answers() -> list[str]:
    _tell("Type what it needs before the first move, a line at a time. A lone . ends the list.")
    return list(iter(lambda: _ask("  > "), "."))


def _ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input()


def _tell(text: str) -> None:
    print(text, file=sys.stderr)
