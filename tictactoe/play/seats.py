"""Who plays. A game has two seats, each taken by a person, a level or somebody's program."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ..computer import Computer
from ..deadline import MOVE_SECONDS, Stop
from ..game import SIDES, Board, History
from ..language import gettext as _
from ..notation.text import printable
from ..storage.scores import TWO_PLAYERS
from ..variants import variant_of

LONGEST_NAME = 30


def tidy_name(typed: str) -> str:
    return printable(" ".join(typed.split()))[:LONGEST_NAME].strip()


class CannotMove(Exception):
    """A seat has failed to make a legal move. The message says why."""


class Turn(NamedTuple):
    """What a seat is given when it is asked for a move."""

    history: History
    rng: Random | None = None
    seconds: float = MOVE_SECONDS


class Seat:
    """What every seat can be asked."""

    is_person = False  # a person clicks or types, and is never asked to `move`
    caveat = ""  # for the user, about how it is run

    @property
    def id(self) -> str:
        """What files and scores call it."""
        raise NotImplementedError

    def title(self, start: Board) -> str:
        """What the user sees it called, in that game."""
        raise NotImplementedError

    def can_play(self, start: Board) -> bool:
        return True

    def move(self, turn: Turn, should_stop: Stop) -> int:
        """This may take long, may run on any thread, and may raise CannotMove."""
        raise NotImplementedError

    def close(self) -> None:
        """Ends any process that it has started."""


@dataclass(frozen=True)
class Person(Seat):
    name: str = ""
    number: int = 1  # the user is player 1, and a friend is player 2
    is_person = True

    @property
    def id(self) -> str:
        return TWO_PLAYERS

    def title(self, start: Board) -> str:
        return self.name or (_("Player 1") if self.number == 1 else _("Player 2"))


@dataclass(frozen=True)
class LevelSeat(Seat):
    level: str

    @property
    def id(self) -> str:
        return self.level

    def title(self, start: Board) -> str:
        return _(variant_of(start).levels[self.level].title)

    def can_play(self, start: Board) -> bool:
        return self.level in variant_of(start).levels

    def move(self, turn: Turn, should_stop: Stop) -> int:
        board = turn.history.board
        side = SIDES.index(board.to_move)
        computer = Computer(side, self.level, seconds=turn.seconds, rng=turn.rng)
        return computer.play(board, should_stop=should_stop)


STRONGEST = LevelSeat("perfect")  # which can play every game
