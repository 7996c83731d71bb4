"""Dialogs that are a heading, some text and a button or two."""

from __future__ import annotations

from tkinter import ttk

from ...language import gettext as _
from ..look.theme import Theme
from .dialog import Dialog


class Message(Dialog):
    """`close` is the label of the button that closes it, and `accept` that of one that agrees."""

    def __init__(self, theme: Theme, title: str, text: str, close: str, accept: str = "") -> None:
        super().__init__(theme, title)
        px = theme.px
        self.is_accepted = False
        ttk.Label(self.body, text=title, font=theme.fonts.bold, wraplength=px(400)).pack(anchor="w")
        width = 400 if len(text) < 500 else 760  # so that a long one is not too tall
        self.label = ttk.Label(self.body, text=text, wraplength=px(width))
        self.label.pack(anchor="w", pady=(px(8), px(16)))
        button = ttk.Button(self.body, text=close, width=-11, command=self.destroy)
        button.pack(side="right")
        if accept:
            other = ttk.Button(self.body, text=accept, width=-11, command=self._accept)
            other.pack(side="right", padx=px(8))
        self.minsize(px(340), 0)
        self.present(button)

    def _accept(self) -> None:
        self.is_accepted = True
        self.destroy()


def show_message(theme: Theme, title: str, text: str) -> None:
    Message(theme, title, text, close=_("OK"))


def confirm(theme: Theme, title: str, text: str, accept: str) -> bool:
    question = Message(theme, title, text, close=_("Cancel"), accept=accept)
    question.wait_window()
    return question.is_accepted
