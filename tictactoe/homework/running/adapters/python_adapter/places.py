"""The student's file, and which of their lines something happened on."""

from __future__ import annotations

import linecache
import os
import sys
import traceback
from types import FrameType

PATH = sys.argv[1]
FOLDER = os.path.dirname(PATH)
LIBRARIES = os.path.dirname(os.__file__) + os.sep, os.path.dirname(__file__) + os.sep


def place(filename: str, line: int | None) -> str:
    """Such as "bot.py, line 7". It is empty unless the file is one of the student's own."""
    name = filename.removeprefix(os.path.join(FOLDER, ""))
    is_library = filename.startswith(LIBRARIES) or "site-packages" in name
    if filename == PATH or (name != filename and not is_library):
        return f"{name}, line {line}"
    return ""


def place_of_frame(frame: FrameType | None) -> str:
    """The innermost of the student's lines that led to this frame."""
    while frame:
        found = place(frame.f_code.co_filename, frame.f_lineno)
        if found:
            return found
        frame = frame.f_back
    return ""


def place_of_error(error: BaseException) -> str:
    return place(*_file_and_line(error))


def is_our_own(error: BaseException) -> bool:
    """Whether the adapter's code raised it. Any call can be the one that overflows the stack."""
    *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
    is_in_the_adapter = frame.f_code.co_filename.startswith(os.path.dirname(__file__))
    return is_in_the_adapter and not isinstance(error, (SyntaxError, RecursionError))


def line_of_error(error: BaseException) -> str:
    """The student's code on that line."""
    filename, line = _file_and_line(error)
    return linecache.getline(filename, line)


def _file_and_line(error: BaseException) -> tuple[str, int]:
    """The innermost of the student's lines that led to this error."""
    if isinstance(error, SyntaxError) and place(error.filename or "", error.lineno):
        return error.filename or "", error.lineno or 0
    stack = traceback.walk_tb(error.__traceback__)
    lines = [(frame.f_code.co_filename, line) for frame, line in stack]
    return next((each for each in reversed(lines) if place(*each)), ("", 0))
