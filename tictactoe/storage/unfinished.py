"""The game in progress, saved as it is played."""

from __future__ import annotations

import os

from ..notation.games import SavedGame, read_game, write_game
from .files import locked, write_atomically
from .store import Store

FILE = "autosave.txt"


def unfinished_game(store: Store) -> SavedGame | None:
    with store.guarded(FILE):
        game = store.load(FILE, read_game)
        if game and not game.history.board.outcome():
            return game
    return None


def autosave(store: Store, game: SavedGame) -> None:
    """Keeps a game in progress. One that is over or not begun leaves any other game there."""
    has_begun = bool(game.history.moves or game.undone)
    with store.guarded(FILE), locked(store.folder):
        stored = store.load(FILE, read_game)
        if has_begun and not game.history.board.outcome():
            if stored != game:
                write_atomically(store.path(FILE), write_game(game))
        elif stored and stored.id == game.id:
            os.remove(store.path(FILE))
