"""Shows the teacher one student at a time, and takes their decisions.

It talks on standard error, which leaves standard output to the results.
"""

from __future__ import annotations

import sys
import threading
from contextlib import closing, suppress
from textwrap import indent

from ..deadline import never
from ..homework import Fault
from ..homework.checks import CHECKS
from ..homework.classroom import Classroom
from ..homework.decisions import Decision
from ..homework.grader import FAIL, PASS, UNKNOWN, Grade
from ..homework.reports import grades as report
from ..homework.running.plain import PlainRun
from ..homework.running.program import SourceProgram
from ..homework.submissions import Row, Submission
from ..notation.grids import COLOUR_CODES
from ..notation.text import printable, quoted
from ..validation import BadInput

COMMANDS = """\
p, f: pass or fail all that is left.  p 3 5: only those checks.  f 3: Why. adds a reason
play: try it.  t: give its first answers.  see 3: why.  u: undo.  Enter: next.  q: finish"""
WHO_NEXT = "\nTo change a result, type a student's name. u: undo. Enter: finish > "
VERDICTS = {"p": PASS, "pass": PASS, "f": FAIL, "fail": FAIL}
MOST_CHOICES = 20


class Settler:
    def __init__(self, classroom: Classroom, submissions: list[Submission]) -> None:
        self._classroom, self._submissions = classroom, submissions
        self._waiting = [each for each in submissions if classroom.row(each).found.undecided]
        self._earlier: list[tuple[Submission, Row[Grade], Decision]] = []  # for undo

    def run(self) -> None:
        """First those who have something undecided, and then anybody whom the teacher names."""
        with suppress(EOFError):
            while self._waiting or self._choose_a_student():
                self._talk_about(self._waiting[0])

    def _choose_a_student(self) -> bool:
        while (typed := _ask(WHO_NEXT).strip().casefold()) not in ("", "q"):
            if typed in ("u", "undo"):
                self._undo()
            else:
                self._find(typed)
            if self._waiting:
                return True
        return False

    def _find(self, typed: str) -> None:
        names = [_name(each).casefold() for each in self._submissions]
        exact = [each for each, name in zip(self._submissions, names) if name == typed]
        found = exact or [each for each, name in zip(self._submissions, names) if typed in name]
        if len(found) == 1:
            self._waiting = found
        elif found:
            _tell(f"That fits several: {', '.join(map(_name, found[:MOST_CHOICES]))}")
        else:
            _tell(f"Nobody has {quoted(typed)} in their name.")

    def _talk_about(self, submission: Submission) -> None:
        """Shows one screen, and returns once it is out of date."""
        best = self._classroom.row(submission)
        is_done = not report.with_verdict(best.found, UNKNOWN)
        row = best.found.rival if is_done and best.found.rival else best
        _tell(f"\n{'─' * report.WIDTH}\n{_screen(submission, row, best)}\n\n{COMMANDS}")
        while True:
            try:
                if self._obey(_ask(f"{len(self._waiting)} to go > "), submission, row):
                    return
            except BadInput as mistake:
                _tell(printable(str(mistake)))

    def _obey(self, typed: str, submission: Submission, row: Row[Grade]) -> bool:
        """Returns whether the screen has changed."""
        command, _, reason = typed.partition(":")
        verb, *words = command.lower().replace(",", " ").split() or [""]
        if verb in VERDICTS:
            self._decide(submission, row, VERDICTS[verb], _checks(row.found, words), reason.strip())
        elif verb == "see":
            for name in _checks(row.found, words) or report.with_verdict(row.found, FAIL):
                _tell(
                    f"{name}: {report.explanation(row.found, row.found.results[name]) or 'Passed.'}"
                )
            return False
        elif verb == "play":
            for obstacle in self._classroom.lend(submission, row, _play):
                _tell(printable(f"There is nothing to play: {obstacle}."))
            return False
        elif verb == "t":
            _tell("Type what it needs before the first move, a line at a time. A lone . ends that.")
            answers = list(iter(lambda: _ask("  > "), "."))
            self._change(
                submission, row, self._classroom.decision(submission, row)._replace(type=answers)
            )
            self._grade_again(submission, row)
        elif verb in ("u", "undo"):
            self._undo()
        elif verb in ("q", "quit"):
            raise EOFError
        elif not typed.strip():
            self._waiting.remove(submission)
        else:
            raise BadInput(COMMANDS.replace("\n", ".  "))
        return True

    def _decide(
        self, submission: Submission, row: Row[Grade], verdict: str, names: list[str], reason: str
    ) -> None:
        unknown = report.with_verdict(row.found, UNKNOWN)
        names = names or unknown
        if not names:
            raise BadInput("Nothing is left to decide. To change a result, add its number.")
        if not reason and not set(names) <= set(unknown):
            reason = _ask("Your reason, which the student will read > ").strip()
            if not reason:
                raise BadInput("Without a reason, nothing was changed.")
        earlier = self._classroom.decision(submission, row)
        checks = {**earlier.checks, **dict.fromkeys(names, verdict)}
        reasons = {**earlier.reasons, **dict.fromkeys(names, reason)}
        self._change(submission, row, earlier._replace(checks=checks, reasons=reasons))
        grade = self._classroom.row(submission).found
        if unknown and not grade.undecided:
            _tell(f"{_name(submission)} has {report.headline(grade)}.")
            self._waiting.remove(submission)

    def _change(self, submission: Submission, row: Row[Grade], decision: Decision) -> None:
        self._earlier.append((submission, row, self._classroom.decision(submission, row)))
        self._classroom.decide(submission, row, decision)

    def _undo(self) -> None:
        """Goes back to the student of the last decision."""
        if not self._earlier:
            _tell("There is nothing to undo.")
            return
        submission, row, decision = self._earlier.pop()
        had_other_answers = list(self._classroom.decision(submission, row).type) != list(
            decision.type
        )
        self._classroom.decide(submission, row, decision)
        if had_other_answers:
            self._grade_again(submission, row)
        self._waiting = [submission, *(each for each in self._waiting if each is not submission)]

    def _grade_again(self, submission: Submission, row: Row[Grade]) -> None:
        _tell("Grading it again…")
        self._classroom.grade(submission, never, again=row.found.work)


