"""A little of everything that is stored, for the tests of storage."""

import errno
import os
from contextlib import contextmanager
from unittest.mock import patch

from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame
from tictactoe.storage.games import FINISHED, SHORT, UNFINISHED, autosave, stored_games
from tictactoe.storage.migrations import migrate
from tictactoe.storage.scores import Scores
from tictactoe.storage.settings import Settings
from tictactoe.storage.store import Store

GAME = SavedGame(History.of(Board(), [5, 1]), "X", "hard", (9,), "abc")


def migrated_store():
    """The store as the window has it, once it has started."""
    store = Store()
    migrate(store)
    return store


def unfinished_games(store):
    return [each.read(store) for each in stored_games(store, UNFINISHED, SHORT)]


def finished_games(store):
    return [each.read(store) for each in stored_games(store, FINISHED)]


def save_everything(store):
    Settings.load(store).change(store, theme="dark")
    Scores(store).add("hard", "wins", "abc")
    autosave(store, GAME)


def load_everything():
    store = Store()
    return Settings.load(store).theme, Scores(store).against("hard"), unfinished_games(store)[0]


@contextmanager
def full_disk():
    with patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield
