"""Whoever answers a person's moves: one of our levels, or somebody's bot."""

from __future__ import annotations

from random import Random
from typing import Protocol

from .computer import Computer
from .deadline import Stop
from .game import SIDES, History


class Opponent(Protocol):
    name: str

    def move(self, history: History, should_stop: Stop) -> int: ...

    def close(self) -> None: ...


class LevelOpponent:
    """A `Computer` that plays whichever side is to move."""

    def __init__(self, name: str, seconds: float, rng: Random | None) -> None:
        self.name = name
        self._seconds = seconds
        self._rng = rng

    def move(self, history: History, should_stop: Stop) -> int:
        side = SIDES.index(history.board.to_move)
        computer = Computer(side, self.name, seconds=self._seconds, rng=self._rng)
        return computer.play(history.board, should_stop=should_stop)

    def close(self) -> None:
        """It has no process to end."""
