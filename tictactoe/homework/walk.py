"""Plays many games against a program. `grade` and `check` differ only in the moves they choose."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from ..game import Board, History
from .console.terminal import Screen
from .running.conversation import Conversation


class Event(Enum):
    """What a move has led to."""

    GOES_ON = auto()  # as it should
    ENDS = auto()  # as it should
    ENDS_UNSEEN = auto()  # without drawing the computer's last move, which we have had to guess
    ENDS_EARLY = auto()
    PLAYS_ON = auto()  # after a line, or on a full board
    BREAKS = auto()  # it crashed or hung
    REFUSES = auto()
    SHOWS_WRONG_BOARD = auto()
    COMPUTER_CHEATS = auto()  # it made no move, two moves, or one on a filled square
    UNCLEAR = auto()


class MoveResult(NamedTuple):
    event: Event
    history: History  # the game as it should now stand, with any reply. X is whoever moved first
    screen: Screen
    square: int = 0  # our latest move

    @property
    def board(self) -> Board:
        return self.history.board


class Game(Protocol):
    """A bot or a console game, in which to make moves. Its methods may raise Diverged."""

    conversation: Conversation

    def start(self) -> MoveResult:
        """The game at our first turn."""

    def play(self, result: MoveResult, square: int, is_last_try: bool) -> MoveResult:
        """`is_last_try` says that we will not come back to this position, which saves a copy."""

    def guess(self, history: History) -> MoveResult | None:
        """What it would reply, if that can be found quickly. It may not hold in a real game."""


def walk(
    result: MoveResult,
    choose: Callable[[MoveResult], Sequence[int]],
    play: Callable[[MoveResult, int, bool], MoveResult | None],
) -> None:
    """Plays each chosen move in turn, and goes on from each for as long as its game does."""
    squares = choose(result)
    for square in squares:
        after = play(result, square, square == squares[-1])
        if after and after.event == Event.GOES_ON:
            walk(after, choose, play)
