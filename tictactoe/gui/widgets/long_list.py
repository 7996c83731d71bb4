"""A list that scrolls. It may be of any length, since only the rows in view are ever made."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from .timer import Timer

MakeRow = Callable[[tk.Misc, int], tk.Widget]  # given a parent and a row's number


class LongList(ttk.Frame):
    """It answers to the wheel, the arrows and the paging keys anywhere in its window."""

    def __init__(self, parent: tk.Misc, width: int, height: int, gap: int, make: MakeRow) -> None:
        super().__init__(parent)
        self._height, self._gap, self._make = height, gap, make
        self._length = self._first = self._last_first = 0
        self._rows: dict[int, tk.Widget] = {}  # those in view
        self._page = ttk.Frame(self, width=width, height=height)
        self._page.pack(side="left", fill="x", expand=True)
        self._bar, self._redraw = ttk.Scrollbar(self, command=self._dragged), Timer(self)
        self._bar.pack(side="right", fill="y", padx=(2 * gap, 0))
        window = self.winfo_toplevel()
        window.bind("<MouseWheel>", lambda event: self._scroll(-1 if event.delta > 0 else 1))
        for key, rows in {"<Button-4>": -1, "<Button-5>": 1, "<Up>": -1, "<Down>": 1}.items():
            window.bind(key, partial(self._scroll, rows))
        for key, end in {"<Home>": 0, "<End>": 1}.items():
            window.bind(key, partial(self._jump, end))
        for key, pages in {"<Prior>": -1, "<Next>": 1}.items():
            window.bind(key, partial(self._turn, pages))

    def show(self, length: int) -> None:
        for row in self._rows.values():
            row.destroy()
        self._length, self._first, self._rows = length, 0, {}
        self._last_first = self._find_the_last_first()
        self._draw()

    def _dragged(self, how: str, amount: float | str, unit: str = "") -> None:
        if how == "moveto":
            self._jump(float(amount))
        else:
            (self._turn if unit == "pages" else self._scroll)(int(amount))

    def _jump(self, share: float, event: object = None) -> None:
        self._scroll(round(share * self._length) - self._first)

    def _turn(self, pages: int, event: object = None) -> None:
        self._scroll(pages * max(len(self._rows) - 2, 1))

    def _scroll(self, rows: int, event: object = None) -> None:
        self._first = min(max(self._first + rows, 0), self._last_first)
        self._redraw.start(0, self._draw)  # once, however many events are waiting

    def _draw(self) -> None:
        """The last row in view may be cut off, which shows that there are more."""
        top, number, in_view = 0, self._first, {}
        while top < self._height and number < self._length:
            row = in_view[number] = self._row(number)
            row.place(y=top, relwidth=1)
            row.lift()  # Tab goes by this order
            top, number = top + row.winfo_reqheight() + self._gap, number + 1
        focus = str(self.focus_lastfor())
        for row in self._rows.values():
            if row not in in_view.values():
                row.destroy()
                if f"{focus}.".startswith(f"{row}."):
                    self._page.focus_set()
        self._rows = in_view
        self._bar.set(self._first / self._length, number / self._length)

    def _row(self, number: int) -> tk.Widget:
        """One that is in view is kept, so that scrolling does not flicker."""
        if number not in self._rows:
            self._rows[number] = holder = ttk.Frame(self._page)
            self._make(holder, number).pack(fill="x")
            holder.update_idletasks()  # only then does it know its height
        return self._rows[number]

    def _find_the_last_first(self) -> int:
        """The first row in view when the list is scrolled to its end."""
        room = self._height
        for number in reversed(range(self._length)):
            room -= self._row(number).winfo_reqheight() + self._gap
            if room < 0:
                return number + 1
        return 0
