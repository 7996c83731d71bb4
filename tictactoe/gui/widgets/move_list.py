"""The review's list of moves. It has a scrollbar whenever they do not all fit."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...coach import words
from ...coach.review import Note
from ...squares import names_for
from ...variants import variant_of
from ..look.theme import Theme
from .timer import Timer


class MoveList(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, on_select: Callable[[int], None]) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._theme, self._on_select = theme, on_select
        self._notes: list[Note] = []
        self._rows = rows = ttk.Treeview(self, columns=["tag"], show="tree", takefocus=False)
        rows.configure(height=1, yscrollcommand=self._scrolled)
        rows.column("#0", width=1)
        rows.column("tag", width=1, anchor="e", stretch=False)
        rows.pack(side="left", fill="both", expand=True)
        rows.bind("<Button-1>", self._click)
        self._bar = ttk.Scrollbar(self, command=rows.yview)
        resized = Timer(self)
        rows.bind("<Configure>", lambda event: resized.start(0, self._resized))

    def show(self, notes: list[Note], turn: int) -> None:
        self._rows.tag_configure("stands out", foreground=self._theme.colours.loss)
        if notes is not self._notes:
            self._fill(notes)
        if notes:
            self._rows.selection_set(str(turn))
            self._keep_in_view()

    def _fill(self, notes: list[Note]) -> None:
        self._notes, theme = notes, self._theme
        self._rows.delete(*self._rows.get_children())
        for turn, note in enumerate(notes):
            shape = note.move.board.shape
            text = f"  {names_for(shape).spoken(note.move.square)}"
            if variant_of(note.move.board).estimator:  # a long game's moves are numbered
                text = f"{text}   ({turn + 1})"
            image, tags = theme.mark(note.move.side, 14), ["stands out"] if note.stands_out else []
            values = [words.tag(note)]
            self._rows.insert(
                "", "end", str(turn), text=text, image=image, values=values, tags=tags
            )
        widest = max((theme.fonts.body.measure(words.tag(note)) for note in notes), default=0)
        self._rows.column("tag", width=widest + theme.px(10))

    def _scrolled(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if float(first) > 0 or float(last) < 1:
            self._bar.pack(side="right", fill="y", before=self._rows)
        else:
            self._bar.pack_forget()

    def _resized(self) -> None:
        self.update_idletasks()  # until it is drawn again, the list goes by its old height
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        rest = self._rows.winfo_width() - int(self._rows.column("tag", "width"))
        self._rows.column("#0", width=max(rest, 1))
        for row in self._rows.selection():
            self._rows.see(row)

    def _click(self, event: tk.Event[ttk.Treeview]) -> str:
        row = self._rows.identify_row(event.y)
        if row:
            self._on_select(int(row))
        return "break"  # or the list would take the arrow keys for itself
