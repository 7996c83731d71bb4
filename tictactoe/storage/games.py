"""Every game that has been played, finished or not. Each is a saved game in a file of its own.

A file's name says when the game was last played, which game it is, and has a digest of its text.
So a list needs no file to be read, and a save touches no other game. A game is known by its text
and not by its id, so two windows that continue it in different ways each keep their own.
"""

from __future__ import annotations

import hashlib
import os
import re
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from ..language import gettext as _
from ..notation.games import SavedGame, read_game, write_game
from ..notation.text import read_file
from ..validation import BadInput
from ..variants import variant_of
from .files import write_atomically
from .store import Store

# The folders. Only the newest few short games that were never finished are kept.
FINISHED, UNFINISHED, SHORT = "finished", "unfinished", "short"
MOST_SHORT, SHORT_LENGTH = 5, 9  # games; and squares or moves
NAME = re.compile(r"(\d{16})_(.+)_\w+\.txt")
NO_DATE = 10**12  # microseconds. An earlier time only keeps the order of games that had no date


class Stored(NamedTuple):
    name: str
    folder: str

    @property
    def played(self) -> float | None:
        """In seconds since 1970."""
        microseconds = int(self.name[:16])
        return microseconds / 1e6 if microseconds > NO_DATE else None

    @property
    def game_key(self) -> str:
        return self.name[17:].rpartition("_")[0]

    def holds(self, text: str) -> bool:
        return self.name.endswith(_ending(text))

    def path(self, store: Store) -> str:
        return store.path(os.path.join("games", self.folder, self.name))

    def read(self, store: Store) -> SavedGame | None:
        """None if another window has just played on, or if the file cannot be used."""
        try:
            return read_game(read_file(self.path(store)))
        except FileNotFoundError:
            return None
        except (BadInput, OSError) as error:
            problem = _("A game in {file} is kept, but cannot be opened: {cause}.")
            store.tell(problem.format(file=self.path(store), cause=error))
            return None


def stored_games(store: Store, *folders: str, endings: tuple[str, ...] = (".txt",)) -> list[Stored]:
    """The newest first."""
    found = []
    for folder in folders:
        with suppress(OSError):
            names = os.listdir(store.path(os.path.join("games", folder)))
            names = [name for name in names if name.endswith(endings) and NAME.fullmatch(name)]
            found += [Stored(name, folder) for name in names]
    return sorted(found, reverse=True)


def autosave(store: Store, game: SavedGame, replacing: str = "") -> str:
    """Stores the game in place of the unfinished one with that text. Returns its own text."""
    text, played = write_game(game), time.time_ns() // 1000

    def save() -> None:
        new = place_for(game, text, played)
        earlier = _holding(store, [text, replacing], UNFINISHED, SHORT)
        earlier += _holding(store, [text], FINISHED) if new.folder == FINISHED else []
        # The old file is rewritten and then renamed, so a kill leaves one version or the other.
        path = (earlier[0] if earlier else new).path(store)
        write_atomically(path, text, drafts=store.folder)
        os.replace(path, new.path(store))
        _remove(store, [*earlier[1:], *stored_games(store, SHORT)[MOST_SHORT:]], keep=new)

    change_games(store, save)
    return text


def forget(store: Store, text: str, folder: str) -> None:
    """Removes the game with this text from that folder, if it is there."""
    change_games(store, lambda: _remove(store, _holding(store, [text], folder)))


def remove_games(store: Store, games: Collection[Stored]) -> None:
    if games:
        change_games(store, lambda: _remove(store, games))


def change_games(store: Store, change: Callable[[], None]) -> None:
    def in_their_folders() -> None:
        for folder in FINISHED, UNFINISHED, SHORT:
            os.makedirs(store.path(os.path.join("games", folder)), exist_ok=True)
        change()

    store.attempt(in_their_folders)


def place_for(game: SavedGame | None, text: str, played: int) -> Stored:
    """`played` is in microseconds since 1970. A text that cannot be read has no `game`."""
    folder, key = UNFINISHED, variant_of(game.history.start).key if game else "unknown"
    if game and game.history.board.outcome():
        folder = FINISHED
    elif game and _is_short(game):
        folder = SHORT
    return Stored(f"{played:016}_{key}{_ending(text)}", folder)


def _is_short(game: SavedGame) -> bool:
    """Whether it has few squares, and has not gone on for longer than they would last."""
    moves = len(game.history.moves) + len(game.undone)
    return max(moves, len(game.history.start.shape.squares)) <= SHORT_LENGTH


def _ending(text: str) -> str:
    return f"_{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]}.txt"


def _holding(store: Store, texts: list[str], *folders: str) -> list[Stored]:
    return stored_games(store, *folders, endings=tuple(map(_ending, texts)))


def _remove(store: Store, games: Collection[Stored], keep: Stored | None = None) -> None:
    for game in set(games) - {keep}:
        with suppress(FileNotFoundError):  # another window has removed it, or played on
            os.remove(game.path(store))
