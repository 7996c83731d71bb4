"""Grades one program: runs each check, and adds up the results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from ..deadline import Stop, never
from . import Fault, MissingCompiler
from .checks import CHECKS
from .console.judge import Failed, Undecided
from .console.terminal import LINES_OF_A_GAME, Screen
from .running.conversation import REFUSED
from .running.process import Cancelled
from .running.program import SourceProgram
from .running.python import PythonProgram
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
    game: str = ""  # all that it printed, with those lines
    computers_moves: Sequence[str] = ()  # the squares that its computer took on the way
    by_teacher: bool = False  # in which case `why` is their reason, if they gave one

    def shown_by(self, screen: Screen | None) -> Result:
        if not screen:
            return self
        printed, game = screen.last_lines(), screen.last_lines(LINES_OF_A_GAME)
        return self._replace(typed=screen.typed, printed=printed, game=game)


class Grade(NamedTuple):
    results: dict[str, Result]
    points: Mapping[str, float]  # what each check is worth
    notes: Sequence[str] = ()  # for the teacher
    throws_dice: bool = False
    missing_compiler: str = ""
    is_lasting: bool = True  # False if it could not be started, perhaps for want of a library
    is_a_game: bool = True  # False if it ended without asking for anything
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
    rows = [row for row in rows if row.found.is_a_game] or rows
    best = max(rows, key=lambda row: (row.found.total(PASS), row.found.total(FAIL)))
    rival = max(rows, key=lambda row: row.found.total(PASS, UNKNOWN))
    if rival.found.total(PASS, UNKNOWN) > best.found.total(PASS, UNKNOWN):
        return replace(best, found=best.found._replace(rival=rival))
    return best


def grade_program(
    program: SourceProgram,
    typed: Sequence[str] = (),
    points: Mapping[str, float] = POINTS,
    should_stop: Stop = never,
) -> Grade:
    """`typed` are lines to type before its game starts. What is not done in time is unknown."""
    program.may_reload = True
    work, found = _run_checks(program, typed, points, should_stop)
    if program.was_reloaded and not work.is_steady and isinstance(program, PythonProgram):
        program.may_reload = program.was_reloaded = False  # a library may remember the last game
        work, found = _run_checks(program, typed, points, should_stop)
    results = {name: found[name] for name in listed(points)}
    if program.was_refused:  # which may be why it went wrong
        for name, result in results.items():
            if result.verdict == FAIL and points[name]:
                results[name] = result._replace(
                    verdict=UNKNOWN, why=f"{_sentence(REFUSED)} {result.why}"
                )
    return Grade(
        results,
        points,
        work.notes,
        throws_dice=any(each.threw_dice for each in work.conversations),
        missing_compiler=str(work.obstacle) if isinstance(work.obstacle, MissingCompiler) else "",
        is_lasting=not work.obstacle,
        is_a_game=work.is_a_game or results["starts"].verdict != FAIL,
        caveat=program.caveat,
        last_screen=work.last_screen,
    )


def _run_checks(
    program: SourceProgram, typed: Sequence[str], points: Mapping[str, float], should_stop: Stop
) -> tuple[Work, dict[str, Result]]:
    with closing(Work(program, typed, should_stop)) as work:
        return work, {name: _result(name, work) for name in dict.fromkeys(QUICK + listed(points))}


def _result(name: str, work: Work) -> Result:
    screen = None
    try:
        try:
            CHECKS[name].rule(work)
        except Failed as failure:
            screen = failure.screen
            if screen:
                work.confirm(screen)
            return Result(FAIL, failure.why, computers_moves=failure.computers_moves).shown_by(
                screen
            )
    except Undecided as doubt:
        return Result(UNKNOWN, _sentence(doubt.why), printed=doubt.printed).shown_by(doubt.screen)
    except Fault as obstacle:
        return Result(UNKNOWN, _sentence(str(obstacle)), printed=work.last_screen).shown_by(screen)
    except Cancelled:
        return Result(UNKNOWN, _sentence(OUT_OF_TIME)).shown_by(screen)
    return Result(PASS)


def _sentence(clause: str) -> str:
    return f"We could not tell, because {clause}."
