"""Counts each game once, keeps a match's score, and notices a run of wins or losses."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..game import Outcome
from ..language import gettext as _
from ..notation.text import printable
from ..storage.scores import Score, Scores
from ..storage.store import Store
from ..variants import game_with_key, variant_of
from ..variants.variant import Variant
from .lineup import Lineup
from .seats import LevelSeat, Person

IN_A_ROW = 3
OTHERS = {"wins": "losses", "draws": "draws", "losses": "wins"}  # the other player's column
SCORE_KEY = re.compile(r"(?P<opponent>.+?) (?P<game>\d+x\d+ k\d+|\S+)")


class Offer(NamedTuple):
    """Of another level, after a run of wins or losses."""

    id: str  # so that it is made only once
    harder: LevelSeat | None = None
    easier: LevelSeat | None = None
    has_lessons: bool = False


class ScoreRow(NamedTuple):
    game: Variant
    opponent: str  # as the user knows them
    score: Score


class Match(NamedTuple):
    """Two people play until one of them has `goal` wins."""

    goal: int
    results: dict[str, str]  # player 1's column in each game, by the game's id

    @property
    def score(self) -> Score:
        return Score(*(list(self.results.values()).count(column) for column in Score._fields))

    @property
    def is_over(self) -> bool:
        return self.goal in (self.score.wins, self.score.losses)


class Scorekeeper:
    def __init__(self, store: Store | None) -> None:
        self._scores = Scores(store)
        self._counted: dict[
            str, tuple[str, str]
        ] = {}  # each game's score key and column, by its id
        self.match: Match | None = None

    def score(self, lineup: Lineup) -> Score:
        score = self._scores.against(lineup.score_key)
        return score.reversed() if lineup.is_score_reversed else score

    def count(self, game_id: str, lineup: Lineup, outcome: Outcome) -> bool:
        """Counts a game that has ended. Returns False if it was counted or excluded before."""
        if self._scores.is_settled(game_id):
            return False
        column = "draws" if outcome == "draw" else "wins" if outcome == lineup.side else "losses"
        if self.match:
            self.match.results[game_id] = column
        self._counted[game_id] = (
            lineup.score_key,
            OTHERS[column] if lineup.is_score_reversed else column,
        )
        self._scores.add(*self._counted[game_id], game_id)
        return True

    def take_back(self, game_id: str) -> None:
        if game_id in self._counted:
            self._scores.take_back(*self._counted.pop(game_id), game_id)
        if self.match:
            self.match.results.pop(game_id, None)

    def begin_game(self, before: Lineup, lineup: Lineup) -> None:
        """A match goes on while the same people play the same game. After its end comes another."""
        if self.match and lineup.score_key != before.score_key:
            self.match = None
        if self.match and self.match.is_over:
            self.match = Match(self.match.goal, {})

    def exclude(self, game_id: str) -> None:
        self._scores.exclude(game_id)

    def reset(self, lineup: Lineup) -> None:
        self._scores.reset(lineup.score_key)

    def rename(self, before: Lineup, after: Lineup, are_the_same: bool) -> None:
        """The same people keep their score, unless their new names have one already."""
        old, new = before.score_key, after.score_key
        if not are_the_same:
            self.match = self.match and Match(self.match.goal, {})
        elif new not in self._scores.opponents():
            is_reversed = before.is_score_reversed != after.is_score_reversed
            self._scores.hand_over(old, new, is_reversed)
            for game_id, (key, column) in self._counted.items():
                if key == old:
                    self._counted[game_id] = new, OTHERS[column] if is_reversed else column

    def offer(self, lineup: Lineup) -> Offer | None:
        game, key, run = (
            variant_of(lineup.start),
            lineup.score_key,
            list(self._counted.values())[-IN_A_ROW:],
        )
        if lineup.opponent.id not in game.levels:
            return None
        ladder = [LevelSeat(name) for name, level in game.levels.items() if level.is_on_the_ladder]
        rank = list(game.levels).index
        above = [seat for seat in ladder if rank(seat.id) > rank(lineup.opponent.id)]
        below = [seat for seat in ladder if rank(seat.id) < rank(lineup.opponent.id)]
        if run == [(key, "wins")] * IN_A_ROW and above:
            return Offer(f"wins, {key}", harder=above[0])
        if run == [(key, "losses")] * IN_A_ROW:
            return Offer(f"losses, {key}", None, below[-1] if below else None, game.has_lessons)
        return None


def every_score(store: Store) -> list[ScoreRow]:
    """Each game's rows stand together."""
    scores, rows = Scores(store), []
    for key in scores.opponents():
        parts = SCORE_KEY.fullmatch(key)
        if parts and (game := game_with_key(parts["game"])) and any(scores.against(key)):
            rows.append(ScoreRow(game, _called(parts["opponent"], game), scores.against(key)))
    return sorted(rows, key=lambda row: row.game.key)


def _called(opponent: str, game: Variant) -> str:
    """From the start of a `Lineup.score_key`. Two people's score is that of the first name."""
    if opponent in game.levels:
        return _(game.levels[opponent].title)
    if opponent.startswith(Person().id):
        first, _and, second = printable(opponent.removeprefix(Person().id)).partition(" and ")
        pair = _("{player} against {opponent}")
        return pair.format(
            player=first.strip().title() or _("Player 1"), opponent=second.title() or _("Player 2")
        )
    return printable(opponent.removeprefix("bot "))
