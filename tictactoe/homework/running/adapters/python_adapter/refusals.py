"""Notices when the program reaches outside its sandbox, even if it then catches the error."""

from __future__ import annotations

import os
import sys
from typing import Any

from .places import FOLDER

SANDBOX = os.path.dirname(os.environ["HOME"])
OWN_FOLDERS = FOLDER, os.environ["HOME"], os.environ["TMPDIR"]
CHANGES = {"os.remove", "os.rename", "os.mkdir", "os.rmdir", "os.truncate", "sqlite3.connect"}
READS = {"open", "os.listdir", "os.scandir"}
NETWORK = {"socket.__new__", "socket.connect", "socket.bind"}
UNIX = 1  # the kind of socket that asyncio makes, as a pair, to talk to itself
WATCHED = CHANGES | READS | NETWORK
WRITING = os.O_WRONLY | os.O_RDWR

was_refused = False
_is_trying = False


def watch() -> None:
    sys.addaudithook(_notice)


def _notice(event: str, arguments: tuple[Any, ...]) -> None:
    global was_refused
    if event not in WATCHED or _is_trying:
        return
    if event in NETWORK:
        was_refused |= event != "socket.__new__" or arguments[1] != UNIX
    elif isinstance(arguments[0], (str, bytes, os.PathLike)) and not _is_importing():
        path = os.fsdecode(arguments[0])
        if os.path.abspath(path).startswith(OWN_FOLDERS) or path == os.devnull:
            return
        is_writing = event == "open" and arguments[2] & WRITING
        if is_writing or (event in CHANGES and os.path.exists(path)):
            was_refused |= not os.path.abspath(path).startswith(SANDBOX)
        else:
            was_refused |= not _can_read(path)


def _is_importing() -> bool:
    """Python looks for each module in every folder on its path, readable or not."""
    caller = sys._getframe(1).f_back
    return bool(caller and caller.f_code.co_filename.startswith("<frozen importlib"))


def _can_read(path: str) -> bool:
    """A file that only the copy lacks, such as ../data.txt, counts as refused."""
    global _is_trying
    _is_trying = True
    try:
        os.close(os.open(path, os.O_RDONLY))
    except OSError as error:
        return os.path.isabs(path) and not isinstance(error, PermissionError)
    finally:
        _is_trying = False
    return True
