"""What the user is told when something cannot be read or saved. None of it stops play."""

from __future__ import annotations

import os

from ..language import gettext as _
from .files import move, unused_path


class Problems:
    def __init__(self) -> None:
        self._untold: list[str] = []
        self._told: set[str] = set()
        self._failing: set[str] = set()  # the files whose last save failed

    def take(self) -> list[str]:
        """Those that the user has not seen yet."""
        untold, self._untold = self._untold, []
        return untold

    def tell_once(self, problem: str) -> None:
        if problem and problem not in self._told:
            self._told.add(problem)
            self._untold.append(problem)

    def cannot_save(self, path: str, error: Exception) -> None:
        """A spell of trouble is told when it begins. It lasts until every file has been saved."""
        if not self._failing:
            problem = _("You can play, but nothing is saved in {folder}: {cause}.")
            cause = getattr(error, "strerror", None) or error
            self._untold.append(problem.format(folder=os.path.dirname(path), cause=cause))
        self._failing.add(path)

    def saved(self, path: str) -> None:
        self._failing.discard(path)

    def too_new(self, path: str) -> None:
        problem = _("{file} is from a newer version of this game. It is kept, but not used.")
        self.tell_once(problem.format(file=os.path.basename(path)))

    def damaged(self, path: str, error: Exception, kept_as: str) -> None:
        problem = _("{file} was damaged ({cause}), so it is set aside as {path}")
        self.tell_once(problem.format(file=os.path.basename(path), cause=error, path=kept_as))

    def set_aside(self, path: str, error: Exception) -> None:
        """Renames a damaged file, and says so. Raises OSError."""
        kept_as = unused_path(f"{path}.damaged")
        move(path, kept_as)
        self.damaged(path, error, kept_as)
