"""Our folder, with the database in it."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .files import home
from .problems import Problems

if TYPE_CHECKING:
    from .database import Database

FILE = "tictactoe.sqlite"


class Store:
    """It never raises for trouble with a file, but adds that to its `problems`."""

    def __init__(self, keeps_records: bool = True) -> None:
        self.folder, self.problems = home(), Problems()
        self._keeps_records = keeps_records

    def path(self, name: str) -> str:
        return os.path.join(self.folder, name)

    @cached_property
    def database(self) -> Database | None:
        """Without one, a query finds nothing and a change does nothing."""
        if not self._keeps_records:
            return None
        try:
            from .database import Database
        except ImportError as error:  # a Python can be built without sqlite3
            self.problems.cannot_save(self.path(FILE), error)
            return None
        return Database(self.path(FILE), self.problems)

    def query(self, sql: str, *values: object) -> list[Any]:
        """The rows that it finds. One that writes belongs inside a `change`."""
        return self.database.query(sql, values) if self.database else []

    def change(self, change: Callable[[], object], frees_room: bool = False) -> None:
        """All of it is saved, or none. If it has to wait for the disk, it is run again later."""
        if self.database:
            self.database.change(change, frees_room)

    def close(self) -> None:
        """Tries once more to save what could not be saved."""
        if self.database:
            self.database.close()
