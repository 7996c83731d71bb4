"""Where our files live on each system, and how to write one whole or not at all."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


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


def write_atomically(path: str, text: str | bytes, drafts: str = "") -> None:
    """Writes a draft, beside the file or in the folder `drafts`, and then puts it in place."""
    path = os.path.realpath(path)
    draft = os.path.join(
        drafts or os.path.dirname(path), f"{os.path.basename(path)}.{os.getpid()}.tmp"
    )
    try:
        with open(draft, "wb") as file:
            file.write(text.encode(errors="replace") if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, or a disk without permissions
            os.chmod(draft, os.stat(path).st_mode)
        # Windows refuses while another window, or a virus scanner, is reading the file.
        _keep_trying(lambda: os.replace(draft, path), seconds=0.2)
    finally:
        with suppress(OSError):
            os.remove(draft)


def remove_drafts(folder: str) -> None:
    """Removes the drafts that a killed process left. The lock protects any still in use."""
    with suppress(OSError):
        drafts = [name for name in os.listdir(folder) if re.fullmatch(r".+\.\d+\.tmp", name)]
        if drafts:
            with locked(folder):
                for name in drafts:
                    with suppress(FileNotFoundError):  # another window has just finished with it
                        os.remove(os.path.join(folder, name))


@contextmanager
def locked(folder: str) -> Iterator[None]:
    """Lets one process at a time write here. The system unlocks it if the process dies."""
    os.makedirs(folder, exist_ok=True)
    with open(os.path.join(folder, "lock"), "ab") as lock:
        _keep_trying(lambda: _lock(lock.fileno()), seconds=3)
        yield


def _keep_trying(action: Callable[[], None], seconds: float) -> None:
    give_up = time.monotonic() + seconds
    while True:
        try:
            action()
            return
        except OSError:
            if time.monotonic() > give_up:
                raise
        time.sleep(0.002)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:
            pass  # some network disks have no locks, but can still save
