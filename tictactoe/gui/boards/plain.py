"""Paints the plain board. Other painters override a few of these methods."""

from __future__ import annotations

import tkinter as tk

from ...game import Board
from ...play.activity import Scene
from ..look.sprites import mix
from ..look.theme import Theme
from .brush import Brush
from .geometry import Geometry


class Painter:
    margin = 0  # pixels to leave free for the names of rows and columns
    mark_share = 0.62  # the fraction of a square's width that a mark takes up
    squares_between_bold_lines = 1
    legend_size = 0, 0  # of a picture that explains the rule, for a game that needs one

    def __init__(self, canvas: tk.Canvas, theme: Theme) -> None:
        self.canvas, self.theme = canvas, theme
        self.brush = Brush(canvas, theme, self.mark_share)

    def draw(self, scene: Scene) -> None:
        """Wipes the canvas, and draws all but the last mark, which the view animates."""
        board = scene.board
        canvas = self.canvas
        canvas.delete("all")
        canvas.configure(background=self.theme.colours.page)
        size = canvas.winfo_width(), canvas.winfo_height()
        self.brush.use(Geometry.fit(board.shape, *size, self.theme.px(self.margin)))
        self.draw_grid(board)
        self.draw_marks(scene)

    def draw_grid(self, board: Board) -> None:
        self.brush.grid()

    def draw_marks(self, scene: Scene) -> None:
        brush, colours, board = self.brush, self.theme.colours, scene.board
        shown = (board.x | board.o) - self.hidden_squares(scene)
        last = scene.last if scene.last in shown else None
        for square in self.winning_squares(board):
            brush.panel(square, "mark", mix(colours.page, colours.ink(board.mark(square)), 0.16))
        if last and not board.outcome():
            brush.panel(last, "mark", colours.card, self.last_move_colour(board, last), thickness=1)
        faint = self.faint_squares(board)
        for square in shown - {last}:
            brush.mark(square, board.mark(square), "mark", colours.faint if square in faint else 1)

    def winning_squares(self, board: Board) -> set[int]:
        return {square for line in board.completed_lines for square in line}

    def faint_squares(self, board: Board) -> set[int]:
        return set(board.shape.squares) - self.winning_squares(board) if board.outcome() else set()

    def hidden_squares(self, scene: Scene) -> set[int]:
        return set()

    def last_move_colour(self, board: Board, last: int) -> str:
        return self.theme.colours.grid

    def draw_cursor(self, scene: Scene, square: int) -> None:
        self.brush.panel(square, "pointer", "", self.theme.colours.text)

    def home(self, board: Board, cursor: int | None) -> int:
        """Where the keyboard's cursor belongs in this position."""
        return cursor or board.shape.square(board.shape.rows // 2, board.shape.columns // 2)

    def draw_preview(self, board: Board, square: int) -> None:
        """Called while the user points at a legal square. The plain board adds nothing."""

    def draw_legend(self, canvas: tk.Canvas, board: Board, last: int | None) -> None:
        """Draws the picture that explains the rule. The plain board needs none."""

    def squares_for_digits(self, board: Board, digits: list[int]) -> list[int] | None:
        """The squares that these typed digits may mean, or None if digits pick no squares."""
        return digits
