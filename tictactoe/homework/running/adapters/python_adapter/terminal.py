"""A keyboard and a screen for the student's program, which needs no real terminal."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

KEPT = 20_000  # bytes of what was printed last
TERMINAL_COMMANDS = ("cls", "clear", "pause", "color", "title", "mode")

_printed = bytearray()
_bytes_left = float("inf")
_on_flood: Callable[[], None]
_system = os.system


class Keyboard(io.RawIOBase):
    def __init__(self, next_line: Callable[[], str]) -> None:
        self._next_line = next_line

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = f"{self._next_line()}\n".encode()[: len(buffer)]
        buffer[: len(data)] = data
        return len(data)

    def fileno(self) -> int:
        return _nowhere


class KeyboardBuffer(io.BufferedReader):
    def close(self) -> None:
        """Closing would wait for ever, while a game that was left is still reading."""


class Screen(io.RawIOBase):
    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        global _bytes_left
        _printed.extend(data)
        del _printed[:-KEPT]
        _bytes_left -= len(data)
        if _bytes_left < 0:
            _on_flood()
        return len(data)

    def fileno(self) -> int:
        return _nowhere

    def close(self) -> None:
        """It stays open, for a program that wraps it anew to change the encoding."""


class ScreenBuffer(io.BufferedWriter):
    def close(self) -> None:
        """Python 3.13 would close it twice, and print its complaint on the next game's screen."""
        self.flush()


_nowhere = os.open(os.devnull, os.O_RDWR)


def take_over(next_line: Callable[[], str]) -> None:
    _printed.clear()
    for descriptor in 0, 1, 2:
        os.dup2(_nowhere, descriptor)
    sys.stdin = io.TextIOWrapper(KeyboardBuffer(Keyboard(next_line)), "utf-8")
    sys.stdout = io.TextIOWrapper(ScreenBuffer(Screen()), "utf-8", "replace")
    sys.stderr = sys.stdout
    os.get_terminal_size = lambda *_: os.terminal_size((80, 24))
    os.system = _skip_terminal_commands  # type: ignore[assignment]


def watch_for_raw_reading(give_up: Callable[[], NoReturn]) -> None:
    """We cannot type at a program that goes past `sys.stdin`, and it could wait for ever."""
    keyboards, read = (0, _nowhere, "/dev/stdin"), os.read

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and arguments[0] in keyboards and "r" in str(arguments[1]):
            give_up()

    sys.addaudithook(on_event)
    os.read = lambda file, size: give_up() if file in keyboards else read(file, size)
    if sys.platform == "win32":
        import msvcrt

        for name in "getch", "getwch", "getche", "getwche", "kbhit":
            setattr(msvcrt, name, give_up)


def allow(printing: int, on_flood: Callable[[], None]) -> None:
    """`on_flood` is called once that many bytes have been printed. 0 allows any amount."""
    global _bytes_left, _on_flood
    _bytes_left, _on_flood = printing or float("inf"), on_flood


def show(message: str) -> None:
    """As Python does with the text that is given to exit()."""
    with suppress(ValueError):  # it may have closed the screen
        print(message, end="")


def take_printed() -> str:
    global _bytes_left
    _bytes_left = float("inf")
    # It may have been closed or replaced, or we may have broken in while it was being written.
    with suppress(ValueError, AttributeError, RuntimeError):
        sys.stdout.flush()
    text = _printed.decode(errors="replace")
    _printed.clear()
    return text


def _skip_terminal_commands(command: str) -> int:
    return 0 if str(command).strip().lower().startswith(TERMINAL_COMMANDS) else _system(command)
