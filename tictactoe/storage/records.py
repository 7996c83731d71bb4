"""Saves a game together with its result and its match, so that they cannot disagree."""

from __future__ import annotations

import time

from ..game import History
from ..notation.games import SavedGame, new_id
from . import games, scores
from .games import moves_of, pairing_of, side_of
from .scores import Match, Result
from .store import Store


def result_of(game: SavedGame, match: Match | None) -> Result:
    """Of a game that has ended."""
    outcome = game.history.board.outcome()
    result = "draws" if outcome == "draw" else "wins" if outcome == side_of(game) else "losses"
    match_id = match.id if match and not match.is_over else None
    return Result(pairing_of(game), result, match_id=match_id)


def save(store: Store, game: SavedGame, before: SavedGame, is_scored: bool = True) -> None:
    """`before` is this game as it was last saved or opened."""
    now = time.time()

    def change() -> None:
        if not is_scored:
            exclude(store, game)
        if before.history.board.outcome() and not game.side:  # two people may undo an ending
            scores.take_back(store, game.id, moves_of(before))
        games.drop_replaced(store, before)
        games.add_game(store, game, now)
        games.drop_the_oldest_short_games(store)
        if game.history.board.outcome():
            result = result_of(game, scores.match_of(store, pairing_of(game)))
            scores.add_result(store, game.id, moves_of(game), result)
        _keep_the_match_waiting(store, game, is_under_way=not game.history.board.outcome())

    store.change(change)


def exclude(store: Store, game: SavedGame) -> None:
    """It will never be scored."""
    nothing = Result(pairing_of(game), "draws", games=0)
    store.change(lambda: scores.add_result(store, game.id, "", nothing))


def leave(store: Store, game: SavedGame) -> None:
    """The user starts another game, so this one is dropped if it is short and unfinished."""

    def change() -> None:
        games.drop_if_short(store, game)
        if not game.history.board.outcome():
            _keep_the_match_waiting(store, game, is_under_way=games.has_game(store, game.id))

    store.change(change)


def set_match(store: Store, game: SavedGame, match: Match | None) -> None:
    """For the two who are playing this game."""

    def change() -> None:
        scores.set_match(store, pairing_of(game), match)
        _keep_the_match_waiting(store, game, is_under_way=True)

    store.change(change)


def _keep_the_match_waiting(store: Store, game: SavedGame, is_under_way: bool) -> None:
    """A match that has begun always has a game to continue: this one, or else the next."""
    if not game.side:
        match = scores.match_of(store, pairing_of(game))
        has_begun = bool(match and any(match.score) and not match.is_over)
        is_swapped = game.is_swapped != bool(game.history.board.outcome())
        empty = History.of(game.history.start)
        next_game = SavedGame(empty, id=new_id(), names=game.names, is_swapped=is_swapped)
        games.keep_a_place(store, next_game, has_begun and not is_under_way, time.time())
