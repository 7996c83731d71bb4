"""The side dialog's two lists: one of games, and one of opponents."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from dataclasses import replace
from tkinter import ttk

from ...bots import bots_can_play
from ...game import MAX_SIDE, MIN_SIDE, Board, Shape
from ...levels import levels_for
from ...lineup import Lineup
from ...opponents import Opponent
from ...variants import RULES
from ..look.theme import Theme

LARGER_BOARDS = [Shape(4, 4, 4), Shape(5, 5, 4), Shape(9, 9, 5), Shape(15, 15, 5)]
SUMMARY_WIDTH = 270


class Picker:
    """Two rows of a grid: a labelled list, and under it a line about what is chosen."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, row: int, label: str, on_change: Callable[[], object]
    ) -> None:
        px = theme.px
        name = ttk.Label(parent, text=label, style="Muted.TLabel")
        name.grid(row=row, column=0, sticky="w", padx=(0, px(14)))
        self.box = ttk.Combobox(parent, state="readonly", width=20, font=theme.fonts.body)
        self.box.grid(row=row, column=1, sticky="ew")
        self.box.bind("<<ComboboxSelected>>", lambda _: on_change())
        self.summary = ttk.Label(parent, style="Muted.TLabel", font=theme.fonts.small)
        self.summary.configure(wraplength=px(SUMMARY_WIDTH))
        self.summary.grid(row=row + 2, column=1, sticky="w", padx=px(2), pady=(px(2), px(7)))


class GamePicker(Picker):
    def __init__(
        self, parent: tk.Misc, theme: Theme, row: int, start: Board, on_change: Callable[[], object]
    ) -> None:
        super().__init__(parent, theme, row, "Game", on_change)
        self._games = [rules.start for rules in RULES.values()]
        self._games += [Board(shape) for shape in LARGER_BOARDS]
        self.box.configure(values=[*map(game_title, self._games), "Another board…"])
        self.box.current(self._games.index(start) if start in self._games else len(self._games))
        self._sizes = ttk.Frame(parent)
        self._sizes.grid(row=row + 1, column=1, sticky="w", pady=(theme.px(6), 0))
        self._spinboxes = []
        for number, word in zip(start.shape, ("×", "with", "in a row")):
            spinbox = ttk.Spinbox(self._sizes, from_=MIN_SIDE, to=MAX_SIDE, width=2)
            spinbox.configure(command=on_change)
            spinbox.bind("<KeyRelease>", lambda _: on_change())
            spinbox.set(number)
            spinbox.pack(side="left")
            label = ttk.Label(self._sizes, text=word, style="Muted.TLabel")
            label.pack(side="left", padx=theme.px(5))
            self._spinboxes.append(spinbox)

    def read(self) -> Board | None:
        """The chosen game's empty board. If there can be no such board, the summary says why."""
        if self.box.current() < len(self._games):
            self._sizes.grid_remove()
            start = self._games[self.box.current()]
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
        super().__init__(parent, theme, row, "Computer", on_change)
        self._bot = bot
        self._lineups: list[Lineup] = []

    def show(self, lineup: Lineup) -> None:
        """Lists the opponents that can play this lineup's game."""
        levels = levels_for(lineup.start)
        self._lineups = [replace(lineup, level=name, bot=None) for name in levels]
        if self._bot and bots_can_play(lineup.start):
            self._lineups.append(replace(lineup, bot=self._bot))
        self.box.configure(values=[_opponent_in_the_list(each) for each in self._lineups])
        self.box.current(self._lineups.index(lineup))
        summary = "The bot that you chose." if lineup.bot else levels[lineup.level].summary
        self.summary.configure(text=summary)

    def read(self) -> Lineup:
        return self._lineups[self.box.current()]


def _opponent_in_the_list(lineup: Lineup) -> str:
    """Classic is the one whose name does not say how strong it is."""
    return "Classic (never loses)" if lineup.opponent_id == "classic" else lineup.opponent_title


def game_title(start: Board) -> str:
    if start == RULES[start.rules].start:
        return RULES[start.rules].title
    rows, columns, k = start.shape
    return f"{rows}×{columns}, {k} in a row"


def game_summary(start: Board) -> str:
    if start == RULES[start.rules].start:
        return RULES[start.rules].summary
    return f"{start.shape.k} in a row wins."


def _complaint_about(typed: list[str]) -> str:
    """What is wrong with these rows, columns and marks in a row, if anything."""
    if not all(text.isdecimal() and len(text) < 9 for text in typed):
        return "Rows, columns and marks in a row must be numbers."
    rows, columns, k = map(int, typed)
    if not MIN_SIDE <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE:
        return f"A board has {MIN_SIDE} to {MAX_SIDE} rows and columns."
    if not MIN_SIDE <= k <= max(rows, columns):
        return f"On this board, {MIN_SIDE} to {max(rows, columns)} marks in a row can win."
    return ""
