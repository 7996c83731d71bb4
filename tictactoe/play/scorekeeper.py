"""Keeps the record of the game in play: its stored copy, its players' score, and their match."""

from __future__ import annotations

from operator import add
from typing import NamedTuple

from ..game import History
from ..notation.games import SavedGame
from ..storage import records, scores
from ..storage.games import has_game, pairing_of
from ..storage.scores import Match, Pairing, Result, Score, tally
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
    def __init__(self, store: Store, game: SavedGame) -> None:
        self._store, self.game = store, game  # as it was last saved or opened
        self._this_sitting: dict[str, Result] = {}  # by the game's id
        self.score = Score()
        self.match: Match | None = None
        self._turn_to(game)

    def begin(self, game: SavedGame) -> None:
        """A new game starts. After the end of a match comes another."""
        before, match = self.game, self.match
        if before.history.moves or before.undone:
            records.leave(self._store, before)
        self._turn_to(game)
        if match and match.is_over and pairing_of(before).key == self._pairing.key:
            self.start_match(match.goal)

    def take_up(self, game: SavedGame, is_unscored: bool) -> None:
        """A game is opened. One that has ended somewhere else is never scored."""
        ending = History.of(game.history.start, game.history.moves + game.undone).board
        if is_unscored or (ending.outcome() and not has_game(self._store, game.id)):
            records.exclude(self._store, game)
        self._turn_to(game)

    def save(self, game: SavedGame, is_scored: bool = True) -> bool:
        """Returns False for an ending that does not count, since the game has had its result."""
        before, self.game = self.game, game
        has_ended, had_ended = (each.history.board.outcome() for each in (game, before))
        is_settled = has_ended and (
            game.id in self._this_sitting or scores.is_settled(self._store, game.id)
        )
        records.save(self._store, game, before, is_scored)
        if has_ended and not is_settled:
            # To count a great many results again would hold up the last move.
            result = self._this_sitting[game.id] = records.result_of(game, self.match)
            self.score = Score(*map(add, self.score, tally([result], self._pairing)))
            self._count_the_match()
        elif has_ended or had_ended or not is_scored:
            if had_ended and not game.side:
                self._this_sitting.pop(game.id, None)
            self._count()
        return not is_settled

    def start_match(self, goal: int) -> None:
        """A goal of 0 ends the match."""
        self.match = scores.new_match(goal) if goal else None
        records.set_match(self._store, self.game, self.match)

    def reset(self) -> None:
        pairing = self._pairing
        self._store.change(lambda: scores.reset_score(self._store, pairing))
        self._this_sitting.clear()
        self._count()

    def can_rename(self, game: SavedGame) -> bool:
        """Whether the same two players' record can go to the names that this game has."""
        old, new = self._pairing, pairing_of(game)
        if old.key == new.key:
            return old.people == new.people  # or else they have only changed seats
        # Games without names may have been anybody's, so they join no score that is there.
        return all(old.people) or not any(scores.score_of(self._store, new))

    def rename(self, game: SavedGame, keeps_the_record: bool) -> None:
        """The record is their games, their score and their match."""
        store, before, old, new = self._store, self.game, self._pairing, pairing_of(game)
        is_under_way = (game.history.moves or game.undone) and not game.history.board.outcome()

        def change() -> None:
            if keeps_the_record:
                scores.rename(store, old, new, in_every_game=all(old.people))
            if is_under_way:
                records.save(store, game, before)

        goal = self.match.goal if self.match and not self.match.is_over else 0
        store.change(change)
        self._turn_to(game)
        if goal and not self.match:
            self.start_match(goal)

    def offer(self, lineup: Lineup) -> Offer | None:
        game, pairing = variant_of(lineup.start), self._pairing
        if pairing.opponent not in game.levels:
            return None
        ladder = [LevelSeat(name) for name, level in game.levels.items() if level.is_on_the_ladder]
        rank = list(game.levels).index
        above = [seat for seat in ladder if rank(seat.id) > rank(pairing.opponent)]
        below = [seat for seat in ladder if rank(seat.id) < rank(pairing.opponent)]
        run = tally(list(self._this_sitting.values())[-IN_A_ROW:], pairing)
        against = f"{pairing.opponent} {pairing.game}"
        if run.wins == IN_A_ROW and above:
            return Offer(f"wins, {against}", harder=above[0])
        if run.losses == IN_A_ROW:
            return Offer(f"losses, {against}", None, below[-1] if below else None, game.has_lessons)
        return None

    @property
    def _pairing(self) -> Pairing:
        return pairing_of(self.game)

    def _turn_to(self, game: SavedGame) -> None:
        if pairing_of(game).key != self._pairing.key:
            self.match = None
        self.game = game
        self._count()
        if self.match and self.match.is_over and not game.history.board.outcome():
            self.match = None

    def _count(self) -> None:
        """Without a database, there are only the results of this sitting."""
        if self._store.database:
            self.score = scores.score_of(self._store, self._pairing)
        else:
            self.score = tally(self._this_sitting.values(), self._pairing)
        self._count_the_match()

    def _count_the_match(self) -> None:
        ours = self.match.id if self.match else None
        if self._store.database:
            match = scores.match_of(self._store, self._pairing)
            self.match = match if match and (match.id == ours or not match.is_over) else None
        elif self.match:
            results = [each for each in self._this_sitting.values() if each.match_id == ours]
            self.match = self.match._replace(score=tally(results, self._pairing))
