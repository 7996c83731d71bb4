"""The bar along the bottom, and the notices that appear above it."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ..actions import Action
from ..look.theme import Theme
from .button_bar import ActionButton


class StatusBar(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        px, fonts = theme.px, theme.fonts
        super().__init__(parent, style="Card.TFrame", padding=(px(20), px(4)))
        self._theme = theme
        self._notice = ttk.Label(self, style="Card.TLabel", font=fonts.small)
        self._ok = ttk.Button(self, text="OK", style="Card.TButton", command=self.dismiss)
        self._status = ttk.Label(self, style="Card.TLabel", font=fonts.bold)
        self._status.grid(row=1, column=0, sticky="w", padx=(0, px(12)))
        self._detail = ttk.Label(self, font=fonts.small, justify="right")
        self._button = ActionButton(self, "Accent.TButton")
        self.columnconfigure(1, weight=1)
        # As high as a button or a long hint needs, so that neither moves the board.
        self.rowconfigure(1, minsize=2 * fonts.small.metrics("linespace") + px(10))
        self.bind("<Configure>", lambda _: self._wrap())

    def show(self, status: str, hint: str, about: str, action: Action | None) -> None:
        """On the right is the action's button if there is one, else the hint, else `about`."""
        self._status.configure(text=status)
        style = "Card.TLabel" if hint else "Muted.Card.TLabel"
        self._detail.configure(text=hint or about, style=style)
        if action:
            self._button.show(action)
            self._button.grid(row=1, column=1, columnspan=2, sticky="e")
            self._detail.grid_remove()
        else:
            self._detail.grid(row=1, column=1, columnspan=2, sticky="e")
            self._button.grid_remove()
        self._wrap()

    def notify(self, text: str) -> None:
        """It stays until dismissed, and does not get in the way of play."""
        gap = self._theme.px(6)
        self._notice.configure(text=f"{self._notice.cget('text')}\n{text}".strip())
        self._notice.grid(row=0, column=0, columnspan=2, sticky="w", pady=gap)
        self._ok.grid(row=0, column=2, pady=gap)

    def dismiss(self) -> None:
        self._notice.configure(text="")
        self._notice.grid_remove()
        self._ok.grid_remove()

    def _wrap(self) -> None:
        width, px = self.winfo_width(), self._theme.px
        self._notice.configure(wraplength=width - px(104))
        self._detail.configure(wraplength=width - px(56) - self._status.winfo_reqwidth())
