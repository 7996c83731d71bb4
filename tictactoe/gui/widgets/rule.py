"""The game's rule in one sentence, with a picture if its painter has one."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ...game import Board
from ...variants import variant_of
from ..boards.plain import Painter
from ..look.theme import Theme
from .text import Paragraph


class Rule(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self._picture = tk.Canvas(self, highlightthickness=0)
        self._sentence = Paragraph(self, theme.fonts.small, "Muted.TLabel")
        self._sentence.configure(justify="center")
        self._picture.grid(row=0, column=0, padx=theme.px(6))
        self._sentence.grid()
        self._width, self._is_stacked, self._has_a_picture = 0, False, True

    def fit(self, width: int, is_stacked: bool, has_a_picture: bool) -> None:
        """With `is_stacked` the sentence goes under the picture, and otherwise beside it."""
        self._width, self._is_stacked, self._has_a_picture = width, is_stacked, has_a_picture
        taken = 0
        if has_a_picture and self._picture.find_all():
            self._picture.grid()
            taken = 0 if is_stacked else self._picture.winfo_reqwidth() + self._theme.px(12)
        else:
            self._picture.grid_remove()
        self._sentence.grid(row=int(is_stacked), column=int(not is_stacked), pady=self._theme.px(4))
        self._sentence.fit(width - taken)

    def show(self, painter: Painter, board: Board, last: int | None) -> None:
        width, height = map(self._theme.px, painter.legend_size)
        self._picture.delete("all")
        self._picture.configure(width=width, height=height, background=self._theme.colours.page)
        painter.draw_legend(self._picture, board, last)
        self._sentence.show(variant_of(board).rule_now(board) or variant_of(board).shown_rule)
        self.fit(self._width, self._is_stacked, self._has_a_picture)
