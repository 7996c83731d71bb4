"""The third phase: compares the games with the rules, and with one another."""

from __future__ import annotations

from ....game import O
from ...walk import MoveResult
from ..play.game import SQUARE_NAMES, ConsoleGame
from ..terminal import Screen


class Failed(Exception):
    """A game has broken the rule that a check is about."""

    def __init__(self, why: str, screen: Screen | None = None) -> None:
        super().__init__(why)
        self.why, self.screen = why, screen
        self.computers_moves: list[str] = []  # on the way to that screen


class Undecided(Exception):
    """A check could not tell whether its rule is kept."""

    def __init__(self, why: str, screen: Screen | None = None, printed: str = "") -> None:
        """`why` is a clause. A teacher needs the screen, or other `printed` text, to decide it."""
        super().__init__(why)
        self.why, self.screen, self.printed = why, screen, printed


def failure(game: ConsoleGame, should: str, instead: str, result: MoveResult) -> Failed:
    failed, computer = (
        Failed(f"{should}. Instead, {instead}.", result.screen),
        game.profile.computer,
    )
    if computer:
        moves = result.history.moves[1::2] if computer == O else result.history.moves[::2]
        failed.computers_moves = [SQUARE_NAMES[square] for square in moves]
    return failed
