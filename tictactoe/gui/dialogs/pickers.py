"""The side dialog's two lists: one of games, and one of opponents."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...game import Board, Shape
from ...language import gettext as _
from ...play.seats import STRONGEST, LevelSeat, Seat
from ...validation import MAX_SIDE, MIN_SIDE
from ...variants import offered_games, variant_of
from ..look.theme import Theme
from ..widgets.text import Paragraph

SUMMARY_WIDTH = 270


class Picker:
    """A labelled drop-down list, with a line under it that describes the choice."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, row: int, label: str, on_change: Callable[[], object]
    ) -> None:
        px, self._font = theme.px, theme.fonts.body
        name = ttk.Label(parent, text=label, style="Muted.TLabel")
        name.grid(row=row, column=0, sticky="w", padx=(0, px(14)))
        self.box = ttk.Combobox(parent, state="readonly")
        self.box.grid(row=row, column=1, sticky="ew")
        self.box.bind("<<ComboboxSelected>>", lambda event: on_change())
        self.summary = Paragraph(parent, theme.fonts.small, "Muted.TLabel", px(SUMMARY_WIDTH))
        self.summary.grid(row=row + 2, column=1, sticky="w", padx=px(2), pady=(px(2), px(7)))

    def _list(self, titles: list[str]) -> None:
        """Fills the list, and makes it wide enough for its longest title."""
        widest = max(map(self._font.measure, titles))
        self.box.configure(values=titles, width=max(20, widest // self._font.measure("0") + 2))


class GamePicker(Picker):
    def __init__(
        self, parent: tk.Misc, theme: Theme, row: int, start: Board, on_change: Callable[[], object]
    ) -> None:
        super().__init__(parent, theme, row, _("Game"), on_change)
        self._starts = offered_games()
        self._list([*(variant_of(each).shown_title for each in self._starts), _("Another board…")])
        self.box.current(self._starts.index(start) if start in self._starts else len(self._starts))
        shape = start.shape if variant_of(start).is_sizable else Board().shape
        self._sizes = ttk.Frame(parent)
        self._sizes.grid(row=row + 1, column=1, sticky="w", pady=(theme.px(6), 0))
        self._spinboxes = []
        for number, word in zip(shape, ("", "×", _("In a row:"))):
            if word:
                label = ttk.Label(self._sizes, text=word, style="Muted.TLabel")
                label.pack(side="left", padx=theme.px(6))
            spinbox = ttk.Spinbox(self._sizes, from_=MIN_SIDE, to=MAX_SIDE, width=2)
            spinbox.configure(command=on_change)
            spinbox.bind("<KeyRelease>", lambda event: on_change())
            spinbox.set(number)
            spinbox.pack(side="left")
            self._spinboxes.append(spinbox)

    def read(self) -> Board | None:
        """The chosen game's empty board. If there can be no such board, the summary says why."""
        if self.box.current() < len(self._starts):
            self._sizes.grid_remove()
            start = self._starts[self.box.current()]
        else:
            self._sizes.grid()
            typed = [spinbox.get().strip() for spinbox in self._spinboxes]
            complaint = _complaint_about(typed)
            if complaint:
                self.summary.show(complaint)
                return None
            start = Board(Shape.of(*map(int, typed)))
        self.summary.show(variant_of(start).shown_rule)
        return start


class OpponentPicker(Picker):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        row: int,
        bot: Seat | None,
        on_change: Callable[[], object],
    ) -> None:
        """A `bot` is listed after the levels."""
        super().__init__(parent, theme, row, _("Computer"), on_change)
        self._bot = bot
        self._seats: list[Seat] = []

    def show(self, start: Board, wanted: Seat) -> None:
        """Lists the opponents that can play this game, and chooses the `wanted` one if it can."""
        levels = variant_of(start).levels
        self._seats = [LevelSeat(name) for name in levels]
        if self._bot and self._bot.can_play(start):
            self._seats.append(self._bot)
        self._list([_listed_as(seat, start) for seat in self._seats])
        self.box.current(self._seats.index(wanted if wanted.can_play(start) else STRONGEST))
        level = levels.get(self.read().id)
        self.summary.show(_(level.summary) if level else _("The bot that you chose."))

    def read(self) -> Seat:
        return self._seats[self.box.current()]


def _listed_as(seat: Seat, start: Board) -> str:
    level = variant_of(start).levels.get(seat.id)
    return level.listed_title if level else seat.title(start)


def _complaint_about(typed: list[str]) -> str:
    """What is wrong with these rows, columns and marks in a row, if anything."""
    if not all(text.isdecimal() and len(text) < 9 for text in typed):
        return _("Rows, columns and marks in a row must be numbers.")
    rows, columns, k = map(int, typed)
    if not MIN_SIDE <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        complaint = _("A board has {fewest} to {most} rows and columns.")
        return complaint.format(fewest=MIN_SIDE, most=MAX_SIDE)
    if not MIN_SIDE <= k <= max(rows, columns):
        complaint = _("On this board, {fewest} to {most} marks in a row can win.")
        return complaint.format(fewest=MIN_SIDE, most=max(rows, columns))
    return ""
