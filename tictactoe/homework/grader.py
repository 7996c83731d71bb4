"""Grades one program: runs each check, and adds up the results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from ..deadline import Stop, never
from . import Untestable
from .checks import CHECKS
from .console.judge import Failed, Undecided
from .running.conversation import REFUSED
from .running.process import Cancelled
from .running.program import SourceProgram
from .submissions import Row
from .work import OUT_OF_TIME, Work

PASS, FAIL, UNKNOWN = "pass", "fail", "unknown"
POINTS = {name: check.points for name, check in CHECKS.items()}
LIMIT = 120.0  # seconds for one program
# These take few games, so they are run first, and are decided even if the time runs out.
QUICK = ["starts", "taken-square", "out-of-range", "not-a-number"]


class Result(NamedTuple):
    verdict: str  # PASS, FAIL or UNKNOWN
    why: str = ""
    typed: Sequence[str] = ()  # the lines that show a failure, or a doubt
    printed: str = ""  # the end of what the program then printed
    replies: Sequence[str] = ()  # the squares that its computer took on the way
    by_teacher: bool = False


class Grade(NamedTuple):
    results: dict[str, Result]
    points: Mapping[str, float]  # what each check is worth
    notes: Sequence[str] = ()  # for the teacher
    throws_dice: bool = False
    missing_compiler: str = ""
    caveat: str = ""  # about how it was run
    last_screen: str = ""  # where we were lost, or else the end of a game
    work: str = ""  # a digest of what was graded
    rival: Row[Grade] | None = None  # another of the student's programs, which might earn more

    @classmethod
    def unknown(cls, why: str, points: Mapping[str, float] = POINTS) -> Grade:
        return cls(dict.fromkeys(listed(points), Result(UNKNOWN, _sentence(why))), points)

    def total(self, *verdicts: str) -> float:
        """The points of the checks that have one of these verdicts."""
        names = [name for name, result in self.results.items() if result.verdict in verdicts]
        return round(sum(self.points[name] for name in names), 6)

    @property
    def undecided(self) -> float:
        """The points that the student might still get."""
        most = (self.rival.found if self.rival else self).total(PASS, UNKNOWN)
        return round(most - self.total(PASS), 6)


def listed(points: Mapping[str, float]) -> list[str]:
    """`unbeaten` is slow, so it is run only when it has points."""
    return [name for name in POINTS if name != "unbeaten" or points[name]]


def best_grade(rows: list[Row[Grade]]) -> Row[Grade]:
    """Of a student's several programs the best counts, but another may yet turn out better."""
    best = max(rows, key=lambda row: (row.found.total(PASS), row.found.total(FAIL)))
    rival = max(rows, key=lambda row: row.found.total(PASS, UNKNOWN))
    if rival.found.total(PASS, UNKNOWN) > best.found.total(PASS, UNKNOWN):
        best.found = best.found._replace(rival=rival)
    return best


def grade_program(
    program: SourceProgram,
    typed: Sequence[str] = (),
    points: Mapping[str, float] = POINTS,
    should_stop: Stop = never,
) -> Grade:
    """`typed` are lines to type before its game starts. What is not done in time is unknown."""
    with closing(Work(program, typed, should_stop)) as work:
        found = {name: _result(name, work) for name in dict.fromkeys(QUICK + listed(points))}
    results = {name: found[name] for name in listed(points)}
    if program.was_refused:  # which may be why it went wrong
        for name, result in results.items():
            if result.verdict == FAIL and points[name]:
                results[name] = Result(UNKNOWN, f"{_sentence(REFUSED)} {result.why}")
    return Grade(
        results,
        points,
        work.notes,
        any(each.threw_dice for each in work.conversations),
        work.missing_compiler,
        program.caveat,
        work.last_screen,
    )


def _result(name: str, work: Work) -> Result:
    try:
        CHECKS[name].rule(work)
    except Failed as failure:
        screen = failure.screen
        typed, printed = (screen.typed, screen.last_lines()) if screen else ((), "")
        return Result(FAIL, failure.why, typed, printed, failure.computers_moves)
    except Undecided as doubt:
        screen = doubt.screen
        typed, printed = (screen.typed, screen.last_lines()) if screen else ((), doubt.printed)
        return Result(UNKNOWN, _sentence(doubt.why), typed, printed)
    except Untestable as obstacle:
        return Result(UNKNOWN, _sentence(str(obstacle)))
    except Cancelled:
        return Result(UNKNOWN, _sentence(OUT_OF_TIME))
    return Result(PASS)


def _sentence(clause: str) -> str:
    return f"We could not tell, because {clause}."
