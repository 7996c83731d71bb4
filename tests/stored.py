"""Games to play and read back, and disks that fail, for the tests of storage."""

import errno
import os
import sqlite3
from contextlib import contextmanager
from unittest.mock import patch

from tictactoe.game import Board, History
from tictactoe.notation.games import SavedGame
from tictactoe.play.coaching import Coach
from tictactoe.play.controller import Controller
from tictactoe.play.display import Display
from tictactoe.play.game_activity import GameActivity
from tictactoe.play.lineup import Lineup
from tictactoe.play.seats import LevelSeat
from tictactoe.play.worker import Worker
from tictactoe.storage.games import add_game, stored_games
from tictactoe.storage.migrations import migrate
from tictactoe.storage.scores import every_score
from tictactoe.storage.settings import SettingsFile
from tictactoe.storage.store import Store

GAME = SavedGame(History.of(Board(), [5, 1]), "X", "hard", (9,), "abc")
AS_X, AS_O = (Lineup.against(LevelSeat("easy"), Board(), side) for side in "XO")
TWO, SWAPPED = (Lineup.of_two_people(("", ""), Board(), side) for side in "XO")
X_WINS, O_WINS = (1, 4, 2, 5, 3), (1, 4, 2, 5, 9, 6)


class Table(Worker):
    """A sitting with no window, in which the test makes the computer's moves too."""

    def __init__(self, lineup, store=None):
        self.store = store or Store()
        self.controller = Controller(lineup, Coach(self, None, Display()), self.store, None)
        self.game = GameActivity(self.controller, SettingsFile(self.store), int, int)
        self.scorekeeper = self.controller.scorekeeper
        self.controller.start(lineup)

    def start(self, name, work, done, pause=0):
        if name == "move":
            self._reply = done
        else:
            super().start(name, work, done)

    def do(self, *steps):
        """A number is a move by whoever's turn it is, and a pair is two names."""
        for step in steps:
            if isinstance(step, SavedGame):
                self.controller.open(step)
            elif isinstance(step, Lineup):
                self.controller.start(step)
            elif isinstance(step, tuple):
                self.game.rename(step)
            elif isinstance(step, int):
                is_users = self.controller.is_users_turn
                (self.controller.click if is_users else self._reply)(step)
            elif step == "again":
                self.controller.start(self.controller.lineup.for_rematch())
            elif step in ("match", "match 0"):
                wanted = "match 3" if step == "match" else step
                next(each for each in self.game.actions() if each.id == wanted).run()
            else:
                getattr(self.controller, step)()
        return self

    @property
    def score(self):
        return self.scorekeeper.score

    @property
    def match(self):
        return self.scorekeeper.match and self.scorekeeper.match.score


def pair(one, two, start=None):
    return Lineup.of_two_people((one, two), start or Board())


def migrated_store():
    """The store as the window has it, once it has started."""
    store = Store()
    migrate(store)
    return store


def keep(game, played=2e9):
    store = Store()
    store.change(lambda: add_game(store, game, played))


def unfinished_games(store):
    return [each.game for each in stored_games(store, 1000, only_unfinished=True)]


def finished_games(store):
    games = [each.game for each in stored_games(store, 1000)]
    return [game for game in games if game.history.board.outcome()]


def all_scores(store):
    return {tuple(filter(None, pairing)): score for pairing, score in every_score(store).items()}


@contextmanager
def full_disk():
    """Nothing can be written that needs room, as SQLite's journal does."""

    class Connection(sqlite3.Connection):
        needs_room = True

        def execute(self, sql, *values):
            self.needs_room &= "journal_mode = MEMORY" not in sql
            if sql == "BEGIN IMMEDIATE" and self.needs_room:
                raise sqlite3.OperationalError("database or disk is full")
            return super().execute(sql, *values)

    def connect(path, *more, real=sqlite3.connect, **options):
        factory = sqlite3.Connection if path == ":memory:" else Connection
        return real(path, *more, factory=factory, **options)

    no_space = OSError(errno.ENOSPC, "No space left on device")
    with patch.object(os, "fsync", side_effect=no_space), patch("sqlite3.connect", connect):
        yield
