"""What every dialog shares."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ..look.theme import Theme
from ..widgets.timer import Timer

RETRY_MS = 50


class Dialog(tk.Toplevel):
    """Fill `body`, then call `present`. It takes all input until it is destroyed."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__(theme.root)
        self.withdraw()
        self.theme = theme
        self.title(title)
        self.resizable(False, False)
        self.body = ttk.Frame(self, padding=theme.px(20))
        self.body.pack(fill="both", expand=True)
        self._retry = Timer(self)
        self.protocol("WM_DELETE_WINDOW", self.destroy)
        self.bind("<Escape>", lambda _: self.destroy())

    def present(self, focus: tk.Widget) -> None:
        """Over the middle of the main window, or of the screen."""
        root = self.theme.root
        self.update_idletasks()
        if root.winfo_viewable():
            self.transient(root)  # which would hide it, were the main window not up yet
            middle_x = root.winfo_rootx() + root.winfo_width() // 2
            middle_y = root.winfo_rooty() + root.winfo_height() // 2
        else:
            middle_x, middle_y = self.winfo_screenwidth() // 2, self.winfo_screenheight() // 2
        x = middle_x - self.winfo_reqwidth() // 2
        y = max(middle_y - self.winfo_reqheight() // 2, 0)
        self.geometry(f"+{x}+{y}")
        self.body.bind("<Expose>", lambda _: self._take_input(focus))
        self.deiconify()

    def destroy(self) -> None:
        self._retry.stop()
        super().destroy()

    def _take_input(self, focus: tk.Widget) -> None:
        self.body.unbind("<Expose>")
        focus.focus_force()
        try:
            self.grab_set()
        except tk.TclError:  # a mouse button is still held elsewhere
            self._retry.start(RETRY_MS, lambda: self._take_input(focus))
