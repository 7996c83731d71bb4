"""Gets a message to the user when the window cannot: on the terminal, or in a system dialog."""

from __future__ import annotations

import os
import shutil
import stat
import subprocess
import sys
import textwrap
from contextlib import suppress

TITLE = "Tic-tac-toe"
LINUX_REMEDIES = {
    "apt": "sudo apt install python3-tk",
    "dnf": "sudo dnf install python3-tkinter",
    "pacman": "sudo pacman -S tk",
}


def tk_remedy() -> str:
    """How to get tkinter on this system."""
    if sys.platform == "win32":
        return 'Run the Python installer again, choose Modify, and tick "tcl/tk and IDLE".'
    if sys.platform == "darwin":
        return "Run `brew install python-tk`, or install Python from python.org."
    commands = [command for tool, command in LINUX_REMEDIES.items() if shutil.which(tool)]
    return f"Run `{commands[0]}`." if commands else "Install your system's package for tkinter."


def tell(message: str, playing: bool) -> None:
    """`playing` says that this may be a double-click, where nobody reads standard error."""
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)
    if playing and not _is_attended():
        _alert(message)


def _is_attended() -> bool:
    """Whether there is a terminal, or a script that feeds us input."""
    if sys.platform == "win32":
        return sys.__stderr__ is not None
    with suppress(OSError):
        return os.isatty(0) or os.isatty(2) or not stat.S_ISCHR(os.fstat(0).st_mode)
    return False


def _alert(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, TITLE, 0x30)
        return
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
            subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return
