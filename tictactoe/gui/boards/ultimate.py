"""Paints Ultimate's nine small boards: which is lit, which are won, and where a move would lead."""

from __future__ import annotations

import tkinter as tk

from ...game import CENTRE, PLAIN, SIDES, Board, other
from ...play.activity import Scene
from ...variants.ultimate.rules import board_and_place, square_at, ultimate
from ..look.sprites import mix
from ..look.theme import Theme
from .brush import Brush
from .geometry import Geometry
from .lettered import LetteredPainter

PALE = 0.2  # how much of its colour a large mark keeps, under the small ones
EXAMPLE_PLACE = 3  # the square that the legend shows before any move


class UltimatePainter(LetteredPainter):
    squares_between_bold_lines = 3
    legend_size = 190, 92

    def __init__(self, canvas: tk.Canvas, theme: Theme) -> None:
        super().__init__(canvas, theme)
        self._wide_brush = Brush(canvas, theme, 0.74)  # it treats each small board as a square

    def draw_grid(self, board: Board) -> None:
        super().draw_grid(board)
        brush, colours = self._wide_brush, self.theme.colours
        _, left, top, cell = self.brush.geometry
        brush.use(Geometry(PLAIN, left, top, 3 * cell))
        brush.grid()
        # The lit board's grid is darker, or its tint would hide the lines.
        ink = colours.ink(board.to_move)
        for small_board in ultimate(board).open_boards():
            brush.panel(small_board, "lit", mix(colours.page, ink, 0.13), ink, thickness=2, gap=40)
            x, y = brush.geometry.centre(small_board)
            corner = round(x - 3 * cell // 2), round(y - 3 * cell // 2)
            for start, end in Geometry(PLAIN, *corner, cell).grid_lines():
                self.canvas.create_line(*start, *end, fill=mix(colours.page, ink, 0.45))
        self.canvas.tag_lower("lit")

    def draw_marks(self, scene: Scene) -> None:
        """A won board shows only a large mark. While it has the last move, that mark is pale."""
        brush, results = self._wide_brush, ultimate(scene.board).results
        for small_board, winner in enumerate(results, 1):
            if winner in SIDES and small_board == _board_of_the_last_move(scene):
                brush.mark(small_board, winner, "mark", PALE)
            elif winner in SIDES:
                brush.panel(small_board, "mark", self.theme.colours.page, gap=50)
                brush.mark(small_board, winner, "mark")
        super().draw_marks(scene)

    def hidden_squares(self, scene: Scene) -> set[int]:
        won = {each for each in PLAIN.squares if ultimate(scene.board).result_of(each) in SIDES}
        hidden = won - {_board_of_the_last_move(scene)}
        return {square_at(small_board, place) for small_board in hidden for place in PLAIN.squares}

    def home(self, board: Board, cursor: int | None) -> int:
        """The middle of the lit board, unless the cursor is in a lit board already."""
        lit = ultimate(board).open_boards() or [CENTRE]
        if cursor and board_and_place(cursor)[0] in lit:
            return cursor
        return square_at(CENTRE if CENTRE in lit else lit[0], CENTRE)

    def winning_squares(self, board: Board) -> set[int]:
        return set()

    def faint_squares(self, board: Board) -> set[int]:
        drawn = [each for each in PLAIN.squares if ultimate(board).result_of(each) == "draw"]
        in_drawn = {square_at(each, place) for each in drawn for place in PLAIN.squares}
        if board.outcome():
            return set(board.shape.squares) - ultimate(board).in_closed_boards() | in_drawn
        return in_drawn

    def draw_preview(self, board: Board, square: int) -> None:
        """Outlines the small boards in which the other player could answer this move."""
        after = ultimate(board.play(square))
        ink = self.theme.colours.ink(after.to_move)
        for small_board in after.open_boards():
            self._wide_brush.panel(small_board, "pointer", "", ink, thickness=2, gap=20)

    def draw_legend(self, canvas: tk.Canvas, board: Board, last: int | None) -> None:
        """A small board with the last move in it, and an arrow to the same place on the big one."""
        px, colours = self.theme.px, self.theme.colours
        place = board_and_place(last)[1] if last else EXAMPLE_PLACE
        side = board.mark(last) if last else board.to_move
        ink = colours.ink(board.to_move if last else other(board.to_move))
        self._legend = brush = Brush(canvas, self.theme, self.mark_share)  # it holds the images
        brush.use(Geometry(PLAIN, 0, px(19), px(18)))
        brush.grid(px(1))
        brush.mark(place, side, "mark")
        arrow = px(62), px(46), px(92), px(46)
        head = px(8), px(10), px(3)
        canvas.create_line(arrow, arrow="last", arrowshape=head, width=px(2), fill=colours.muted)
        left, cell = px(99), px(10)
        brush.use(Geometry(PLAIN, left, 1, 3 * cell))
        for small_board in ultimate(board).open_boards() if last else [place]:
            brush.panel(small_board, "lit", mix(colours.page, ink, 0.2), ink, gap=40)
        brush.grid(px(3))
        brush.use(Geometry(board.shape, left, 1, cell))
        brush.grid(1)
        canvas.tag_raise("lit")

    def squares_for_digits(self, board: Board, digits: list[int]) -> list[int] | None:
        """A digit picks a square in the lit board. If several are lit, the board comes first."""
        open_boards = ultimate(board).open_boards()
        if len(open_boards) == 1:
            return [square_at(open_boards[0], digits[-1])]
        if len(digits) == 1:
            return [square_at(digits[0], place) for place in PLAIN.squares]
        return [square_at(*digits)]


def _board_of_the_last_move(scene: Scene) -> int | None:
    return board_and_place(scene.last)[0] if scene.last else None