def _screen(submission: Submission, row: Row[Grade], best: Row[Grade]) -> str:
    """Every check, the cause of each doubt, and what the program printed there."""
    grade = row.found
    lines = [printable(f"{_name(submission)}, {row.own_name}: {report.headline(grade)}")]
    if row is not best:
        counts = f"It counts if it beats {best.own_name}, with {best.found.total(PASS):g} points."
        lines.append(printable(counts))
    for number, name in enumerate(report.with_points(grade), 1):
        result = grade.results[name]
        yours = " (yours)" if result.by_teacher else ""
        lines.append(
            f"{number:3} {report.SIGNS[result.verdict]:5}{name:15}{CHECKS[name].wording}{yours}"
        )
    unknown = report.with_verdict(grade, UNKNOWN)
    for why, names in report.by_cause(grade, unknown).items():
        lines.append(report.filled(f"{', '.join(names)}: {why}"))
    screens = [grade.results[name].printed for name in unknown] + [grade.last_screen]
    for printed in list(filter(None, screens))[:1] if unknown else []:
        lines += ["It printed:", indent(printed, "    ")]
    return "\n".join(lines)


def _checks(grade: Grade, words: list[str]) -> list[str]:
    """Each is given by its number on the screen, or by its name."""
    names = report.with_points(grade)
    known = {str(number): name for number, name in enumerate(names, 1)} | dict(zip(names, names))
    for word in words:
        if word not in known:
            raise BadInput(f"There is no check {quoted(word)}. Put a colon before a reason.")
    return [known[word] for word in words]


def _play(program: SourceProgram) -> None:
    """Passes lines between the teacher and the program, which stays behind the fence."""
    _tell("Press Enter after each move. A lone . stops the program.")
    try:
        with closing(program), closing(PlainRun(program)) as run:
            is_stopped = threading.Event()
            printer = threading.Thread(target=_print_from, args=(run, is_stopped))
            printer.start()
            try:
                while (line := input()) != "." and printer.is_alive():
                    run.type(line)
            finally:
                is_stopped.set()
                printer.join()
    except Fault as fault:
        _tell(printable(f"It cannot be played: {fault}."))


def _print_from(run: PlainRun, is_stopped: threading.Event) -> None:
    with suppress(Fault):  # it has passed a limit
        while not run.has_ended and not is_stopped.is_set():
            lines = COLOUR_CODES.sub("", run.read(0.05)).expandtabs().split("\n")
            print("\n".join(map(printable, lines)), end="", file=sys.stderr, flush=True)
    if not is_stopped.is_set():
        _tell("\nThe program has ended. Press Enter.")


def _name(submission: Submission) -> str:
    student = submission.work if submission.is_in_a_class else None
    return printable(student.name if student else submission.label)


def _ask(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    return input()


def _tell(text: str) -> None:
    print(text, file=sys.stderr)
