"""Times each move, by the processor time that it uses and by the clock, and skips its pauses."""

from __future__ import annotations

import _thread
import signal
import sys
import time
from collections.abc import Callable
from types import FrameType

SECONDS, CLOCK_SECONDS = float(sys.argv[3]), float(sys.argv[4])
BY_CLOCK = f"{CLOCK_SECONDS:g} s by the clock"

_sleep, _now, _used = time.sleep, time.monotonic, time.process_time


def has_threads() -> bool:
    """Of the program's own. Those that run its games were not started through `threading`."""
    threads = sys.modules["threading"].enumerate() if "threading" in sys.modules else []
    return any(type(each).__name__ not in ("_MainThread", "_DummyThread") for each in threads)


class Clock:
    def __init__(self, on_overrun: Callable[[str, FrameType | None], None]) -> None:
        """`on_overrun` is told the limit that was passed, and what was running."""
        self._on_overrun = on_overrun
        self._is_running = False
        self._seconds = SECONDS
        self._began = self._used_before = self._slept = 0.0
        time.sleep = self._skip_sleep  # type: ignore[assignment]
        self._first_thread = self._thread = _thread.get_ident()
        self._is_watched = False
        if sys.platform != "win32":
            signal.signal(
                signal.SIGPROF, lambda _, frame: on_overrun(f"{self._seconds:g} s", frame)
            )
            signal.signal(signal.SIGALRM, lambda _, frame: on_overrun(BY_CLOCK, frame))

    def start(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._began, self._used_before, self._slept = _now(), _used(), 0.0
        self._is_running = True
        self._thread = _thread.get_ident()
        if sys.platform != "win32" and self._thread == self._first_thread:
            _set_alarms(seconds, CLOCK_SECONDS)
        elif not self._is_watched:
            self._is_watched = True
            _thread.start_new_thread(self._watch, ())

    def stop(self) -> float:
        """Returns the processor time used since `start`."""
        was_running, self._is_running = self._is_running, False
        _set_alarms(0, 0)
        return _used() - self._used_before if was_running else 0

    def _skip_sleep(self, seconds: float) -> None:
        """A pause only counts against the clock, unless it may be a wait for another thread."""
        if has_threads():
            _sleep(seconds)
            return
        self._slept += seconds
        if self._slept > CLOCK_SECONDS:
            self._on_overrun(BY_CLOCK, sys._getframe())

    def _watch(self) -> None:
        """Windows has no alarms, and elsewhere they reach only the first thread."""
        while True:
            _sleep(0.05)
            if self._is_running and _used() - self._used_before > self._seconds:
                self._on_overrun(f"{self._seconds:g} s", sys._current_frames().get(self._thread))
            if self._is_running and _now() - self._began > CLOCK_SECONDS:
                self._on_overrun(BY_CLOCK, sys._current_frames().get(self._thread))


def _set_alarms(processor_seconds: float, clock_seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, processor_seconds)
        signal.setitimer(signal.ITIMER_REAL, clock_seconds)
