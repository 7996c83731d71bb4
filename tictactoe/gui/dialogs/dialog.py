"""The base class of our dialogs."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import Any

from ..look.screen import middle_of
from ..look.theme import Theme
from ..widgets.timer import Timer

RETRY_MS = 50
BUTTON_WIDTH = -11  # in characters. Tk takes a negative width as a minimum


def open_dialogs(root: tk.Tk) -> list[Dialog]:
    """The dialogs that are open, with the newest last."""
    children: list[tk.Misc] = list(root.children.values())
    return [child for child in children if isinstance(child, Dialog)]


class Dialog(tk.Toplevel):
    """A modal dialog. Put widgets in `body`, then call `present` to show it."""

    def __init__(self, theme: Theme, title: str) -> None:
        # Sharing the main window's class tells the desktop that the dialog is part of our program.
        super().__init__(theme.root, class_=theme.root.winfo_class(), background=theme.colours.page)
        self.withdraw()
        self.theme = theme
        self._answer: Any = None
        self.title(title)
        self.resizable(False, False)
        self.body = ttk.Frame(self, padding=(theme.px(20), theme.px(16)))
        self.body.pack(fill="both", expand=True)
        self._retry = Timer(self)
        self.protocol("WM_DELETE_WINDOW", self.destroy)
        self.bind("<Escape>", lambda _: self.destroy())

    def present(self, focus: tk.Widget) -> None:
        """Shows the dialog, centred on the main window or the screen. `focus` gets the keys."""
        root, room = self.theme.root, self.theme.room
        self._focus = focus
        self.update_idletasks()
        self.maxsize(room.width, room.height)
        if root.winfo_viewable():
            self.transient(root)  # a transient of a hidden window would be hidden too
        self.centre()
        self.theme.colour_title_bar(self)
        self.body.bind("<Expose>", lambda _: self._take_input())
        self.deiconify()

    def wait(self) -> Any:
        """Waits until the dialog closes. Returns the answer given to `finish`, or else None."""
        self.wait_window()
        return self._answer

    def finish(self, answer: object) -> None:
        self._answer = answer
        self.destroy()

    def centre(self) -> None:
        middle = middle_of(self.theme.root)
        self.geometry(self.theme.room.place(self.winfo_reqwidth(), self.winfo_reqheight(), middle))

    def keep_on_screen(self) -> None:
        """Centres the dialog again if it has grown past the bottom of the screen."""
        self.update_idletasks()
        if self.winfo_y() + self.winfo_reqheight() > self.theme.room.top + self.theme.room.height:
            self.centre()

    def destroy(self) -> None:
        """Closes the dialog, and any that it opened, and hands the input to the one under it."""
        dialogs = open_dialogs(self.theme.root)
        if self in dialogs[:-1]:
            dialogs[dialogs.index(self) + 1].destroy()
        super().destroy()
        for dialog in open_dialogs(self.theme.root)[-1:]:
            dialog._take_input()

    def _take_input(self) -> None:
        self.body.unbind("<Expose>")
        self._focus.focus_force()
        try:
            self.grab_set()
        except tk.TclError:  # a mouse button is still held elsewhere
            self._retry.start(RETRY_MS, self._take_input)
