"""Runs a program as its author would, with no adapter, though in a copy and behind the fence."""

from __future__ import annotations

import codecs
import time

from ...deadline import Stop, never
from .. import Untestable
from .program import SourceProgram

MOST_PRINTED = 10_000_000  # characters, in answer to one line
LONGEST_WAIT = 15.0  # seconds, for a program that never stops printing


class PlainRun:
    """Close it when done. Starting it and reading it can raise Fault."""

    def __init__(self, program: SourceProgram, should_stop: Stop = never) -> None:
        plain, self._should_stop = program.plain(), should_stop
        self.has_ended = False
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        try:
            self._sandbox = plain.new_sandbox()
            try:
                self._process = plain.start(self._sandbox, "console", 0, 0, should_stop)
            except BaseException:
                self._sandbox.close()
                raise
        except OSError as error:
            raise Untestable(f"it could not be started: {error.strerror}") from None

    def type(self, line: str) -> None:
        self._process.write(f"{line}\n")

    def read(self, quiet_seconds: float, prompt: str | None = None) -> str:
        """What it prints until it ends, shows the `prompt`, or has been quiet for that long."""
        text, began = "", time.monotonic()
        last_heard = began
        while not self.has_ended and len(text) < MOST_PRINTED:
            chunk = self._process.read_some(self._should_stop)
            now = time.monotonic()
            self.has_ended = chunk == b""
            if chunk:
                text, last_heard = text + self._decoder.decode(chunk).replace("\r", ""), now
            elif prompt is not None and text.rstrip().endswith(prompt):
                break
            if now > min(last_heard, began + LONGEST_WAIT) + quiet_seconds:
                break
        return text

    def close(self) -> int:
        """Returns the exit status."""
        status = self._process.close()
        self._sandbox.close()
        return status
