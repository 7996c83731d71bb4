"""The SQLite file. While it cannot be written, play goes on with a copy of it in memory."""

from __future__ import annotations

import errno
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ..notation.games import NewerFormat
from .problems import Problems

FORMAT = 1
WAIT, BRIEF_WAIT = 3, 0.05  # seconds, for another window to finish its change
TABLES = """
CREATE TABLE games (
    id TEXT NOT NULL,
    moves TEXT NOT NULL,
    undone TEXT NOT NULL,     -- the moves that redo would bring back
    game TEXT NOT NULL,       -- the rules and the size, such as "3x3 k3" or "ultimate"
    opponent TEXT NOT NULL,   -- a level, "bot NAME", or "two players"
    name1 TEXT NOT NULL,
    name2 TEXT NOT NULL,
    side TEXT NOT NULL,       -- the user's, or player 1's
    is_over INTEGER NOT NULL,
    is_short INTEGER NOT NULL,
    played REAL NOT NULL,     -- in seconds since 1970
    PRIMARY KEY (id, moves, undone)  -- a game that is taken two ways keeps both
);
CREATE INDEX games_in_order ON games (is_over, played DESC);
CREATE INDEX games_of_a_kind ON games (game, is_over, played DESC);
CREATE INDEX short_games ON games (played) WHERE is_short;
CREATE TABLE results (
    id TEXT UNIQUE,           -- of the game, or NULL for a total from before this database
    moves TEXT,               -- of the ending that counted, where that is known
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    name1 TEXT NOT NULL,
    name2 TEXT NOT NULL,
    result TEXT NOT NULL,     -- "wins", "draws" or "losses", for the user or player 1
    games INTEGER NOT NULL,   -- how many it counts for: 1, a total, or 0 if it is not scored
    match_id TEXT
);
CREATE INDEX scores ON results (game, opponent, name1, name2, result, games);
CREATE INDEX match_scores ON results (match_id) WHERE match_id IS NOT NULL;
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    goal INTEGER NOT NULL,
    game TEXT NOT NULL,
    name1 TEXT NOT NULL,
    name2 TEXT NOT NULL
);
CREATE TABLE lessons (id TEXT PRIMARY KEY);  -- those that are passed
CREATE TABLE puzzles (game TEXT PRIMARY KEY, progress TEXT NOT NULL);
CREATE TABLE imported (name TEXT PRIMARY KEY)  -- the files of earlier releases
"""
TROUBLE = (sqlite3.DatabaseError, OSError, NewerFormat)

Change = Callable[[], object]  # which makes queries


class Database:
    def __init__(self, path: str, problems: Problems) -> None:
        self._path, self._problems = path, problems
        self._in_use: sqlite3.Connection | None = None  # during a transaction
        self._copy: sqlite3.Connection | None = None  # in memory, with the unsaved changes
        self._unsaved: list[Change] = []

    @property
    def is_in_memory(self) -> bool:
        """Whether the change that is being made now will not reach the file."""
        return self._in_use is self._copy

    def query(self, sql: str, values: Sequence[object]) -> list[Any]:
        if self._in_use:
            return self._in_use.execute(sql, values).fetchall()
        if not self._copy:
            try:
                with self._file() as file:
                    return file.execute(sql, values).fetchall()
            except TROUBLE as error:
                self._failed(error)
        return self._copy_in_memory().execute(sql, values).fetchall()

    def change(self, change: Change, frees_room: bool = False) -> None:
        """Makes it as one transaction, after any earlier changes that could not be saved."""
        if self._in_use:
            change()
            return
        self._unsaved.append(change)
        if not self._save(frees_room):
            self._run(self._copy_in_memory(), [change])

    def close(self) -> None:
        if self._unsaved:
            self._save()
        self._drop_the_copy()

    def _save(self, frees_room: bool = False) -> bool:
        """It keeps the usual journal, since the quicker WAL does not work on a network disk."""
        try:
            with self._file() as file:
                try:
                    self._run(file, self._unsaved)
                except sqlite3.OperationalError:
                    if not frees_room:
                        raise
                    file.execute("PRAGMA journal_mode = MEMORY")  # a full disk has no room for one
                    self._run(file, self._unsaved)
        except TROUBLE as error:
            return self._failed(error) and self._save()
        self._unsaved.clear()
        self._drop_the_copy()
        self._problems.saved(self._path)
        return True

    def _run(self, connection: sqlite3.Connection, changes: Sequence[Change]) -> None:
        with connection:  # which commits, or after an error rolls back
            connection.execute("BEGIN IMMEDIATE")
            self._in_use = connection
            try:
                for change in changes:
                    change()
            finally:
                self._in_use = None

    def _failed(self, error: Exception) -> bool:
        """Tells the user. Returns whether a damaged file has made way for a new one."""
        if isinstance(error, NewerFormat):
            self._problems.too_new(self._path)
            return False
        if type(error) is sqlite3.DatabaseError:  # its subclasses are other kinds of trouble
            with suppress(OSError):
                self._problems.set_aside(self._path, error)
                return True
        self._problems.cannot_save(self._path, error)
        return False

    @contextmanager
    def _file(self) -> Iterator[sqlite3.Connection]:
        """It is opened for each use, so that nothing is held while the user thinks."""
        folder = os.path.dirname(self._path)
        os.makedirs(folder, exist_ok=True)
        has_locks = _has_locks(folder)
        address = self._path if has_locks else f"{Path(self._path).as_uri()}?nolock=1"
        wait = BRIEF_WAIT if self._copy else WAIT
        with closing(
            sqlite3.connect(address, timeout=wait, isolation_level=None, uri=not has_locks)
        ) as file:
            _prepare(file)
            yield file

    def _copy_in_memory(self) -> sqlite3.Connection:
        """It is empty if the file cannot even be read."""
        if not self._copy:
            self._copy = sqlite3.connect(":memory:", isolation_level=None)
            with suppress(*TROUBLE), self._file() as file, file:
                file.execute("BEGIN")
                if file.execute("PRAGMA quick_check").fetchone() == ("ok",):
                    file.backup(self._copy)
            _prepare(self._copy)
        return self._copy

    def _drop_the_copy(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None


def _prepare(connection: sqlite3.Connection) -> None:
    """Gives a new database its tables. Raises NewerFormat."""

    def its_format() -> int:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])

    if its_format() > FORMAT:
        raise NewerFormat(its_format())
    if its_format() == 0:
        connection.execute("PRAGMA auto_vacuum = FULL")  # so that removing games frees the disk
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if its_format() == 0:  # unless another window was quicker
                for statement in TABLES.split(";"):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {FORMAT}")


def _has_locks(folder: str) -> bool:
    """Some network disks have none. SQLite would take that for a file that is always busy."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError), open(os.path.join(folder, "lock"), "a+b") as probe:
            try:
                fcntl.lockf(probe, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:
                return error.errno in (errno.EAGAIN, errno.EACCES)  # so it is only taken
    return True
