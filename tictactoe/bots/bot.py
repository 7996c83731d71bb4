"""Somebody's bot, asked for moves and trusted with nothing."""

from __future__ import annotations

import os
import re
import threading
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..deadline import Stop, never
from ..game import Board, History, O, X
from ..notation.drawing import one_line
from . import Fault
from .languages import LANGUAGES, Launch, language, source
from .process import Process

LIMIT = 60.0  # seconds a move
# An adapter reports a hang itself, with its line. We step in this much later if it cannot.
GRACE, STARTING_GRACE = 1.0, 10.0


@lru_cache(maxsize=1024)
def _request(board: Board) -> str:
    return f"{(X, O).index(board.to_move)} {one_line(board)}"


@lru_cache(maxsize=1024)
def _legal_answers(board: Board) -> dict[str, int]:
    return {str(square): square for square in board.legal_moves()}


class BotProcess:
    """Starts on the first question, and again after a fault. Close it when done."""

    def __init__(self, path: str, seconds: float | None = None, seed: int | None = None) -> None:
        if not os.path.isfile(path):
            raise ValueError(f"there is no file {path}")
        kind = language(path)
        if not kind:
            raise ValueError(f"{path} is not a bot: its name must end in {' or '.join(LANGUAGES)}")
        self.name = os.path.basename(path)
        self._path, self._language = os.path.abspath(path), kind
        self._seconds, self._seed = seconds or LIMIT, seed
        self._launch: Launch | None = None
        self._process: Process | None = None
        self._game: History | None = None  # the one that its present instance has been playing
        self._side = ""  # the one that its present instance was made for
        self._busy = threading.Lock()

    def move(self, game: History, should_stop: Stop = never) -> int:
        """Its next move. A game that it has not been following is replayed to a new instance."""
        with self._busy:
            turn = len(game.moves)
            following = self._process and self._game == game.until(turn - 1)
            for number in [turn] if following else range(turn % 2, turn + 1, 2):
                square = self.ask(game.boards[number], number < 2, should_stop)
            self._game = game.play(square)
            return square

    def ask(self, board: Board, new: bool, should_stop: Stop) -> int:
        """Its move on this board, from a new instance if `new`. Raises Fault or Cancelled."""
        return next(self.ask_along([board], [], new, should_stop))

    def ask_along(
        self, boards: Sequence[Board], expected: Sequence[int], new: bool, should_stop: Stop
    ) -> Iterator[int]:
        """Its moves on these boards, each asked only if it made the expected move on the last.

        All are sent now, so the bot can be thinking while the caller does other work.
        """
        new = new or not self._process or self._side != boards[0].to_move
        conditions, self._side = ["new" if new else "any", *expected], boards[0].to_move
        process = self._process or self._start(should_stop)
        process.write("".join(f"{c} {_request(board)}\n" for c, board in zip(conditions, boards)))
        return (self._answer(process, board, should_stop) for board in boards)

    def close(self) -> None:
        with self._busy:
            self._stop()
            if self._launch:
                self._launch.close()
                self._launch = None

    def _start(self, should_stop: Stop) -> Process:
        try:
            self._launch = self._launch or self._language.launch(
                self._path, self._seconds, self._seed, should_stop
            )
            self._process = Process(self._launch.command, os.path.dirname(self._path))
        except OSError as error:
            raise Fault(f"it could not be started: {error.strerror}") from None
        try:
            self._reply(self._process, "ready", STARTING_GRACE, should_stop)
        except BaseException:
            self._stop()
            raise
        return self._process

    def _answer(self, process: Process, board: Board, should_stop: Stop) -> int:
        try:
            return self._legal(board, *self._reply(process, "move", GRACE, should_stop))
        except BaseException:
            self._stop()
            raise

    def _stop(self) -> int:
        process, self._process = self._process, None
        return process.close() if process else 0

    def _reply(self, process: Process, kind: str, grace: float, stop: Stop) -> tuple[str, str]:
        deadline = time.monotonic() + self._seconds + grace
        try:
            while (line := process.read(deadline, stop)) is not None:
                word, value, where, *_ = *line.split("\t"), "", ""
                if word == "@fault":
                    raise self._fault(value, where)
                if word == f"@{kind}":
                    return value, where
        except TimeoutError:
            raise self._fault(f"it took over {self._seconds:g} s") from None
        raise self._fault(f"its process ended, with exit status {self._stop()}")

    def _legal(self, board: Board, answer: str, where: str) -> int:
        legal, squares = _legal_answers(board), board.shape.squares
        if answer in legal:
            return legal[answer]
        square = int(answer) if re.fullmatch(r"-?[0-9]{1,9}", answer) else -1
        wrong = "which is taken" if square in squares else f"not a square from 1 to {squares[-1]}"
        if str(square + 1) in legal:
            wrong += f". Did it mean {square + 1}? Here squares count from 1"
        raise self._fault(f"it returned {answer[:24]}, {wrong}", where)

    def _fault(self, cause: str, where: str = "") -> Fault:
        text = source(self._path)
        entry = re.search(self._language.entry, text, re.MULTILINE)
        if not where and entry:
            where = f"{self.name}, line {text.count(chr(10), 0, entry.start()) + 1}"
        message = f"{cause} ({where or self.name})"
        return Fault("".join(char if char.isprintable() else "?" for char in message))
