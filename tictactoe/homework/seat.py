"""Somebody's program as an opponent to play against."""

from __future__ import annotations

import threading
from contextlib import closing
from random import Random

from ..deadline import Stop, never
from ..game import Board, History, Side
from ..play.seats import Seat, Turn
from ..validation import BadInput
from ..variants import variant_of
from . import Diverged, Fault
from .console.script import Script
from .console.understanding import Explorer, NotAGame
from .running import program_in, sources
from .running.conversation import Conversation
from .running.program import USUAL_TERMS, Terms
from .strength.bot_player import BotPlayer
from .strength.console_player import ConsolePlayer


def require_bots_can_play(start: Board) -> None:
    if not variant_of(start).bots_can_play:
        raise BadInput(f"a bot knows only the standard rules, so it cannot play {start.rules}")


class ProgramSeat(Seat):
    """It starts at its first move, and again after it is closed."""

    def __init__(self, path: str, terms: Terms = USUAL_TERMS, seed: int | None = None) -> None:
        self.path = path
        self._program = program_in(path, terms)
        self.name, self.caveat = self._program.name, self._program.caveat
        self._rng = Random(seed)
        self._conversation: Conversation | None = None
        self._scripts: dict[Side | None, Script] | None = (
            None  # once it is known to be a console game
        )
        self._busy = threading.Lock()

    @property
    def id(self) -> str:
        return f"bot {self.name}"

    def title(self, start: Board) -> str:
        return self.name

    def can_play(self, start: Board) -> bool:
        return variant_of(start).bots_can_play

    def move(self, turn: Turn, should_stop: Stop = never) -> int:
        """After an undo, it is taken through the game again from a fresh start."""
        history = turn.history
        with self._busy:
            if self._scripts is None:
                try:
                    return self._move_as_bot(history, should_stop)
                except Fault:
                    if not self._is_console_game(history, should_stop):
                        raise
            return self._move_as_console_game(history, should_stop)

    def close(self) -> None:
        with self._busy:
            self._hang_up()
            self._scripts = None
            self._program.close()

    def _move_as_bot(self, history: History, should_stop: Stop) -> int:
        conversation = self._conversation = self._conversation or Conversation(
            self._program, "bot", 0
        )
        conversation.should_stop = should_stop
        if len(history.moves) < 2:  # a new game, with new dice
            conversation.use_seed(self._rng.getrandbits(31))
        player = BotPlayer(conversation)
        return player.square_in(player.replies(history)[-1], history.board)

    def _is_console_game(self, history: History, should_stop: Stop) -> bool:
        text = sources.read_source(self.path)
        if len(history.board.shape.squares) != 9 or sources.is_surely_a_bot(self.path, text):
            return False
        self._hang_up()
        explorer = Explorer(self._console(0, should_stop))
        try:
            with closing(explorer.conversation):
                explorer.explore()
        except NotAGame:
            return False
        if explorer.crash and not explorer.scripts:
            raise explorer.conversation.fault(explorer.crash.last)
        self._scripts = {script.computer: script for script in reversed(explorer.scripts)}
        return True

    def _move_as_console_game(self, history: History, should_stop: Stop) -> int:
        script = (self._scripts or {}).get(history.board.to_move)
        if not script:
            raise Fault(f"we found no way to make it play {history.board.to_move}")
        self._hang_up()
        self._conversation = self._console(script.seed, should_stop)
        player, end = ConsolePlayer(self._conversation, script), len(history.moves)
        try:
            for turn in range(end % 2, end, 2):
                if player.answer(history.until(turn), is_last_try=False) != history.moves[turn]:
                    raise Diverged
            return player.answer(history, is_last_try=False)
        except Diverged:
            raise Fault("it would not have played this game, so it cannot take it up") from None

    def _console(self, seed: int, should_stop: Stop) -> Conversation:
        return Conversation(self._program, "console", seed, should_stop)

    def _hang_up(self) -> None:
        if self._conversation:
            self._conversation.close()
            self._conversation = None
