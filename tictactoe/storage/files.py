"""Where our files live on each system, and how to write one whole or not at all."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any

from ..language import gettext as _
from ..notation.games import NewerFormat
from ..validation import BadInput

JSON_FORMAT = 1
SCANNER_SECONDS = 2


def home() -> str:
    """The folder in which this system keeps a program's data."""
    chosen = os.environ.get("TICTACTOE_HOME")
    if chosen:
        return os.path.abspath(os.path.expanduser(chosen))
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return os.path.join(os.path.expanduser(base), "tictactoe")


def documents() -> str:
    """The user's folder of documents, which may have been moved, or be named in their language."""
    folder = os.path.expanduser("~/Documents")
    if sys.platform == "win32":
        import ctypes

        buffer, personal = ctypes.create_unicode_buffer(260), 5  # 5 is CSIDL_PERSONAL
        ctypes.windll.shell32.SHGetFolderPathW(None, personal, None, 0, buffer)
        folder = buffer.value
    else:
        with suppress(OSError):
            printed = subprocess.run(["xdg-user-dir", "DOCUMENTS"], capture_output=True).stdout
            folder = os.fsdecode(printed).strip()
    return folder if os.path.isdir(folder) else os.path.expanduser("~")


def write_atomically(path: str, text: str | bytes) -> None:
    """Writes a draft beside the file, and then puts it in place."""
    path = os.path.realpath(path)
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(text.encode(errors="replace") if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, or a disk without permissions
            os.chmod(draft, os.stat(path).st_mode)
        move(draft, path)
    finally:
        with suppress(OSError):
            os.remove(draft)


def move(path: str, new_path: str) -> None:
    """Windows refuses while a virus scanner is reading either file, so this waits for that."""
    give_up = time.monotonic() + SCANNER_SECONDS
    while True:
        try:
            os.replace(path, new_path)
            return
        except PermissionError:
            if sys.platform != "win32" or time.monotonic() > give_up:
                raise
        time.sleep(0.01)


def unused_path(path: str) -> str:
    """This path with the first number after it that no file has."""
    number = 1
    while os.path.lexists(f"{path}-{number}"):
        number += 1
    return f"{path}-{number}"


def parse_json(text: str) -> dict[str, Any]:
    """The contents of one of our JSON files. Raises BadInput, which may be a NewerFormat."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = _("it stops making sense at line {line}, column {column}")
        raise BadInput(cause.format(line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        raise BadInput("it is nested too deeply, or has an endless number") from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise BadInput("it has no format number")
    if data["format"] > JSON_FORMAT:
        raise NewerFormat(data["format"])
    return data
