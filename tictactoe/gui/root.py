"""Tk's root window, set up as a desktop expects."""

from __future__ import annotations

import sys
import tkinter as tk
from contextlib import suppress

from .look.palettes import icon
from .widgets.clicks import OneClick

HEARTBEAT_MS = 200


def new_root() -> tk.Tk:
    """Makes the root window, which stays hidden until there is a game to show."""
    if sys.platform == "win32":
        import ctypes

        with suppress(OSError, AttributeError):  # else Windows stretches the window, and blurs it
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("tictactoe")  # our own icon
    root = tk.Tk(className="Tictactoe")
    root.withdraw()
    size = 256 if sys.platform == "darwin" else 64
    root.iconphoto(True, tk.PhotoImage(master=root, data=icon(size)))
    # Tk's own buttons answer only to the space bar, and raise an error if that closes their dialog.
    for key in "<Return>", "<KP_Enter>", "<space>":
        root.bind_class("TButton", key, "%W invoke; break")
    OneClick(root)
    _heartbeat(root)
    return root


def is_closed(window: tk.Misc) -> bool:
    """Whether the user has closed it, as can happen while we wait for a dialog."""
    try:
        return not window.winfo_exists()
    except tk.TclError:
        return True


def close_root(root: tk.Tk) -> None:
    """Cancels every timer, since a late one would print an error, and destroys the window."""
    # On X11 Tk's file chooser waits for this variable, and would go on waiting for ever.
    root.setvar("::tk::Priv(selectFilePath)", "")
    for timer in root.tk.splitlist(root.tk.call("after", "info")):
        root.tk.call("after", "cancel", timer)
    root.destroy()


def _heartbeat(root: tk.Tk) -> None:
    """Wakes Python regularly, since it cannot notice Ctrl-C while Tk's event loop is idle."""
    root.after(HEARTBEAT_MS, _heartbeat, root)
