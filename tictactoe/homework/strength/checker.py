"""Checks a program: finds out how to play it, and plays as many rounds as a verdict needs."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from ...deadline import Stop, never
from ...game import SIDES, Board, History, O, Side, X
from .. import Fault, Untestable
from ..console.script import Script
from ..console.understanding import Explorer, NotAGame, variations
from ..running import sources
from ..running.conversation import REFUSED, Conversation
from ..running.limits import CORES
from ..running.process import Cancelled
from ..running.program import Program, SourceProgram
from .bot_player import BotPlayer
from .console_player import ConsolePlayer
from .finding import Finding
from .referee import Player
from .rounds import OUT_OF_TIME, Rounds

LIMIT = 600.0  # seconds for one program
ONLY_TWO_PLAYERS = (
    "we found a game for two people, and no computer player to beat. "
    "To see whether it keeps the rules, use `tictactoe grade`"
)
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
            if isinstance(self._program, SourceProgram):
                return self._with_caveats(self._check_file(self._program.path))
            return self._check_bot()

    def check_legality(self, should_stop: Stop) -> list[Finding]:
        """Plays a bot once through every game, to see whether it keeps the rules."""
        self._should_stop = should_stop
        with closing(self._program):
            rounds = [Rounds(self._bot_player, side, self._count_move) for side in SIDES]
            return self._with_caveats([each.play_one() for each in rounds])

    def _with_caveats(self, findings: list[Finding]) -> list[Finding]:
        """A program may have lost only because the fence kept it from its files."""
        for finding in findings:
            finding.caveat = self._program.caveat
            if self._program.was_refused and finding.game:
                finding.game, finding.fault, finding.untested = None, None, Untestable(REFUSED)
        return findings

    def _check_file(self, path: str) -> list[Finding]:
        """A file that looks like a bot, but makes no move as one, may be a whole game."""
        text = sources.read_source(path)
        as_bot = None
        if sources.defines_bot(path, text) and not self._typed:
            as_bot = self._check_bot()
            if any(finding.answers for finding in as_bot):
                return as_bot
        try:
            as_game = self._check_console()
            is_followed = any(finding.verdict != "untested" for finding in as_game)
            if as_bot and not is_followed and sources.is_surely_a_bot(path, text):
                return [each if each.untested else game for each, game in zip(as_bot, as_game)]
            return as_game
        except NotAGame:
            findings = as_bot or self._check_bot()
        if sources.defines_computer(path, text) or sources.is_cs50(text):
            return findings
        if sources.has(sources.MINIMAX, text) and not any(each.answers for each in findings):
            doubt = "its minimax(board) may expect another board than CS50's"
            return [
                Finding(f.side, untested=Untestable(f"{doubt}: {f.fault or f.untested}"))
                for f in findings
            ]
        return findings

    def _check_bot(self) -> list[Finding]:
        def play(side: Side) -> Finding:
            return Rounds(self._bot_player, side, self._count_move).play()

        with ThreadPoolExecutor(len(SIDES)) as pool:
            return list(pool.map(play, SIDES))

    def _bot_player(self, side: Side, number: int) -> Player:
        return BotPlayer(self._conversation("bot", number + 1, loaded=number % 2 == 1))

    def _check_console(self) -> list[Finding]:
        explorer = Explorer(self._conversation("console", 0))
        try:
            with CORES, closing(explorer.conversation):
                explorer.explore(self._typed)
        except Cancelled:
            return untested(Untestable(OUT_OF_TIME))
        except Untestable as obstacle:
            return untested(obstacle)
        except Fault as fault:
            return [Finding(side, History.of(Board()), str(fault)) for side in SIDES]
        scripts = {script.computer: script for script in reversed(explorer.scripts)}
        if not scripts and not explorer.crash:
            return untested(Untestable(NOT_FOLLOWED, explorer.furthest.ending()))
        if list(scripts) == [None] and not explorer.crash:
            return untested(Untestable(ONLY_TWO_PLAYERS))
        with ThreadPoolExecutor(len(SIDES)) as pool:
            findings = list(
                pool.map(lambda side: self._play_console(side, scripts.get(side)), SIDES)
            )
        if explorer.crash and len(scripts.keys() - {None}) < len(SIDES):
            side: Side = X if O in scripts else O  # as which it broke at its first reply
            fault_text = str(explorer.conversation.fault(explorer.crash.last))
            findings[SIDES.index(side)] = Finding(side, History.of(Board()), fault_text)
        return findings

    def _play_console(self, side: Side, script: Script | None) -> Finding:
        """A loss counts only if no other answer to its questions makes it unbeaten."""
        if not script:
            order = "first" if side == X else "second"
            return Finding(side, untested=Untestable(f"we found no way to make it move {order}"))
        finding = self._play_script(script)
        if finding.verdict == "loses" and not self._typed:
            others = []
            conversation = self._conversation("console", script.seed)
            with CORES, closing(conversation), suppress(Cancelled):
                others = variations(conversation, script)
            for other in map(self._play_script, others):
                if other.verdict == "unbeaten" and other.answers and not other.is_cut_short:
                    return other
        return finding

    def _play_script(self, script: Script) -> Finding:
        def player(side: Side, number: int) -> Player:
            seed, loaded = script.seed + number, number % 2 == 1
            return ConsolePlayer(self._conversation("console", seed, loaded), script)

        assert script.computer
        finding = Rounds(player, script.computer, self._count_move).play()
        finding.understood = script.describe()
        return finding

    def _conversation(self, mode: str, seed: int, loaded: bool = False) -> Conversation:
        return Conversation(self._program, mode, seed, self._should_stop, loaded)

    def _count_move(self) -> None:
        self.moves_tried += 1


def untested(obstacle: Untestable) -> list[Finding]:
    return [Finding(side, untested=obstacle) for side in SIDES]
