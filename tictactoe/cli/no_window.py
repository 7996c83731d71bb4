"""Tells the user what is wrong when the window cannot: in the terminal, or a system dialog."""

from __future__ import annotations

import os
import select
import shutil
import stat
import subprocess
import sys
import textwrap
from contextlib import suppress

from ..language import ENGLISH, speak
from ..language import gettext as _
from ..storage.settings import load_and_speak
from ..storage.store import Store

TITLE = "Tic-tac-toe"
SCRIPT_SECONDS = 1  # how long to wait for a script to send us its first input
LINUX_REMEDIES = {
    "apt": "sudo apt install python3-tk",
    "dnf": "sudo dnf install python3-tkinter",
    "pacman": "sudo pacman -S tk",
}


class TkTooOld(Exception):
    """This Python has a Tk from before 8.6."""


def explain(error: Exception) -> str:
    """Says why there is no window, in the user's language. Then goes back to English."""
    store = Store()
    load_and_speak(store)
    sentences = [
        _obstacle(error),
        _("Meanwhile, the game works in a terminal."),
        *store.problems.take(),
    ]
    speak(ENGLISH)
    return " ".join(sentences)


def _obstacle(error: Exception) -> str:
    if isinstance(error, ImportError):
        return _("The window needs tkinter, which this Python lacks.") + " " + _how_to_get_tk()
    cause = str(error).splitlines()[0]
    if isinstance(error, TkTooOld):
        text = _(
            "The window needs Tk 8.6 or later, and this Python has {cause}. "
            "Install Python from python.org."
        )
    elif "display" in cause:
        text = _("The window needs a display ({cause}). Start it on a desktop, or over `ssh -X`.")
    else:
        text = _("Tk did not start ({cause}). Installing Python again should mend it.")
    return text.format(cause=cause)


def _how_to_get_tk() -> str:
    if sys.platform == "win32":
        return _('Run the Python installer again, choose Modify, and tick "tcl/tk and IDLE".')
    if sys.platform == "darwin":
        return _("Run `brew install python-tk`, or install Python from python.org.")
    for tool, command in LINUX_REMEDIES.items():
        if shutil.which(tool):
            return _("Run `{command}`.").format(command=command)
    return _("Install your system's package for tkinter.")


def tell(message: str, playing: bool) -> subprocess.Popen[bytes] | None:
    """Prints the message. If the user is `playing` with no terminal, also opens a dialog.

    Returns the process that shows the dialog, if there is one.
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
