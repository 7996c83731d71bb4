"""What the board is being used for: a game, a review or an exercise. It shows one at a time."""

from __future__ import annotations

from typing import Protocol

from ..coach.scene import Scene


class Activity(Protocol):
    def scene(self) -> Scene:
        """What to show now."""

    def click(self, square: int) -> None:
        """The user has picked this square."""

    def resume(self) -> None:
        """It is on the board, for the first time or again."""

    def pause(self) -> None:
        """It is leaving the board, and must stop thinking."""


class Activities:
    """A game, and what has been opened on top of it."""

    def __init__(self, game: Activity) -> None:
        self._pile = [game]

    @property
    def top(self) -> Activity:
        return self._pile[-1]

    def open(self, activity: Activity) -> None:
        self.top.pause()
        self._pile.append(activity)
        activity.resume()

    def leave(self) -> None:
        """Goes back to the activity that opened this one, as it was."""
        self._pile.pop().pause()
        self.top.resume()

    def leave_all(self) -> None:
        while len(self._pile) > 1:
            self.leave()
