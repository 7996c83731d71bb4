"""What a check has found out about a bot as one side."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ...game import Board, History, Side
from .. import Untestable
from ..console.terminal import Screen


class Answer(NamedTuple):
    square: int
    seconds: float  # of processor time


@dataclass
class Finding:
    side: Side
    game: History | None = None  # really played from a fresh start, up to the loss or the fault
    fault: str | None = None
    screen: Screen | None = None  # on which a console game had that fault
    untested: Untestable | None = None  # why there is no verdict, or no complete one
    understood: str = ""  # how a console program was played
    caveat: str = ""  # about how it was run
    missed: set[Board] = field(default_factory=set)  # where it let a forced win go
    answers: dict[History, Answer] = field(default_factory=dict)
    throws_dice: bool = False
    reads_the_clock: bool = False  # for more than to time itself
    varies: bool = False  # the same game so far drew different answers
    is_partial: bool = False  # it was too slow for every game to be played from a fresh start
    is_cut_short: bool = False  # by the time limit for the whole program
    was_copied: bool = False  # rather than started afresh for each game

    @property
    def slowest(self) -> float:
        return max((answer.seconds for answer in self.answers.values()), default=0)

    @property
    def verdict(self) -> str:
        if self.fault:
            return "fault"
        if self.game:
            return "loses"
        return "untested" if self.untested or not self.answers else "unbeaten"

    @property
    def proven(self) -> bool:
        has_doubts = self.throws_dice or self.varies or self.is_partial or self.is_cut_short
        return self.verdict == "unbeaten" and not has_doubts and not self.reads_the_clock

    def note_game(
        self, game: History, fault: str | None = None, screen: Screen | None = None
    ) -> None:
        """A fault outranks a loss, and a shorter game a longer."""
        if not self.game or _order(game, fault) < _order(self.game, self.fault):
            self.game, self.fault, self.screen = game, fault, screen

    def note_answer(self, history: History, answer: Answer) -> None:
        if self.answers.setdefault(history, answer).square != answer.square:
            self.varies = True

    def add(self, other: Finding) -> None:
        """Takes in what another round of games has found."""
        if other.game:
            self.note_game(other.game, other.fault, other.screen)
        for history, answer in other.answers.items():
            self.note_answer(history, answer)
        self.missed |= other.missed
        self.untested = self.untested or other.untested
        self.throws_dice |= other.throws_dice
        self.varies |= other.varies
        self.is_partial |= other.is_partial
        self.is_cut_short |= other.is_cut_short


def _order(game: History, fault: str | None) -> tuple[bool, int, tuple[int, ...]]:
    return not fault, len(game.moves), game.moves
