"""Who does the thinking. The window has a worker with threads, and the console simply waits."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..deadline import Stop, never

PAUSE = 0.4  # seconds before the computer's mark appears, so that it can be seen to come

T = TypeVar("T")


class Worker:
    """This one does each job at once, so there is never one left to cancel."""

    is_in_the_background = False
    has_spare_time = False  # in which to do work that nobody is waiting for

    def start(
        self, name: str, work: Callable[[Stop], T], done: Callable[[T], object], pause: float = 0
    ) -> None:
        """Replaces any job of that name. In a window, `done` waits for at least `pause` seconds."""
        done(work(never))

    def is_doing(self, name: str) -> bool:
        return False

    def cancel(self, *names: str) -> None:
        """Stops these jobs, and drops their results."""

    def close(self) -> None:
        """Stops every job."""
