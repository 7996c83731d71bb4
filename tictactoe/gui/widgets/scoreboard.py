"""The three tiles above the board: the score, and whose turn it is."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ...game import Board, Side, other
from ...lineup import Lineup
from ...storage.scores import Score
from ..look.theme import Theme


class Tile(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Tile.TFrame", padding=theme.px(5))
        self._theme = theme
        self._title = ttk.Label(self, style="Muted.Card.TLabel", font=theme.fonts.small)
        self._title.pack()
        self._number = ttk.Label(self, style="Card.TLabel", font=theme.fonts.large, compound="left")
        self._number.pack()

    def show(self, title: str, number: int, side: Side | None = None, lit: bool = False) -> None:
        self._title.configure(text=title)
        self._number.configure(text=f" {number} ", image=self._theme.mark(side, 18) if side else "")
        self.state(["selected" if lit else "!selected"])


class Scoreboard(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent)
        self._tiles = [Tile(self, theme) for _ in range(3)]
        for column, tile in enumerate(self._tiles):
            self.columnconfigure(column, weight=1, uniform="tile")
            tile.grid(row=0, column=column, sticky="nsew", padx=theme.px(4))

    def show(self, lineup: Lineup, score: Score, board: Board) -> None:
        first, second = lineup.side, other(lineup.side)
        names = (
            (f"Player {first}", f"Player {second}") if lineup.two_players else ("You", "Computer")
        )
        turn = None if board.outcome() else board.to_move
        left, middle, right = self._tiles
        left.show(names[0], score.wins, first, lit=turn == first)
        middle.show("Draws", score.draws)
        right.show(names[1], score.losses, second, lit=turn == second)
