"""A child process that can be read with a time limit, and killed with all its children."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...deadline import Stop
from .sandbox import Sandbox

if sys.platform == "win32":
    from .windows import Family
else:
    from .posix import Family

POLL = 0.02  # seconds between looks at the clock and at should_stop
WATCH = 0.1  # seconds between looks at its memory and its files, while it keeps us waiting
LINE_LIMIT = 200_000  # bytes; a reply of an adapter is always shorter


class Cancelled(Exception):
    """The caller no longer wants an answer."""


class Process:
    def __init__(
        self,
        command: list[str],
        folder: Path,
        sandbox: Sandbox | None,
        readable: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
    ) -> None:
        """Only a command of the user's own has no sandbox. It has no limits either."""
        options: dict[str, Any] = {
            "cwd": folder,
            "bufsize": 0,
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "start_new_session": True,
            "creationflags": getattr(subprocess, "CREATE_NO_WINDOW", 0),
        }
        if sandbox:
            popen = sandbox.start(command, readable, env or {}, stderr=subprocess.STDOUT, **options)
        else:
            popen = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL, **options)
        assert popen.stdin and popen.stdout
        self._popen, self._input, self._output = popen, popen.stdin, popen.stdout
        self._sandbox = sandbox
        self._family = Family(popen.pid, popen.stdout.fileno(), sandbox.home if sandbox else None)
        self._unread = b""
        self._next_look = time.monotonic() + WATCH

    def write(self, text: str) -> None:
        self._next_look = time.monotonic() + WATCH
        with suppress(OSError):  # if it has died, the next read says so
            self._input.write(text.encode())

    def read(self, deadline: float, should_stop: Stop) -> str | None:
        """The next line, or None once it has ended. Raises TimeoutError, OverLimit or Cancelled."""
        while True:
            if time.monotonic() > deadline:
                raise TimeoutError
            line, newline, rest = self._unread.partition(b"\n")
            if newline:
                self._check(should_stop)
                self._unread = rest
                return line.decode(errors="replace").rstrip("\r")
            chunk = self.read_some(should_stop)
            if chunk == b"":
                return None
            self._unread = line[-LINE_LIMIT:] + (chunk or b"")

    def read_some(self, should_stop: Stop) -> bytes | None:
        """None if it prints nothing just now, and empty once it has ended."""
        self._check(should_stop)
        chunk = self._family.read(POLL)
        if chunk == b"":
            with suppress(subprocess.TimeoutExpired):
                self._popen.wait(1)  # for its own exit status, not that of our kill
        if chunk is None and self._popen.poll() is not None:
            self._family.kill()  # a child that outlives it holds the pipe open
        return chunk

    def _check(self, should_stop: Stop) -> None:
        if should_stop():
            raise Cancelled
        if self._sandbox and time.monotonic() > self._next_look:
            self._family.check_limits()
            self._sandbox.check_limits()
            self._next_look = time.monotonic() + WATCH

    def processor_seconds(self) -> float:
        """What it has used so far. Only Linux says; elsewhere the clock is its one limit."""
        if sys.platform == "linux":
            with suppress(OSError), open(f"/proc/{self._popen.pid}/stat") as file:
                ticks = file.read().rpartition(")")[2].split()[11:15]  # its own and its children's
                return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
        return 0.0

    def close(self) -> int:
        """Returns the exit status."""
        self._family.kill()
        self._popen.kill()
        self._input.close()
        self._output.close()
        return self._popen.wait()
