"""Grades one program: finds its modes, runs the checks in each, and adds up the results."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from ..deadline import Stop, never
from ..game import X, other
from . import Failed, Fault, MissingCompiler, Undecided, Untestable
from .checks import CHECKS, Mode
from .console import questions
from .console.understanding import Explorer, NotAGame
from .running import program_in, sources
from .running.conversation import REFUSED, Conversation
from .running.process import Cancelled
from .running.program import SourceProgram
from .strength.checker import Checker
from .strength.finding import Finding
from .submissions import Row

PASS, FAIL, UNKNOWN = "pass", "fail", "unknown"
# Every check in the order of the report, with the points that it is worth unless a teacher says.
POINTS: dict[str, float] = {
    "starts": 1, "shows-board": 1, "taken-square": 1, "out-of-range": 1, "not-a-number": 1,
    "sees-wins": 1, "names-winner": 1, "sees-draw": 1,
    "asks-side": 0, "computer-plays": 0, "computer-class": 0, "unbeaten": 0,
}  # fmt: skip
LIMIT = 120.0  # seconds for one program
OUT_OF_TIME = "the time limit was reached first"
ADVICE = "If it asks something first that we could not answer, give the answers with --type."
MENTIONS_A_COMPUTER = r"(?i)computer|minimax|\bai\b|\bbot\b|\bcpu\b|rand"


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


class Grader:
    def __init__(
        self,
        program: SourceProgram,
        typed: Sequence[str] = (),
        points: Mapping[str, float] = POINTS,
    ) -> None:
        """`typed` are lines to type into the program before its game starts."""
        self._program, self._typed, self._points = program, typed, points
        self._results: dict[str, Result] = {}
        self._why_not_reached = OUT_OF_TIME
        self._notes: list[str] = []
        self._missing_compiler = self._last_screen = ""
        self._should_stop: Stop = never

    def run(self, should_stop: Stop = never) -> Grade:
        """Once `should_stop` says so, the checks that are left are unknown."""
        self._should_stop = should_stop
        conversation = Conversation(self._program, "console", 0, should_stop)
        with closing(self._program), closing(conversation):
            self._judge("starts", lambda: self._start_and_play(conversation))
        self._judge("computer-class", self._has_a_computer_class)
        if self._points["unbeaten"]:
            self._judge("unbeaten", self._is_unbeaten)
        not_reached = Result(UNKNOWN, _sentence(self._why_not_reached))
        results = {name: self._results.get(name, not_reached) for name in listed(self._points)}
        if self._program.was_refused:  # which may be why it went wrong
            for name, result in results.items():
                if result.verdict == FAIL and self._points[name]:
                    results[name] = Result(UNKNOWN, f"{_sentence(REFUSED)} {result.why}")
        dice, caveat = conversation.threw_dice, self._program.caveat
        return Grade(
            results,
            self._points,
            self._notes,
            dice,
            self._missing_compiler,
            caveat,
            self._last_screen,
        )

    def _judge(self, name: str, check: Callable[[], None]) -> None:
        """A check may run in several modes. A failure in any outranks a doubt, and that a pass."""
        try:
            check()
            result = Result(PASS)
        except Failed as failure:
            result = Result(FAIL, failure.why, failure.typed, failure.printed, failure.replies)
        except Undecided as doubt:
            result = Result(UNKNOWN, _sentence(doubt.why), doubt.typed, doubt.printed)
        except Untestable as obstacle:
            result = Result(UNKNOWN, _sentence(str(obstacle)))
        except Cancelled:
            result = Result(UNKNOWN, _sentence(OUT_OF_TIME))
        earlier = self._results.get(name, result)
        self._results[name] = min(
            earlier, result, key=lambda each: [FAIL, UNKNOWN, PASS].index(each.verdict)
        )

    def _start_and_play(self, conversation: Conversation) -> None:
        """This is the check `starts`. If the game does start, all the others follow from here."""
        explorer = Explorer(conversation, weakest=True)
        self._explore(explorer)
        self._judge("asks-side", lambda: self._asks_for_a_side(explorer))
        self._judge("computer-plays", lambda: self._has_a_computer(explorer))
        surveyed = set()
        for script in explorer.scripts:
            self._notes.append(script.describe())
            mode = Mode(conversation, script, is_brief=script.computer in surveyed)
            surveyed.add(script.computer)
            for name, check in CHECKS.items():
                if self._results.get(name, Result(PASS)).verdict != FAIL:
                    self._judge(name, partial(self._check_mode, check, mode))
            self._last_screen = mode.last_screen or self._last_screen

    def _check_mode(self, check: Callable[[Mode], None], mode: Mode) -> None:
        try:
            check(mode)
        finally:
            if mode.has_varied:  # so what we saw may not be one game
                raise Undecided("it plays differently each time, by dice that we cannot supply")

    def _explore(self, explorer: Explorer) -> None:
        try:
            explorer.explore(self._typed)
        except NotAGame:
            self._why_not_reached = "the program does not start a game"
            has_a_window = any(map(sources.has_a_window, self._sources().values()))
            if explorer.may_need_arguments() or has_a_window:
                raise Undecided(
                    "it ends without asking for a move, and may not be a console game"
                ) from None
            if sources.reads_input_in_c("\n".join(self._sources().values())):
                raise Undecided(
                    "it ends without asking for a move here. Perhaps main never calls the game, "
                    "or a variable has no first value, which works on some machines"
                ) from None
            raise Failed(
                "It should ask for a move. Instead, it ended without asking for anything."
            ) from None
        except Untestable as obstacle:
            self._why_not_reached = str(obstacle)
            self._missing_compiler = str(obstacle) if isinstance(obstacle, MissingCompiler) else ""
            raise
        except Fault as fault:
            self._why_not_reached = "the program does not start"
            raise Failed(f"It should start, and ask for a move. Instead, {fault}.") from None
        if explorer.crash:
            self._judge("shows-board", lambda: self._fail_at_first_move(explorer))
        if explorer.scripts:
            return
        if explorer.crash:
            self._why_not_reached = "the game does not get past its first move"
            return
        self._why_not_reached = "we could not work out how to play this game"
        self._notes.append(f"{ADVICE} {explorer.furthest.ending()}")
        self._last_screen = explorer.furthest.last_lines()
        if not questions.asks_for_a_move([explorer.furthest.prompt]):
            raise Undecided(self._why_not_reached)

    def _fail_at_first_move(self, explorer: Explorer) -> None:
        crash = explorer.crash
        assert crash
        fault = explorer.conversation.fault(crash.last)
        why = f"A legal first move should be made and shown. Instead, {fault}."
        raise Failed(why, crash.typed, crash.last_lines())

    def _asks_for_a_side(self, explorer: Explorer) -> None:
        marks: dict[object, set[str]] = {}  # of the user, for each seed and number of players
        for script in explorer.scripts:
            side = other(script.computer) if script.computer else X
            marks.setdefault((script.seed, not script.computer), set()).add(
                script.reading.mark(side)
            )
        if any(len(each) > 1 for each in marks.values()):
            return
        if not explorer.scripts or not _asks_only_for_names(explorer):
            raise Undecided("none of the answers that we tried chose a side")
        raise Failed("It should let the user choose X or O. Instead, it never asks.")

    def _has_a_computer(self, explorer: Explorer) -> None:
        if explorer.crash:
            raise Undecided("it breaks at a first move")
        if any(script.computer for script in explorer.scripts):
            return
        is_mentioned = any(
            sources.has(MENTIONS_A_COMPUTER, text) for text in self._sources().values()
        )
        if not explorer.scripts or (
            is_mentioned and (explorer.may_need_arguments() or not _asks_only_for_names(explorer))
        ):
            raise Undecided("we found no way to play against a computer")
        raise Failed("It should have a computer player. Instead, it is only for two people.")

    def _has_a_computer_class(self) -> None:
        texts = self._sources()
        paths = [path for path, text in texts.items() if sources.defines_computer(path, text)]
        if not paths and any(
            sources.has(r"\b(class|struct)\s+Computer\b", text) for text in texts.values()
        ):
            raise Undecided("it has a class Computer, which we cannot call")
        if not paths:
            raise Failed("It should have a class Computer. Instead, there is none.")
        checker = Checker(program_in(paths[0], self._program.terms))
        _judge_findings(checker.check_legality(self._should_stop), "play legally", allow_loss=True)

    def _is_unbeaten(self) -> None:
        findings = Checker(self._program, self._typed).run(self._should_stop)
        played = [finding for finding in findings if finding.verdict != "untested"]
        _judge_findings(played or findings, "never lose", allow_loss=False)

    def _sources(self) -> dict[str, str]:
        """The program first, and then the files that it may use."""
        path = self._program.path
        return {each: sources.read_source(each) for each in sources.files_used_by(path)}


def _judge_findings(findings: list[Finding], duty: str, allow_loss: bool) -> None:
    for finding in findings:
        moves = " ".join(map(str, finding.game.moves)) if finding.game else ""
        player = f"The computer should {duty}. Instead, as {finding.side}"
        if finding.fault:
            raise Failed(
                f"{player}, {finding.fault}" + (f", after the moves {moves}." if moves else ".")
            )
        if finding.game and not allow_loss:
            raise Failed(
                f"{player}, it loses the game {moves}. Squares run from 1 to 9, row by row."
            )
    for finding in findings:
        if finding.untested or finding.is_cut_short:
            raise Undecided(finding.untested.cause if finding.untested else OUT_OF_TIME)


def _asks_only_for_names(explorer: Explorer) -> bool:
    return all(
        answer in questions.NAMES for script in explorer.scripts for answer in script.answers
    )


def _sentence(clause: str) -> str:
    return f"We could not tell, because {clause}."
