"""How long work is told when to stop: it is given a function, and asks it now and then."""

import time
from collections.abc import Callable

Stop = Callable[[], bool]

MOVE_SECONDS = 1.0  # the usual thinking time for a move
ANALYSIS_SECONDS = 10.0  # and for studying a position or a game


class Stopped(Exception):
    """Ends a deep search at once, when it has been told to stop."""


def never() -> bool:
    return False


def within(seconds: float, should_stop: Stop = never) -> Stop:
    """Says stop once `seconds` have passed from now, or when `should_stop` does."""
    deadline = time.perf_counter() + seconds
    return lambda: time.perf_counter() >= deadline or should_stop()
