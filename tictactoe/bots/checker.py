"""Checks a program: finds out how to play it, and plays as many rounds as a verdict needs."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from ..deadline import Stop, never
from ..game import SIDES, Board, History, Side
from . import Fault, Untestable, sources
from .bot import BotSeat
from .console.seat import ConsoleSeat
from .console.understanding import NotAGame, Script, understand
from .conversation import Conversation
from .cores import CORES
from .finding import Finding
from .programs import Program, SourceProgram
from .referee import Seat
from .rounds import Rounds, SeatMaker


class Checker:
    def __init__(self, program: Program, typed: Sequence[str] = ()) -> None:
        """`typed` are lines to type into a console program before its game starts."""
        self._program, self._typed = program, typed
        self._should_stop: Stop = never
        self.moves_tried = 0  # so far, for whoever shows progress

    def run(self, should_stop: Stop = never) -> list[Finding]:
        """The findings as X and as O."""
        self._should_stop = should_stop
        with closing(self._program):
            if isinstance(self._program, SourceProgram):
                return self._check_file(self._program.path)
            return self._check_bot()

    def _check_file(self, path: str) -> list[Finding]:
        """A file that looks like a bot, but makes no move as one, may be a whole game."""
        text = sources.read_source(path)
        as_bot = None
        if sources.defines_bot(path, text) and not self._typed:
            as_bot = self._check_bot()
            if any(finding.answers for finding in as_bot):
                return as_bot
        try:
            return self._check_console()
        except NotAGame:
            findings = as_bot or self._check_bot()
        if sources.defines_computer(path, text) or sources.is_cs50(text):
            return findings
        if sources.has(sources.MINIMAX, text) and not any(each.answers for each in findings):
            doubt = "its minimax(board) may expect another board than CS50's"
            return [Finding(f.side, untested=f"{doubt}: {f.fault or f.untested}") for f in findings]
        return findings

    def _check_bot(self) -> list[Finding]:
        def seat(side: Side, number: int) -> Seat:
            return BotSeat(self._conversation("bot", number, loaded=number % 2 == 1))

        return self._play_rounds(SIDES, seat)

    def _check_console(self) -> list[Finding]:
        try:
            with CORES:
                scripts = understand(lambda seed: self._conversation("console", seed), self._typed)
        except Untestable as obstacle:
            return [Finding(side, untested=str(obstacle)) for side in SIDES]
        except Fault as fault:
            return [Finding(side, History.of(Board()), str(fault)) for side in SIDES]

        def seat(side: Side, number: int) -> Seat:
            script = scripts[side]
            conversation = self._conversation("console", script.seed + number, number % 2 == 1)
            return ConsoleSeat(conversation, script)

        played = {finding.side: finding for finding in self._play_rounds(list(scripts), seat)}
        return [_console_finding(side, played.get(side), scripts.get(side)) for side in SIDES]

    def _conversation(self, mode: str, seed: int, loaded: bool = False) -> Conversation:
        return Conversation(self._program, mode, seed + 1, self._should_stop, loaded)

    def _play_rounds(self, sides: Sequence[Side], seat: SeatMaker) -> list[Finding]:
        with ThreadPoolExecutor(len(sides)) as pool:
            return list(pool.map(lambda side: Rounds(seat, side, self._count_move).play(), sides))

    def _count_move(self) -> None:
        self.moves_tried += 1


def _console_finding(side: Side, finding: Finding | None, script: Script | None) -> Finding:
    if not finding or not script:
        order = "first" if side == SIDES[0] else "second"
        return Finding(side, untested=f"we found no way to make it move {order}")
    finding.understood = script.describe()
    return finding
