"""What `process` needs on Windows, which has no process groups and cannot select on a pipe."""

from __future__ import annotations

import ctypes
import os
import queue
import sys
import threading
from contextlib import suppress
from ctypes import wintypes
from pathlib import Path

from . import limits

assert sys.platform == "win32"

SET_QUOTA_AND_TERMINATE, EXTENDED_LIMITS = 0x0101, 9
LIMIT_PROCESSES, LIMIT_MEMORY, KILL_ON_CLOSE = 0x8, 0x100, 0x2000
kernel = ctypes.WinDLL("kernel32")
kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = wintypes.HANDLE


class JobLimits(ctypes.Structure):
    """Windows's JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with names for the fields that we set."""

    _fields_ = [
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("most_processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("priority", wintypes.DWORD * 2),
        ("input_and_output", ctypes.c_uint64 * 6),
        ("most_memory", ctypes.c_size_t),
        ("other_memory", ctypes.c_size_t * 3),
    ]


class Family:
    """A process and its children, which share a job."""

    def __init__(self, pid: int, output: int, home: Path | None) -> None:
        """Only a family with a `home` of its own, in a sandbox, has limits."""
        self._job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        job = JobLimits(most_processes=limits.MOST_PROCESSES, most_memory=limits.MOST_MEMORY)
        job.flags = KILL_ON_CLOSE | (LIMIT_PROCESSES | LIMIT_MEMORY if home else 0)
        size = ctypes.sizeof(job)
        kernel.SetInformationJobObject(self._job, EXTENDED_LIMITS, ctypes.byref(job), size)
        process = wintypes.HANDLE(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, pid))
        kernel.AssignProcessToJobObject(self._job, process)
        kernel.CloseHandle(process)
        self._chunks: queue.Queue[bytes] = queue.Queue(16)
        threading.Thread(target=self._pump, args=[os.dup(output)], daemon=True).start()

    def read(self, seconds: float) -> bytes | None:
        """Some output; empty at its end, or None if none came in time."""
        with suppress(queue.Empty):
            return self._chunks.get(timeout=seconds)
        return None

    def check_limits(self) -> None:
        """The job enforces them by itself."""

    def kill(self) -> None:
        if self._job:
            kernel.TerminateJobObject(self._job, 1)
            kernel.CloseHandle(self._job)
            self._job = wintypes.HANDLE()

    def _pump(self, output: int) -> None:
        with open(output, "rb", buffering=0) as pipe, suppress(queue.Full):
            while chunk := pipe.read(8192):
                self._chunks.put(chunk, timeout=5)  # a flood that nobody reads ends here
            self._chunks.put(b"", timeout=5)
