"""Gets a message to the user when the window cannot: on the terminal, or in a system dialog."""

from __future__ import annotations

import os
import select
import shutil
import stat
import subprocess
import sys
import textwrap
from contextlib import suppress

TITLE = "Tic-tac-toe"
SCRIPT_SECONDS = 1  # in which a script is expected to send its first input


def tell(message: str, playing: bool) -> subprocess.Popen[bytes] | None:
    """`playing` says that this may be a double-click, where nobody reads standard error.

    Returns the program that is showing the message, if one is.
    """
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)
    return _alert(message) if playing and not _is_attended() else None


def _is_attended() -> bool:
    """Whether there is a terminal, or a script that feeds us input.

    A pipe alone proves nothing, since KDE starts programs with one that stays silent.
    """
    if sys.platform == "win32":
        return sys.__stderr__ is not None
    with suppress(OSError):
        if os.isatty(0) or os.isatty(2):
            return True
        has_input, _, _ = select.select([0], [], [], SCRIPT_SECONDS)
        return bool(has_input) and not stat.S_ISCHR(os.fstat(0).st_mode)  # such as /dev/null
    return False


def _alert(message: str) -> subprocess.Popen[bytes] | None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, TITLE, 0x30)
        return None
    script = ["-e", "on run a", "-e", "display alert (item 1 of a)", "-e", "end run"]
    commands = [
        ["osascript", *script, message],
        ["zenity", "--warning", "--no-markup", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--sorry", message],
        ["notify-send", TITLE, message],
        ["xmessage", "-center", textwrap.fill(message)],
    ]
    for command in commands:
        if shutil.which(command[0]):
            nowhere = subprocess.DEVNULL
            return subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
    return None
