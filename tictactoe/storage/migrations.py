"""Brings what earlier releases stored up to date. It runs once, when the window starts."""

from __future__ import annotations

import os
from contextlib import suppress

from ..notation.games import SavedGame, read_game, write_game
from ..validation import BadInput
from ..variants import variant_of
from . import settings
from .files import write_atomically
from .games import change_games, place_for
from .store import Data, Store

AUTOSAVE, LIST = "autosave.txt", "unfinished.json"
YEAR_2200 = 7_258_118_400  # in seconds since 1970. A later time is a mistake


def migrate(store: Store) -> None:
    _give_the_level_to_its_game(store)
    _give_each_game_a_file(store)


def _give_the_level_to_its_game(store: Store) -> None:
    """Up to release 1.2 there was one level, which belongs to the game that was last chosen."""

    def change(data: Data) -> None:
        game = variant_of(settings.checked(data).start)
        data["levels"] = {game.key: data.pop("level", "medium"), **data.get("levels", {})}

    if "level" in store.read(settings.FILE, settings.checked):
        store.update(settings.FILE, settings.checked, change)


def _give_each_game_a_file(store: Store) -> None:
    """Releases 1.1 and 1.2 kept a list of unfinished games, and 1.0 kept one game.

    Each gets the same file however often this runs, so a kill on the way does no harm.
    """
    listed = store.read(LIST, _check_list)
    entries, done = listed.get("games", []), [LIST] if listed else []
    with store.guarded(AUTOSAVE):
        game = store.load(AUTOSAVE, read_game)
        if game:
            game = game._replace(id=game.id or "autosave")
            was_listed = "moved_in" in listed and _readable(listed["moved_in"]) == game
            entries = entries if was_listed else [{"text": write_game(game)}, *entries]
            done.append(AUTOSAVE)

    def move() -> None:
        for number, entry in enumerate(entries):
            game, played = _readable(entry["text"]), entry.get("played")
            text = write_game(game) if game else entry["text"]
            seconds = played if type(played) is int and 0 < played < YEAR_2200 else 1
            place = place_for(game, text, seconds * 10**6 - number)
            write_atomically(place.path(store), text, drafts=store.folder)
        for name in done:
            with suppress(FileNotFoundError):
                os.remove(store.path(name))

    if done:
        change_games(store, move)


def _readable(text: object) -> SavedGame | None:
    with suppress(BadInput):
        return read_game(str(text))
    return None


def _check_list(data: Data) -> None:
    games = data.get("games", [])
    has_texts = isinstance(games, list) and all(
        isinstance(each, dict) and type(each.get("text")) is str for each in games
    )
    if not has_texts:
        raise BadInput("it holds no list of games")
