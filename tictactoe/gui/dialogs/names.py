"""Asks two players for their names."""

from __future__ import annotations

import tkinter as tk
from difflib import SequenceMatcher
from tkinter import ttk

from ...language import gettext as _
from ...play.seats import LONGEST_NAME, tidy_name
from ..look.theme import Theme
from .dialog import BUTTON_WIDTH, Dialog

ALIKE = 0.6  # a name that shares this much with the old one is taken for a correction


class NamesDialog(Dialog):
    """Its answer is the two names, which may be empty, and whether the people are the same."""

    def __init__(self, theme: Theme, names: tuple[str, str], selected: int) -> None:
        super().__init__(theme, _("Names"))
        body, px, self._before = self.body, theme.px, names
        self._typed = [tk.StringVar(self, name) for name in names]
        self._are_the_same = tk.BooleanVar(self, True)
        fits, entries = self.register(lambda typed: len(typed) <= LONGEST_NAME), []
        for row, label in enumerate([_("Player 1"), _("Player 2")]):
            ttk.Label(body, text=label, style="Muted.TLabel").grid(row=row, padx=(0, px(14)))
            entries.append(ttk.Entry(body, width=LONGEST_NAME, textvariable=self._typed[row]))
            entries[row].configure(validate="key", validatecommand=(fits, "%P"))
            entries[row].grid(row=row, column=1, pady=px(4))
            self._typed[row].trace_add("write", lambda *_: self._guess_if_the_same())
        if any(names):
            text = _("The same players: keep their score and games")
            ttk.Checkbutton(body, text=text, variable=self._are_the_same).grid(
                columnspan=2, sticky="w", pady=px(6)
            )
        ok = ttk.Button(body, text=_("OK"), width=BUTTON_WIDTH, command=self._accept)
        ok.grid(column=1, sticky="e", pady=(px(12), 0))
        self.bind("<Return>", lambda event: self._accept())
        entries[selected].selection_range(0, "end")
        self.present(entries[selected])

    def _names(self) -> tuple[str, str]:
        return tidy_name(self._typed[0].get()), tidy_name(self._typed[1].get())

    def _guess_if_the_same(self) -> None:
        pairs = [(old.lower(), new.lower()) for old, new in zip(self._before, self._names()) if old]
        self._are_the_same.set(all(SequenceMatcher(None, *pair).ratio() >= ALIKE for pair in pairs))

    def _accept(self) -> None:
        self.finish((self._names(), self._are_the_same.get()))
