"""A small picture of a board."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Collection

from ...game import Board
from ...variants import variant_of
from ..boards import PAINTERS
from ..boards.brush import Brush
from ..boards.geometry import Geometry
from ..look.theme import Theme

SMALLEST_MARK = 8  # pixels. A smaller square gets a dot of the side's colour


class Thumbnail(tk.Canvas):
    def __init__(
        self, parent: tk.Misc, theme: Theme, size: int, board: Board, lit: Collection[int] = ()
    ) -> None:
        colours = theme.colours
        super().__init__(parent, width=size, height=size, highlightthickness=0, bg=colours.card)
        geometry = Geometry.fit(board.shape, size, size)
        shape, left, top, cell = geometry
        self._brush = Brush(self, theme, mark_share=0.7)  # it holds on to the images
        group = PAINTERS[variant_of(board).painter].squares_between_bold_lines
        if cell * group >= SMALLEST_MARK:
            coarse = shape._replace(rows=shape.rows // group, columns=shape.columns // group)
            self._brush.use(Geometry(coarse, left, top, cell * group))
            self._brush.grid(1)
        else:
            corner = left + shape.columns * cell - 1, top + shape.rows * cell - 1
            self.create_rectangle(left, top, *corner, outline=colours.grid)
        self._brush.use(geometry)
        for square in lit:
            self._brush.panel(square, "lit", colours.advised, colours.win, thickness=1)
        for square in board.x | board.o:
            if cell >= SMALLEST_MARK:
                self._brush.mark(square, board.mark(square), "mark")
            else:
                x, y = geometry.centre(square)
                dot = x - cell // 2, y - cell // 2, x + (cell + 1) // 2, y + (cell + 1) // 2
                self.create_rectangle(dot, fill=colours.ink(board.mark(square)), width=0)
