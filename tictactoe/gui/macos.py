"""What macOS needs, as Tk's manual page tk_mac sets it out."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable

from ..language import gettext as _
from ..storage.store import Store
from .dialogs import help
from .dialogs.dialog import open_dialogs
from .look.theme import Theme

FIRST_RELIABLE_TK = [8, 6, 13]


def wire(theme: Theme, store: Store, quit: Callable[[], None]) -> None:
    """Gives the application menu its commands, and replaces Tk's own menus for programmers."""
    root = theme.root
    root.createcommand("::tk::mac::Quit", quit)
    root.createcommand("tkAboutDialog", lambda: help.show_about(theme, store.folder))
    root.createcommand("::tk::mac::ShowHelp", lambda: help.show(theme))
    root.createcommand("::tk::mac::ReopenApplication", lambda: _bring_back(root))
    root.configure(menu=tk.Menu(root))
    store.problems.tell_once(warning(root.tk.call("info", "patchlevel")))


def _bring_back(root: tk.Tk) -> None:
    """For a click on the Dock's icon. A window that is not in use yet stays hidden."""
    windows: list[tk.Wm] = [root, *open_dialogs(root)]
    for window in windows:
        if window.state() == "iconic":
            window.deiconify()


def warning(tk_version: str) -> str:
    """What to tell the user about this Tk, if anything."""
    if [int(number) for number in re.findall(r"\d+", tk_version)] >= FIRST_RELIABLE_TK:
        return ""
    return _(
        "This Python has Tk {version}, which can lose clicks on macOS. "
        "If that happens, install the newest Python from python.org."
    ).format(version=tk_version)
