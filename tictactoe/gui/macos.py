"""What macOS needs, as Tk's manual page tk_mac sets it out."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable

FIRST_SOUND_TK = [8, 6, 13]


def wire(
    root: tk.Tk, quit: Callable[[], None], about: Callable[[], None], help: Callable[[], None]
) -> None:
    """Gives the application menu its commands, and replaces Tk's own menus for programmers."""
    root.createcommand("::tk::mac::Quit", quit)
    root.createcommand("tkAboutDialog", about)
    root.createcommand("::tk::mac::ShowHelp", help)
    root.configure(menu=tk.Menu(root))


def warning(tk_version: str) -> str:
    """What to tell the user about this Tk, if anything."""
    if [int(number) for number in re.findall(r"\d+", tk_version)] >= FIRST_SOUND_TK:
        return ""
    return (
        f"This Python has Tk {tk_version}, which can lose clicks on macOS. "
        "If that happens, install the newest Python from python.org."
    )
