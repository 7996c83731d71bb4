"""A list that scrolls. It may be of any length, since only the rows in view are ever made."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from itertools import chain
from tkinter import ttk

from .timer import Timer

MakeRow = Callable[[tk.Misc, int], tk.Widget]  # given a parent and a row's number


class LongList(ttk.Frame):
    """It answers to the wheel, the arrows and the paging keys anywhere in its window."""

    def __init__(self, parent: tk.Misc, width: int, height: int, gap: int, make: MakeRow) -> None:
        super().__init__(parent)
        self._height, self._gap, self._make = height, gap, make
        self._length = self._first = 0
        self._rows: dict[int, tk.Widget] = {}  # those in view
        self._page = ttk.Frame(self, width=width, height=height)
        self._page.pack(side="left", fill="x", expand=True)
        self._bar, self._redraw = ttk.Scrollbar(self, command=self._dragged), Timer(self)
        self._bar.pack(side="right", fill="y", padx=(2 * gap, 0))
        window = self.winfo_toplevel()
        window.bind("<MouseWheel>", lambda event: self._scroll(-1 if event.delta > 0 else 1))
        for key, rows in {"<Button-4>": -1, "<Button-5>": 1, "<Up>": -1, "<Down>": 1}.items():
            window.bind(key, partial(self._scroll, rows))
        for key, pages in {"<Prior>": -1, "<Next>": 1}.items():
            window.bind(key, partial(self._turn, pages))

    def show(self, length: int) -> None:
        self._length, self._first = length, 0
        self._draw()

    def _dragged(self, how: str, amount: float | str, unit: str = "") -> None:
        if how == "moveto":
            self._scroll(round(float(amount) * self._length) - self._first)
        else:
            (self._turn if unit == "pages" else self._scroll)(int(amount))

    def _turn(self, pages: int, event: object = None) -> None:
        self._scroll(pages * max(len(self._rows) - 1, 1))

    def _scroll(self, rows: int, event: object = None) -> None:
        self._first = min(max(self._first + rows, 0), self._length - 1)
        self._redraw.start(0, self._draw)  # once, however many events are waiting

    def _draw(self) -> None:
        """At the end of the list, earlier rows fill the room that is left."""
        had_the_focus = str(self.focus_lastfor()).startswith(str(self._page))
        for widget in self._page.winfo_children():
            widget.destroy()
        self._rows, room = {}, self._height
        for number in chain(range(self._first, self._length), reversed(range(self._first))):
            before = set(self._page.winfo_children())
            row = self._make(self._page, number)
            room -= _height_of(row) + self._gap
            if room < 0:
                for widget in set(self._page.winfo_children()) - before:
                    widget.destroy()
                break
            self._rows[number] = row
        self._first, top = min(self._rows, default=0), 0
        for number in sorted(self._rows):
            self._rows[number].place(y=top, relwidth=1)
            top += _height_of(self._rows[number]) + self._gap
        self._bar.set(self._first / self._length, (self._first + len(self._rows)) / self._length)
        if had_the_focus:
            self._page.update_idletasks()
            (self._page.tk_focusNext() or self._page).focus_set()


def _height_of(row: tk.Widget) -> int:
    if row.grid_slaves():
        row.update_idletasks()  # a frame knows its height only once it has laid itself out
    return row.winfo_reqheight()
