"""A dialog with a page of text to scroll through."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ...language import gettext as _
from ..look.theme import Theme
from .dialog import BUTTON_WIDTH, Dialog

MOST_LINES = 22


class Reader(Dialog):
    """Insert into `text`, with the tags "title" and "heading" if you like, then call `show`."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__(theme, title)
        px = theme.px
        self.resizable(True, True)
        self.minsize(px(440), px(300))
        self.footer = ttk.Frame(self.body)
        self.footer.pack(side="bottom", fill="x", pady=(px(12), 0))
        close = ttk.Button(self.footer, text=_("Close"), width=BUTTON_WIDTH, command=self.destroy)
        close.pack(side="right")
        lines = (theme.room.height - px(160)) // (theme.fonts.body.metrics("linespace") + px(6))
        self.text = text = tk.Text(self.body, wrap="word", width=66, height=min(lines, MOST_LINES))
        text.configure(padx=px(16), pady=px(8), spacing1=px(6), spacing2=px(2))
        text.configure(borderwidth=0, highlightthickness=0)
        bar = ttk.Scrollbar(self.body, command=text.yview)
        text.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        text.pack(fill="both", expand=True)
        text.tag_configure("title", font=theme.fonts.large)
        text.tag_configure("heading", font=theme.fonts.bold, spacing1=px(18))
        for key, step in ("<Up>", -2), ("<Down>", 2):
            text.bind(key, f"%W yview scroll {step} units; break")

    def show(self) -> None:
        self.text.configure(state="disabled")
        self.present(self.text)
