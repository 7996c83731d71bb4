"""Runs searches in background threads, and delivers their results on Tk's own thread."""

from __future__ import annotations

import sys
import time
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from ..deadline import Stop
from ..play.worker import T, Worker

POLL_MS = 10
MOST_THREADS = 16  # a job that has been cancelled may take a moment to notice
# Each Tk call may wait this long for a busy thread. Python's default, 5 ms, makes redraws slow.
SWITCH_SECONDS = 0.00002


class ThreadWorker(Worker):
    is_in_the_background = has_spare_time = True

    def __init__(self, root: tk.Tk) -> None:
        self._root, self._threads = root, ThreadPoolExecutor(MOST_THREADS)
        self._jobs: dict[str, Event] = {}  # each job's event is set to cancel it
        sys.setswitchinterval(SWITCH_SECONDS)

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self, name: str, work: Callable[[Stop], T], done: Callable[[T], object], pause: float = 0
    ) -> None:
        self.cancel(name)
        cancelled = self._jobs[name] = Event()
        future, due = self._threads.submit(work, cancelled.is_set), time.monotonic() + pause

        def poll() -> None:
            if cancelled.is_set():
                return
            if future.done() and time.monotonic() >= due:
                del self._jobs[name]
                done(future.result())
            else:
                self._root.after(POLL_MS, poll)

        self._root.after(POLL_MS, poll)

    def is_doing(self, name: str) -> bool:
        return name in self._jobs

    def cancel(self, *names: str) -> None:
        for name in self._jobs.keys() & names:
            self._jobs.pop(name).set()

    def close(self) -> None:
        """Cancels every job and waits for it to end, since it may have a bot to stop."""
        self.cancel(*self._jobs)
        self._threads.shutdown()
