"""The side dialog's two lists: one of games, and one of opponents."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from tkinter import ttk

from ...bots import bots_can_play
from ...game import MAX_SIDE, MIN_SIDE, PLAIN, STANDARD, Board, Shape
from ...language import gettext as _
from ...levels import levels_for
from ...lineup import Lineup
from ...opponents import Opponent
from ...variants import RULES, board_of
from ..look.theme import Theme
from ..titles import game_summary, game_title

LARGER_BOARDS = [Shape(4, 4, 4), Shape(5, 5, 4), Shape(9, 9, 5), Shape(15, 15, 5)]
# Rules and a shape, which matters only to the standard ones.
GAMES = [(rules, PLAIN) for rules in RULES] + [(STANDARD, shape) for shape in LARGER_BOARDS]
SUMMARY_WIDTH = 270


class Picker:
    """Two rows of a grid: a labelled list, and under it a line about what is chosen."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, row: int, label: str, on_change: Callable[[], object]
    ) -> None:
        px, self._font = theme.px, theme.fonts.body
        name = ttk.Label(parent, text=label, style="Muted.TLabel")
        name.grid(row=row, column=0, sticky="w", padx=(0, px(14)))
        self.box = ttk.Combobox(parent, state="readonly")
        self.box.grid(row=row, column=1, sticky="ew")
        self.box.bind("<<ComboboxSelected>>", lambda event: on_change())
        self.summary = ttk.Label(parent, style="Muted.TLabel", font=theme.fonts.small)
        self.summary.configure(wraplength=px(SUMMARY_WIDTH))
        self.summary.grid(row=row + 2, column=1, sticky="w", padx=px(2), pady=(px(2), px(7)))

    def _list(self, titles: list[str]) -> None:
        """The list is as wide as its longest title."""
        widest = max(map(self._font.measure, titles))
        self.box.configure(values=titles, width=max(20, widest // self._font.measure("0") + 2))


class GamePicker(Picker):
    def __init__(
        self, parent: tk.Misc, theme: Theme, row: int, start: Board, on_change: Callable[[], object]
    ) -> None:
        super().__init__(parent, theme, row, _("Game"), on_change)
        titles = [game_title(rules, shape) for rules, shape in GAMES]
        self._list([*titles, _("Another board…")])
        shape = start.shape if start.rules == STANDARD else PLAIN
        game = start.rules, shape
        self.box.current(GAMES.index(game) if game in GAMES else len(GAMES))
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
        if self.box.current() < len(GAMES):
            self._sizes.grid_remove()
            start = board_of(*GAMES[self.box.current()])
        else:
            self._sizes.grid()
            typed = [spinbox.get().strip() for spinbox in self._spinboxes]
            complaint = _complaint_about(typed)
            if complaint:
                self.summary.configure(text=complaint)
                return None
            start = Board(Shape.of(*map(int, typed)))
        self.summary.configure(text=game_summary(start))
        return start


class OpponentPicker(Picker):
    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        row: int,
        bot: Opponent | None,
        on_change: Callable[[], object],
    ) -> None:
        super().__init__(parent, theme, row, _("Computer"), on_change)
        self._bot = bot
        self._lineups: list[Lineup] = []

    def show(self, lineup: Lineup) -> None:
        """Lists the opponents that can play this lineup's game."""
        levels = levels_for(lineup.start)
        self._lineups = [replace(lineup, level=name, bot=None) for name in levels]
        if self._bot and bots_can_play(lineup.start):
            self._lineups.append(replace(lineup, bot=self._bot))
        self._list([_opponent_in_the_list(each) for each in self._lineups])
        self.box.current(self._lineups.index(lineup))
        summary = _("The bot that you chose.") if lineup.bot else _(levels[lineup.level].summary)
        self.summary.configure(text=summary)

    def read(self) -> Lineup:
        return self._lineups[self.box.current()]


def _opponent_in_the_list(lineup: Lineup) -> str:
    """Classic is the one whose name does not say how strong it is."""
    return _("Classic (never loses)") if lineup.opponent_id == "classic" else lineup.opponent_title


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
