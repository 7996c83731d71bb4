"""Brings what earlier releases stored up to date. It runs once, when the window starts."""

from __future__ import annotations

import os
from contextlib import suppress

from ..notation.games import read_game, write_game
from ..variants import variant_of
from . import settings, unfinished
from .store import Data, Store

AUTOSAVE = "autosave.txt"


def migrate(store: Store) -> None:
    _give_the_level_to_its_game(store)
    _move_in_the_autosave(store)


def _give_the_level_to_its_game(store: Store) -> None:
    """Up to release 1.2 there was one level, which belongs to the game that was last chosen."""

    def change(data: Data) -> None:
        game = variant_of(settings.checked(data).start)
        data["levels"] = {game.key: data.pop("level", "medium"), **data.get("levels", {})}

    if "level" in store.read(settings.FILE, settings.checked):
        store.update(settings.FILE, settings.checked, change)


def _move_in_the_autosave(store: Store) -> None:
    """Release 1.0 kept one game in a file of its own. That may outlast the move, so we note it."""
    game = None
    with store.guarded(AUTOSAVE):
        game = store.load(AUTOSAVE, read_game)
    if not game or game.history.board.outcome():
        return
    game = game._replace(id=game.id or "autosave")
    text = write_game(game)

    def change(data: Data) -> None:
        if data.get("moved_in", "").partition("\n")[2] != text.partition("\n")[2]:
            data["moved_in"] = text
            data["games"] = [{"id": game.id, "text": text}, *data.get("games", [])]

    if store.update(unfinished.FILE, unfinished.check, change) is not None:
        with suppress(OSError):
            os.remove(store.path(AUTOSAVE))
