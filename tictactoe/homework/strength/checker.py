"""Checks a program: finds out how to play it, and plays as many rounds as a verdict needs."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from ...deadline import Stop, never
from ...game import SIDES, Board, History, O, Side, X
from .. import Fault, Untestable
from ..bot import BotGame
from ..console import witness
from ..console.learn.explorer import Explorer
from ..console.learn.profile import GameProfile
from ..console.play.game import ConsoleGame
from ..console.terminal import Terminal
from ..recognise import console_game_in
from ..running import clocks, sources
from ..running.conversation import REFUSED, Conversation
from ..running.limits import CORES
from ..running.process import Cancelled
from ..running.program import Program, SourceProgram
from ..walk import Event, Game
from .finding import Finding
from .rounds import OUT_OF_TIME, Rounds

LIMIT = 600.0  # seconds for one program
ONLY_TWO_PLAYERS = (
    "we found a game for two people, and no computer player to beat. "
    "To see whether it keeps the rules, use `tictactoe grade`"
)
UNCONFIRMED = "the time limit was reached before its crash could be confirmed"
NOT_FOLLOWED = (
    "we could not follow its game. If it asks something first, give the answers with --type. "
    "Otherwise wrap its computer player in a `class Computer`."
)


class Checker:
    def __init__(self, program: Program, typed: Sequence[str] = ()) -> None:
        """`typed` are lines to type into a console program before its game starts."""
        self._program, self._typed = program, typed
        self._should_stop: Stop = never
        self.moves_tried = 0  # so far, for whoever shows progress

    def run(self, should_stop: Stop = never) -> list[Finding]:
        """The findings as X and as O. Once `should_stop` says so, they hold what is known."""
        self._should_stop = should_stop
        with closing(self._program):
            return self._with_caveats(self._check())

    def check_legality(self, should_stop: Stop) -> list[Finding]:
        """Plays a bot once through every game, to see whether it keeps the rules."""
        self._should_stop = should_stop
        with closing(self._program):
            rounds = [Rounds(self._bot_game, side, self._count_move) for side in SIDES]
            return self._with_caveats([self._repeated(each.play_one()) for each in rounds])

    def _repeated(self, finding: Finding) -> Finding:
        """A bot's fault counts only if it happens in a new process too."""
        if finding.fault and finding.game and self._program.was_reloaded:
            game = self._bot_game(finding.side, 0)
            with closing(game.conversation), suppress(Fault, Cancelled):
                if game.reply_to(finding.game).event == Event.BREAKS:
                    return finding
            return Finding(finding.side, untested=Untestable("it did not repeat a fault"))
        return finding

    def _witnessed(self, finding: Finding) -> Finding:
        """A console game's crash counts only if it happens in a plain run too."""
        try:
            if finding.screen and finding.screen.last.kind in witness.CRASHES:
                witness.confirm_plainly(self._program, finding.screen, self._should_stop)
        except Untestable as obstacle:
            return Finding(finding.side, untested=obstacle)
        except Cancelled:
            return Finding(finding.side, untested=Untestable(UNCONFIRMED))
        return finding

    def _with_caveats(self, findings: list[Finding]) -> list[Finding]:
        """A program may have lost only because the fence kept it from its files."""
        for finding in findings:
            finding.caveat = self._program.caveat
            if finding.proven and isinstance(self._program, SourceProgram):
                finding.reads_the_clock = clocks.may_play_by_the_clock(self._program.path)
            if self._program.was_refused and finding.game:
                finding.game, finding.fault, finding.untested = None, None, Untestable(REFUSED)
        return findings

    def _check(self) -> list[Finding]:
        try:
            with CORES:
                explorer = console_game_in(self._program, self._typed, self._should_stop)
        except Cancelled:
            return untested(Untestable(OUT_OF_TIME))
        except Untestable as obstacle:
            return untested(obstacle)
        except Fault as fault:
            return [Finding(side, History.of(Board()), str(fault)) for side in SIDES]
        return self._check_console(explorer) if explorer else self._check_bot()

    def _check_bot(self) -> list[Finding]:
        def play(side: Side) -> Finding:
            return Rounds(self._bot_game, side, self._count_move).play()

        with ThreadPoolExecutor(len(SIDES)) as pool:
            findings = list(pool.map(play, SIDES))
        has_moved = any(finding.answers for finding in findings)
        if has_moved or not sources.has_a_minimax_of_its_own(self._program.source):
            return findings
        doubt = "its minimax(board) may expect another board than CS50's"
        return [
            Finding(each.side, untested=Untestable(f"{doubt}: {each.fault or each.untested}"))
            for each in findings
        ]

    def _bot_game(self, side: Side, number: int) -> BotGame:
        return BotGame(self._conversation("bot", number + 1, loaded=number % 2 == 1), side)

    def _check_console(self, explorer: Explorer) -> list[Finding]:
        profiles, crash = explorer.computers, explorer.crash
        if not profiles and not crash and explorer.profiles:
            return untested(Untestable(ONLY_TWO_PLAYERS))
        if not profiles and not crash:
            return untested(Untestable(NOT_FOLLOWED, explorer.furthest.ending()))
        with ThreadPoolExecutor(len(SIDES)) as pool:
            findings = list(pool.map(self._play_console, SIDES, map(profiles.get, SIDES)))
        if crash and len(profiles) < len(SIDES):
            side: Side = X if O in profiles else O  # as which it broke at its first reply
            fault = str(explorer.terminal.fault(crash))
            findings[SIDES.index(side)] = Finding(side, History.of(Board()), fault, crash)
        return list(map(self._witnessed, findings))

    def _play_console(self, side: Side, profile: GameProfile | None) -> Finding:
        """A loss counts only if no other answer to its questions makes it unbeaten."""
        if not profile:
            order = "first" if side == X else "second"
            return Finding(side, untested=Untestable(f"we found no way to make it move {order}"))
        finding = self._play_profile(profile)
        if finding.verdict == "loses" and not self._typed:
            others = []
            conversation = self._conversation("console", profile.start.seed)
            with CORES, closing(conversation), suppress(Cancelled):
                others = Explorer(Terminal(conversation)).other_levels(profile)
            for other in map(self._play_profile, others):
                if other.verdict == "unbeaten" and other.answers and not other.is_cut_short:
                    return other
        return finding

    def _play_profile(self, profile: GameProfile) -> Finding:
        def game(side: Side, number: int) -> Game:
            conversation = self._conversation("console", profile.start.seed, loaded=number % 2 == 1)
            return ConsoleGame(conversation, profile, dice=number)

        assert profile.computer
        finding = Rounds(game, profile.computer, self._count_move).play()
        finding.understood = profile.describe()
        return finding

    def _conversation(self, mode: str, seed: int, loaded: bool = False) -> Conversation:
        return Conversation(self._program, mode, seed, self._should_stop, loaded)

    def _count_move(self) -> None:
        self.moves_tried += 1


def untested(obstacle: Untestable) -> list[Finding]:
    return [Finding(side, untested=obstacle) for side in SIDES]
