"""How much of this machine one program may take, and what it is told when it takes more."""

from __future__ import annotations

import os
import threading
from contextlib import suppress
from pathlib import Path

from .. import Untestable

MEGABYTE = 1 << 20
MOST_WRITTEN, MOST_NEW_FILES, MOST_PROCESSES = 50 * MEGABYTE, 1000, 100


class OverLimit(Untestable):
    """A program has taken more memory, disk or processes than we allow."""


def allowed_memory() -> int:
    """2 GB for each process, or less in a small container, which would otherwise kill us too."""
    allowed = 2048 * MEGABYTE
    for name in "memory.max", "memory/memory.limit_in_bytes":
        with suppress(OSError, ValueError):
            allowed = min(allowed, int(Path("/sys/fs/cgroup", name).read_text()) * 2 // 3)
    return allowed


def allowed_cores() -> int:
    """How many programs may think at once. A container may allow fewer than the machine has."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, max(int(quota) // int(period), 1))
    return cores


MOST_MEMORY = allowed_memory()
CORES = threading.BoundedSemaphore(allowed_cores())  # one is held while a program runs

TOO_MUCH_MEMORY = f"it passed the limit of {MOST_MEMORY // MEGABYTE} MB of memory"
TOO_MUCH_WRITTEN = f"it passed the limit of {MOST_WRITTEN // MEGABYTE} MB on the size of its files"
TOO_MANY_FILES = f"it passed the limit of {MOST_NEW_FILES} new files"
TOO_MANY_PROCESSES = f"it passed the limit of {MOST_PROCESSES} processes"
