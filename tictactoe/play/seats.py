"""Who plays. A game has two seats, each taken by a person, a level or somebody's program."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ..computer import Computer
from ..deadline import MOVE_SECONDS, Stop
from ..game import SIDES, Board, History, O, Side, X, other
from ..language import gettext as _
from ..notation.text import printable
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
        return "two players"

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


class Lineup(NamedTuple):
    """Which game is played, and by whom."""

    start: Board = Board()  # the empty board, which brings its rules with it
    x: Seat = Person()
    o: Seat = LevelSeat("medium")

    @classmethod
    def against(cls, opponent: Seat, start: Board, side: Side = X, name: str = "") -> Lineup:
        """The user, who has that `side` and `name`, against this opponent."""
        lineup = cls(start, Person(name), opponent)
        return lineup if side == X else lineup.swapped()

    @classmethod
    def of_two_people(cls, names: tuple[str, str], start: Board, side: Side = X) -> Lineup:
        first, second = map(tidy_name, names)
        return cls.against(Person(second, number=2), start, side, first)

    def seat(self, side: Side) -> Seat:
        return self.x if side == X else self.o

    def swapped(self) -> Lineup:
        return Lineup(self.start, self.o, self.x)

    def for_rematch(self) -> Lineup:
        """Two people take turns to start."""
        return self.swapped() if self.opponent.is_person else self

    @property
    def side(self) -> Side:
        """The user's, who between two people is player 1."""
        return X if isinstance(self.x, Person) and self.x.number == 1 else O

    @property
    def opponent(self) -> Seat:
        return self.seat(other(self.side))

    def name_of(self, side: Side) -> str:
        """The name that the person on this side has given, if any."""
        seat = self.seat(side)
        return seat.name if isinstance(seat, Person) else ""

    @property
    def names(self) -> tuple[str, str]:
        """Player 1's and player 2's."""
        return self.name_of(self.side), self.name_of(other(self.side))

    @property
    def titles(self) -> tuple[str, str]:
        """What the scoreboard calls the user, and the opponent."""
        user, opponent = self.seat(self.side), self.opponent
        users = user.title(self.start) if opponent.is_person else _("You")
        return users, opponent.title(self.start)

    @property
    def opponent_title(self) -> str:
        return _("Two players") if self.opponent.is_person else self.opponent.title(self.start)

    @property
    def score_key(self) -> str:
        """Each opponent, and each pair of names, has a score of its own in each game."""
        opponent = self.opponent.id
        if all(self.names):
            opponent += " " + " and ".join(sorted(name.lower() for name in self.names))
        rows, columns, k = self.start.shape
        game = f"{rows}x{columns} k{k}" if variant_of(self.start).is_sizable else self.start.rules
        return f"{opponent} {game}"

    @property
    def is_score_reversed(self) -> bool:
        """Two names share one score, which is stored for the one that comes first by alphabet."""
        return all(self.names) and self.names[0].lower() > self.names[1].lower()
