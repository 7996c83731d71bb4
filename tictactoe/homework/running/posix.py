"""What `process` needs on Linux and macOS: reading with a time limit, and finding every child."""

from __future__ import annotations

import os
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from . import limits

assert sys.platform != "win32"


class Family:
    """A process and its children, which share a process group unless they leave it."""

    def __init__(self, pid: int, output: int, home: Path | None) -> None:
        """A `home` that is the family's alone shows who belongs, even after leaving the group."""
        self._pid, self._output, self._home = pid, output, home

    def read(self, seconds: float) -> bytes | None:
        """Some output; empty at its end, or None if none came in time."""
        ready, _, _ = select.select([self._output], [], [], seconds)
        return os.read(self._output, 1 << 17) if ready else None

    def check_limits(self) -> None:
        """Raises OverLimit. We look for ourselves, since macOS would not enforce a limit."""
        sizes = self._members().values()
        if len(sizes) > limits.MOST_PROCESSES:
            raise limits.OverLimit(limits.TOO_MANY_PROCESSES)
        if max(sizes, default=0) > limits.MOST_MEMORY:
            raise limits.OverLimit(limits.TOO_MUCH_MEMORY)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)
        if not self._home or sys.platform != "linux":
            return
        killed: set[int] = set()
        while left := self._members().keys() - killed:
            for pid in left:  # one may start another meanwhile, so we then look again
                with suppress(ProcessLookupError, PermissionError):
                    os.kill(pid, signal.SIGKILL)
            killed |= left

    def _members(self) -> dict[int, int]:
        """The bytes of memory that each of them holds, by its process id."""
        members = {}
        if sys.platform == "linux":
            for pid in filter(str.isdecimal, os.listdir("/proc")):
                with suppress(OSError):  # it has ended, or is somebody else's
                    if os.getpgid(int(pid)) == self._pid or self._shares_our_home(int(pid)):
                        pages = int(_about(int(pid), "statm").split()[1])
                        members[int(pid)] = pages * os.sysconf("SC_PAGE_SIZE")
        else:
            listed = subprocess.run(["/bin/ps", "-Ao", "pgid=,pid=,rss="], capture_output=True)
            for text_line in listed.stdout.splitlines():
                group, member, kilobytes = map(int, text_line.split())
                if group == self._pid:
                    members[member] = 1024 * kilobytes
        return members

    def _shares_our_home(self, pid: int) -> bool:
        return os.fsencode(f"HOME={self._home}") in _about(pid, "environ").split(b"\0")


def _about(pid: int, name: str) -> bytes:
    with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
        return file.read()
