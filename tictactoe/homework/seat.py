"""Somebody's program as an opponent to play against."""

from __future__ import annotations

import threading
from contextlib import closing, suppress
from random import Random

from ..deadline import Stop, never
from ..game import PLAIN, Board, History
from ..play.seats import Seat, Turn
from ..validation import BadInput
from ..variants import variant_of
from . import Diverged, Fault
from .bot import BotGame
from .console.learn.explorer import Explorer
from .console.play.game import ConsoleGame
from .recognise import console_game_in
from .running import program_in
from .running.conversation import Conversation
from .running.program import USUAL_OPTIONS, RunOptions
from .strength.referee import require_a_reply


def require_bots_can_play(start: Board) -> None:
    if not variant_of(start).bots_can_play:
        raise BadInput(f"a bot knows only the standard rules, so it cannot play {start.rules}")


class ProgramSeat(Seat):
    """It starts at its first move, and again after it is closed."""

    def __init__(
        self, path: str, options: RunOptions = USUAL_OPTIONS, seed: int | None = None
    ) -> None:
        self.path = path
        self._program = program_in(path, options)
        self.name, self.caveat = self._program.name, self._program.caveat
        self._rng = Random(seed)
        self._as_bot = Conversation(self._program, "bot", 0)
        self._is_recognised = False
        self._console_game: Explorer | None = None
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
            if len(history.board.shape.squares) > len(PLAIN.squares):
                return self._move_as_bot(history, should_stop)
            if not self._is_recognised:
                self._console_game = console_game_in(self._program, (), should_stop)
                self._is_recognised = True
            if self._console_game:
                return self._move_as_console_game(self._console_game, history, should_stop)
            return self._move_as_bot(history, should_stop)

    def close(self) -> None:
        with self._busy:
            self._as_bot.close()
            self._program.close()
            self._is_recognised = False

    def _move_as_bot(self, history: History, should_stop: Stop) -> int:
        self._as_bot.should_stop = should_stop
        if len(history.moves) < 2:  # a new game, with new dice
            self._as_bot.use_seed(self._rng.getrandbits(31))
        result = BotGame(self._as_bot, history.board.to_move).reply_to(history)
        require_a_reply(self._as_bot, history, result)
        return result.history.moves[-1]

    def _move_as_console_game(self, explorer: Explorer, history: History, should_stop: Stop) -> int:
        profile, moves = explorer.computers.get(history.board.to_move), history.moves
        if not profile and explorer.crash:
            raise explorer.terminal.conversation.fault(explorer.crash.last)
        if not profile:
            raise Fault(f"we found no way to make it play {history.board.to_move}")
        conversation = Conversation(self._program, "console", profile.start.seed, should_stop)
        with closing(conversation), suppress(Diverged):
            game = ConsoleGame(conversation, profile)
            result = game.start()
            for turn in range(len(result.history.moves), len(moves), 2):
                if result.history.moves != moves[:turn]:
                    raise Diverged
                result = game.play(result, moves[turn], is_last_try=True)
                require_a_reply(conversation, history.until(turn + 1), result)
            if len(result.history.moves) > len(moves):
                return result.history.moves[len(moves)]
        raise Fault("it would not have played this game, so it cannot take it up")
