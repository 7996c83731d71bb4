"""How many programs may think at once."""

import os
import threading
from contextlib import suppress
from pathlib import Path


def allowed_cores() -> int:
    """In a container, that can be fewer than the machine has."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        cores = min(cores, max(int(quota) // int(period), 1))
    return cores


CORES = threading.BoundedSemaphore(allowed_cores())  # one is held while a program runs
