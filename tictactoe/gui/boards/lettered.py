"""Paints a larger board, with numbers down its left and letters along its bottom."""

from __future__ import annotations

from ...game import EMPTY, Board
from ...play.activity import Scene
from ...squares import column_name, names_for, row_name
from .plain import Painter


class LetteredPainter(Painter):
    margin = 20
    mark_share = 0.7

    def draw_grid(self, board: Board) -> None:
        canvas, theme = self.canvas, self.theme
        shape, left, top, cell = self.brush.geometry
        right, bottom = left + shape.columns * cell, top + shape.rows * cell
        width = max(self.brush.grid_width() - 2, 1)
        canvas.create_rectangle(
            left, top, right, bottom, outline=theme.colours.grid, width=width + 1
        )
        gap = theme.px(self.margin) / 2 + 1
        labels = []
        for row in range(shape.rows):
            labels.append((left - gap, top + (row + 0.5) * cell, row_name(shape, row)))
        for column in range(shape.columns):
            labels.append((left + (column + 0.5) * cell, bottom + gap, column_name(column)))
        font = theme.fonts.of_height(min(cell * 0.9, theme.px(16)))
        for x, y, name in labels:
            canvas.create_text(x, y, text=name, font=font, fill=theme.colours.muted)
        self.brush.grid(width)

    def draw_cursor(self, scene: Scene, square: int) -> None:
        """The square's name shows what has been typed so far."""
        super().draw_cursor(scene, square)
        if scene.board.mark(square) == EMPTY and square not in (*scene.outcomes, *scene.shaded):
            name = names_for(scene.board.shape).typed(square)
            height = min(self.brush.geometry.cell / 2.1, self.theme.px(18))
            self.brush.text(square, "pointer", name, height, self.theme.colours.text)

    def last_move_colour(self, board: Board, last: int) -> str:
        return self.theme.colours.ink(board.mark(last))

    def squares_for_digits(self, board: Board, digits: list[int]) -> list[int] | None:
        return None
