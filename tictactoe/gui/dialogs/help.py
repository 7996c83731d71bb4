"""Shows the manual's own pages, so that Help cannot drift from them."""

from __future__ import annotations

import os
import pkgutil
import tkinter as tk
from tkinter import ttk

from ... import __version__
from ..look.theme import Theme
from .dialog import Dialog
from .markdown import paragraphs
from .message import show_message


def show_about(theme: Theme, folder: str) -> None:
    version = f"Version {__version__}, on Tk {theme.root.tk.call('info', 'patchlevel')}."
    show_message(
        theme, "Tic-tac-toe", f"{version}\n\nSettings and scores: {os.path.realpath(folder)}"
    )


def show(theme: Theme, name: str) -> None:
    page = (pkgutil.get_data("tictactoe", f"docs/{name}") or b"").decode()
    if theme.system == "aqua":
        page = page.replace("Ctrl+", "⌘")
    dialog = Dialog(theme, "Tic-tac-toe help")
    dialog.resizable(True, True)
    close = ttk.Button(dialog.body, text="Close", command=dialog.destroy)
    close.pack(side="bottom", anchor="e", pady=(theme.px(12), 0))
    text = _text_box(dialog.body, theme)
    for paragraph in paragraphs(page):
        text.insert("end", paragraph.text + "\n", paragraph.style)
    text.configure(state="disabled")
    dialog.present(text)


def _text_box(parent: tk.Misc, theme: Theme) -> tk.Text:
    px = theme.px
    lines = min(
        22, (theme.room.height - px(110)) // (theme.fonts.body.metrics("linespace") + px(6))
    )
    text = tk.Text(parent, wrap="word", width=66, height=lines, padx=px(16), pady=px(8))
    text.configure(borderwidth=0, highlightthickness=0, spacing1=px(6), spacing2=px(2))
    bar = ttk.Scrollbar(parent, command=text.yview)
    text.configure(yscrollcommand=bar.set)
    bar.pack(side="right", fill="y")
    text.pack(fill="both", expand=True)
    text.tag_configure("title", font=theme.fonts.large)
    text.tag_configure("heading", font=theme.fonts.bold, spacing1=px(18))
    text.tag_configure("code", font="TkFixedFont", spacing1=0, lmargin1=px(16))
    text.tag_configure("row", tabs=[px(200)], lmargin2=px(200))
    text.tag_configure("item", lmargin2=px(14))
    for key, step in ("<Up>", -2), ("<Down>", 2):
        text.bind(key, f"%W yview scroll {step} units; break")
    return text
