"""Reads and writes our saved files. Each is read before it is replaced, and no error stops play."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ..language import gettext as _
from ..notation.games import NewerFormat
from ..notation.text import read_file
from ..validation import BadInput
from .files import home, locked, remove_drafts, write_atomically

FORMAT = 1  # of the JSON files

T = TypeVar("T")
Data = dict[str, Any]
Check = Callable[[Data], object]  # raises BadInput for data that cannot be used
Change = Callable[[Data], object]


class Store:
    """Our folder of saved files. It never raises, but adds each error once to `problems`."""

    def __init__(self) -> None:
        self.folder = home()
        self.problems: list[str] = []
        self._told: set[str] = set()
        self._unsaved: dict[str, tuple[Check, list[Change]]] = {}  # by the file's name
        self._undone: list[Callable[[], None]] = []  # changes to other files, the oldest first
        remove_drafts(self.folder)

    def read(self, name: str, check: Check) -> Data:
        """The data in a JSON file, or none if it cannot be used, with any unsaved changes made."""
        data: Data = {}
        with self.guarded(name):
            data = self._load_json(name, check)
        return self._with_changes(name, data)

    def update(self, name: str, check: Check, change: Change) -> Data | None:
        """Changes a JSON file. On an error it returns None, and keeps the change to try again."""
        _check, changes = self._unsaved.setdefault(name, (check, []))
        changes.append(change)
        return self._save(name)

    def retry(self) -> None:
        """Tries again to save every change that could not be saved."""
        for name in list(self._unsaved):
            self._save(name)
        if self._undone:
            self.attempt(lambda: None)

    def attempt(self, change: Callable[[], None]) -> None:
        """Changes files under the lock. On an error, the change waits to be tried again."""
        self._undone.append(change)
        with self.guarded(""), locked(self.folder):
            while self._undone:
                self._undone[0]()
                del self._undone[0]

    def _save(self, name: str) -> Data | None:
        """Reads the file again first, so that no other window's change is lost."""
        check, _changes = self._unsaved[name]
        with self.guarded(name), locked(self.folder):
            data = self._with_changes(name, self._load_json(name, check))
            write_atomically(self.path(name), json.dumps({**data, "format": FORMAT}, indent=1))
            del self._unsaved[name]
            return data
        return None  # `guarded` has caught the trouble

    def _with_changes(self, name: str, data: Data) -> Data:
        _check, changes = self._unsaved.get(name, (None, []))
        for change in changes:
            change(data)
        return data

    def path(self, name: str) -> str:
        return os.path.join(self.folder, name)

    def load(self, name: str, parse: Callable[[str], T]) -> T | None:
        """Parses a file. Returns None if it is missing, or is damaged and has been renamed."""
        try:
            return parse(read_file(self.path(name)))
        except FileNotFoundError:
            return None
        except NewerFormat:
            raise
        except BadInput as error:
            aside = self._set_aside(name)
            problem = _("{file} was damaged ({cause}), so it is set aside as {path}")
            self.tell(problem.format(file=name, cause=error, path=aside))
            return None

    @contextmanager
    def guarded(self, name: str) -> Iterator[None]:
        """Turns trouble with this file into a problem to tell the user."""
        try:
            yield
        except NewerFormat:
            problem = _("{file} is from a newer version of this game. It is kept, but not used.")
            self.tell(problem.format(file=name))
        except OSError as error:
            problem = _("You can play, but nothing is saved in {folder}: {cause}.")
            self.tell(problem.format(folder=self.folder, cause=error.strerror))

    def _load_json(self, name: str, check: Check) -> Data:
        def parse(text: str) -> Data:
            data = _parse_json(text)
            if not isinstance(data, dict) or type(data.get("format")) is not int:
                raise BadInput("it has no format number")
            if data["format"] > FORMAT:
                raise NewerFormat(data["format"])
            check(data)
            return data

        return self.load(name, parse) or {}

    def _set_aside(self, name: str) -> str:
        number = 1
        while os.path.exists(self.path(f"{name}.damaged-{number}")):
            number += 1
        aside = self.path(f"{name}.damaged-{number}")
        os.rename(self.path(name), aside)
        return aside

    def tell(self, problem: str) -> None:
        if problem and problem not in self._told:
            self._told.add(problem)
            self.problems.append(problem)


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cause = _("it stops making sense at line {line}, column {column}")
        raise BadInput(cause.format(line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        raise BadInput("it is nested too deeply, or has an endless number") from None
