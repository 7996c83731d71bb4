"""Which game is played, and by whom."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from .bots import bots_can_play
from .game import STANDARD, Board, Side, X, other
from .language import gettext as _
from .levels import level, levels_for
from .notation.text import printable
from .opponents import Opponent

LONGEST_NAME = 12


def tidy_name(typed: str) -> str:
    return printable(" ".join(typed.split()))[:LONGEST_NAME].strip()


@dataclass(frozen=True)
class Lineup:
    start: Board = Board()  # the empty board, which brings its rules with it
    side: Side = X  # the user's, or the first player's
    two_players: bool = False
    level: str = "medium"
    bot: Opponent | None = None  # plays in place of the level
    names: tuple[str, str] = ("", "")  # of two players, if they have given any

    def swapped(self) -> Lineup:
        return replace(self, side=other(self.side))

    def for_rematch(self) -> Lineup:
        """Two people take turns to start."""
        return self.swapped() if self.two_players else self

    def name_of(self, side: Side) -> str:
        """What to call one of two people in a sentence."""
        return self.names[0 if side == self.side else 1] or side

    @property
    def titles(self) -> tuple[str, str]:
        """Of the user or first player, and of the other."""
        if self.two_players:
            return self.names[0] or _("Player 1"), self.names[1] or _("Player 2")
        return _("You"), self.bot.name if self.bot else _("Computer")

    @property
    def is_score_reversed(self) -> bool:
        """Two names have one score, whichever of them is given first."""
        return (
            self.two_players and all(self.names) and self.names[0].lower() > self.names[1].lower()
        )

    def with_start(self, start: Board) -> Lineup:
        """For another game, where `perfect` stands in for an opponent that cannot play it."""
        level = self.level if self.level in levels_for(start) else "perfect"
        bot = self.bot if bots_can_play(start) else None
        return replace(self, start=start, level=level, bot=bot)

    def is_person(self, side: Side) -> bool:
        return self.two_players or side == self.side

    @property
    def opponent_id(self) -> str:
        """The opponent, as files name it."""
        if self.two_players:
            return ""
        return f"bot {self.bot.name}" if self.bot else self.level

    @property
    def opponent_title(self) -> str:
        """The opponent, as the user sees it."""
        if self.two_players:
            return _("Two players")
        return self.bot.name if self.bot else _(level(self.level, self.start).title)

    @property
    def score_key(self) -> str:
        """Each opponent has a score of its own in each game."""
        opponent = self.opponent_id or "two players"
        if self.two_players and all(self.names):
            opponent += " " + " and ".join(sorted(name.lower() for name in self.names))
        if self.start.rules != STANDARD:
            return f"{opponent} {self.start.rules}"
        rows, columns, k = self.start.shape
        return f"{opponent} {rows}x{columns} k{k}"


class Choices(NamedTuple):
    """The parts of a lineup that the command line has settled."""

    start: Board | None = None
    side: Side | None = None
    two_players: bool = False
    level: str | None = None
    bot: Opponent | None = None

    @property
    def settle_the_sides(self) -> bool:
        return self.two_players or self.side is not None

    def applied_to(self, usual: Lineup) -> Lineup:
        """The usual game gives way to the plain one if the chosen opponent cannot play it."""
        start = self.start or usual.start
        level_can_play = self.level is None or self.level in levels_for(start)
        bot_can_play = self.bot is None or bots_can_play(start)
        lineup = Lineup(
            side=self.side or X,
            two_players=self.two_players,
            level=self.level or usual.level,
            bot=self.bot,
            names=usual.names,
        )
        return lineup.with_start(start if level_can_play and bot_can_play else Board())
