"""Draws Ultimate's nine small boards: which is lit, which are won, and where a move would lead."""

from __future__ import annotations

import tkinter as tk

from ...game import PLAIN, SIDES
from ...variants.ultimate import UltimateBoard
from ..look.sprites import mix
from ..look.theme import Theme
from .geometry import Geometry
from .painter import Painter


class SmallBoards:
    def __init__(self, canvas: tk.Canvas, theme: Theme) -> None:
        self._canvas, self._theme = canvas, theme
        self._paint = Painter(canvas, theme)  # for which a small board is one square

    def draw_under_the_marks(self, board: UltimateBoard, geometry: Geometry) -> None:
        paint, colours = self._paint, self._theme.colours
        paint.use(Geometry(PLAIN, geometry.left, geometry.top, 3 * geometry.cell))
        paint.grid()
        ink = colours.ink(board.to_move)
        for small_board in board.open_boards():
            paint.panel(small_board, "lit", mix(colours.page, ink, 0.13), ink, thickness=2, gap=40)
        self._canvas.tag_lower("lit")

    def draw_over_the_marks(self, board: UltimateBoard) -> None:
        for small_board in PLAIN.squares:
            winner = board.result_of(small_board)
            if winner in SIDES:
                self._paint.mark(small_board, winner, "mark", scale=1.2)

    def draw_destination(self, board: UltimateBoard, square: int) -> None:
        """Where the other player would have to answer this move."""
        after = board.play(square)
        assert isinstance(after, UltimateBoard)
        for small_board in after.open_boards():
            ink = self._theme.colours.ink(after.to_move)
            self._paint.panel(small_board, "pointer", "", ink, thickness=2, gap=20)
