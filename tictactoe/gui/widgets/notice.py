"""A notice that covers the top of the window until the user dismisses it."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ...language import gettext as _
from ..look.theme import Theme
from .text import Paragraph


class Notice(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        px = theme.px
        super().__init__(parent, style="Tile.TFrame", padding=px(12))
        self.state(["selected"])
        ok = ttk.Button(self, text=_("OK"), style="Card.TButton", width=-5)
        ok.configure(command=self.dismiss)
        ok.pack(side="right", padx=(px(8), 0))
        self._label = Paragraph(self, theme.fonts.small, "Card.TLabel")
        self._label.pack(fill="x", expand=True)
        self._label.bind("<Configure>", lambda event: self._label.fit(event.width))

    def tell(self, text: str) -> None:
        if not text:
            return
        self._label.show(f"{self._label.text}\n{text}".strip())
        self.place(x=0, y=0, relwidth=1)
        self.lift()

    def dismiss(self) -> None:
        self._label.show("")
        self.place_forget()
