"""The three tiles that show who is playing, the score, and whose turn it is."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...game import Board, Side, other
from ...language import gettext as _
from ...play.activity import Scores
from ..look.theme import Theme
from .text import shortened

MARGINS, ARROW = 14, 16  # the width that a tile needs beside its title


class Tile(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Tile.TFrame", padding=theme.px(5))
        self._theme, self._text = theme, ""
        self._title = ttk.Label(self, style="Muted.Card.TLabel", font=theme.fonts.small)
        self._title.configure(compound="right", anchor="center")
        self._title.configure(width=1)  # it is given the tile's width, and cannot add to that
        self._title.pack(fill="x")
        self._number = ttk.Label(self, style="Card.TLabel", font=theme.fonts.large, compound="left")
        self._number.pack(expand=True)
        self.bind("<Configure>", lambda event: self._fit_title())

    def show(self, title: str, number: int | str, side: Side | None, lit: bool = False) -> None:
        self._text = title
        self._fit_title()
        self._number.configure(text=f" {number} ")
        fonts = self._theme.fonts
        self._number.configure(font=fonts.small if isinstance(number, str) else fonts.large)
        self._number.configure(image=self._theme.mark(side, 18) if side else "")
        self.state(["selected" if lit else "!selected"])

    def show_arrow(self, shown: bool) -> None:
        self._title.configure(image=self._theme.arrow if shown else "")

    def on_click(self, action: Callable[[], None]) -> None:
        for widget in self, self._title, self._number:
            widget.bind("<ButtonRelease-1>", lambda event: action())

    def _fit_title(self) -> None:
        room = self.winfo_width() - self._theme.px(MARGINS + ARROW * bool(self._title["image"]))
        self._title.configure(text=shortened(self._text, self._theme.fonts.small, room))


class Scoreboard(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self.user, self._draws, self.opponent = tiles = [Tile(self, theme) for column in range(3)]
        for column, tile in enumerate(tiles):
            self.columnconfigure(column, weight=1, uniform="tile")
            tile.grid(row=0, column=column, sticky="nsew", padx=theme.px(4))

    def width_for(self, levels: list[str]) -> int:
        """The width at which none of these levels' titles, and none of ours, is shortened."""
        px, measure = self._theme.px, self._theme.fonts.small.measure
        widest = max(max(map(measure, levels)) + px(ARROW), measure(_("Draws")))
        return 3 * (widest + px(MARGINS + 8) + 1)

    def show(self, scores: Scores, board: Board) -> None:
        """A match has a dot for each win."""
        lineup, score, match = scores
        turn = None if board.outcome() else board.to_move
        wins: int | str
        losses: int | str
        wins, draws, losses = score
        if match:
            won, draws, lost = match.score
            wins, losses = ("●" * each + "○" * (match.goal - each) for each in (won, lost))
        (user, opponent), side = lineup.titles, lineup.side
        self.user.show(user, wins, side, lit=turn == side)
        self._draws.show(_("Draws"), draws, None)
        self.opponent.show_arrow(not lineup.opponent.is_person)
        self.opponent.show(opponent, losses, other(side), lit=turn == other(side))
