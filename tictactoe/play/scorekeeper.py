"""Counts each game once, and notices when the user keeps winning or keeps losing."""

from __future__ import annotations

from typing import NamedTuple

from ..game import Board
from ..storage.scores import Score, Scores
from ..storage.store import Store
from ..variants import variant_of
from .lineup import Lineup
from .seats import LevelSeat

IN_A_ROW = 3


class Offer(NamedTuple):
    """Of another level, after a run of wins or losses."""

    id: str  # so that it is made only once
    harder: LevelSeat | None = None
    easier: LevelSeat | None = None
    has_lessons: bool = False


class Scorekeeper:
    def __init__(self, store: Store | None) -> None:
        self._scores = Scores(store)
        self._latest: list[tuple[str, str]] = []  # each game's score key, and the user's result

    def score(self, lineup: Lineup) -> Score:
        score = self._scores.against(lineup.score_key)
        return score.reversed() if lineup.is_score_reversed else score

    def count(self, game_id: str, lineup: Lineup, board: Board) -> None:
        """Counts the game if it has ended, unless it was counted or excluded before."""
        outcome = board.outcome()
        if outcome and not self._scores.is_settled(game_id):
            is_win = (outcome == lineup.side) != lineup.is_score_reversed
            column = "draws" if outcome == "draw" else "wins" if is_win else "losses"
            self._scores.add(lineup.score_key, column, game_id)
            self._latest.append((lineup.score_key, column))

    def exclude(self, game_id: str) -> None:
        self._scores.exclude(game_id)

    def reset(self, lineup: Lineup) -> None:
        self._scores.reset(lineup.score_key)

    def rename(self, before: Lineup, after: Lineup) -> None:
        """Two people who give their names for the first time keep their score."""
        if not all(before.names):
            self._scores.hand_over(before.score_key, after.score_key, after.is_score_reversed)

    def offer(self, lineup: Lineup) -> Offer | None:
        game, key, run = variant_of(lineup.start), lineup.score_key, self._latest[-IN_A_ROW:]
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
