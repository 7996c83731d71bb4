"""The canvas: draws a scene, and hands on each click as a square."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from ...play.activity import Scene
from ...variants import variant_of
from ..boards import PAINTERS
from ..boards.coach_marks import draw_coaching
from ..look.sprites import mix
from ..look.theme import Theme
from .board_keys import BoardKeys
from .confetti import Confetti
from .timer import Timer

FRAME_MS, SETTLE_MS = 28, 80
GROWTH = (0.6, 0.8, 0.93, 1.0)  # a new mark's size, frame by frame


class BoardView(tk.Canvas):
    def __init__(self, parent: tk.Misc, theme: Theme, click: Callable[[int], None]) -> None:
        """In a game, `click` leads to the controller."""
        super().__init__(parent, highlightthickness=0, takefocus=True)
        self._theme, self._on_click = theme, click
        self._painters = {name: painter(self, theme) for name, painter in PAINTERS.items()}
        self.painter = self._painters["plain"]
        self._confetti = Confetti(self, theme.px(7))
        self._scene = Scene()
        self.keyboard = BoardKeys(self.painter, self._pick, self._draw_pointers)
        self._pointer: int | None = None  # the square under the mouse
        self._frame = len(GROWTH) - 1
        self._animation, self._settling = Timer(self), Timer(self)
        self.bind("<Button-1>", self._click)
        self._width = 0
        self.bind("<Motion>", self._hover)
        self.bind("<Leave>", self._leave)
        self.bind("<Configure>", self._resize)
        self.bind("<<TraverseIn>>", lambda event: self.keyboard.show_the_cursor())
        self.bind("<<TraverseOut>>", lambda event: self._hide_the_cursor())

    def show(self, scene: Scene, animate: bool) -> None:
        before, self._scene = self._scene.board, scene
        board, last = self._scene.board, self._scene.last
        self.painter = self._painters[variant_of(board).painter]
        if board != before:
            is_a_move = last in before.legal_moves() and before.play(last or 0) == board
            self._frame = 0 if animate and is_a_move else len(GROWTH) - 1
            self._confetti.clear()
        self.keyboard.follow(self._scene, self.painter)
        self.draw()

    def _click(self, event: tk.Event[tk.Canvas]) -> None:
        self.focus_set()
        self.keyboard.forget()
        self._pick(self.painter.brush.geometry.square_at(event.x, event.y))

    def _hide_the_cursor(self) -> None:
        self.keyboard.forget()
        self._draw_pointers()

    def _pick(self, square: int | None) -> None:
        if square:
            self._on_click(square)

    def celebrate(self) -> None:
        colours = self._theme.colours
        inks = [colours.x, colours.o]
        self._confetti.throw(inks + [mix(colours.page, ink, 0.55) for ink in inks])

    def draw(self) -> None:
        self.painter.draw(self._scene)
        self._draw_last_move()
        draw_coaching(self.painter.brush, self._theme, self._scene)
        self._draw_pointers()

    def _draw_last_move(self) -> None:
        """Draws one frame of the new mark growing, along with any line that it completes."""
        board, last, growth = self._scene.board, self._scene.last, GROWTH[self._frame]
        self.delete("growing")
        if last and last not in self.painter.hidden_squares(self._scene):
            strength = self._theme.colours.faint if board.outcome() == "draw" else growth
            self.painter.brush.mark(last, board.mark(last), "growing", strength, scale=growth)
        for line in board.completed_lines:
            self.painter.brush.stroke(min(line), max(line), "growing", scale=growth)
        if growth < 1:
            self._animation.start(FRAME_MS, self._next_frame)

    def _next_frame(self) -> None:
        self._frame = min(self._frame + 1, len(GROWTH) - 1)
        self._draw_last_move()

    def _draw_pointers(self) -> None:
        board, brush = self._scene.board, self.painter.brush
        self.delete("pointer")
        if not self._scene.playable:
            return
        if self._pointer and self._pointer in board.legal_moves():
            brush.mark(self._pointer, board.to_move, "pointer", strength=0.22)
            self.tag_raise("words")
        cursor = self.keyboard.cursor
        pointed = cursor or next(iter(self._scene.advised), self._pointer)
        if pointed and pointed in board.legal_moves():
            self.painter.draw_preview(board, pointed)
        if cursor:
            self.painter.draw_cursor(self._scene, cursor)

    def _hover(self, event: tk.Event[tk.Canvas]) -> None:
        square = self.painter.brush.geometry.square_at(event.x, event.y)
        if square != self._pointer:
            self._pointer = square
            self._draw_pointers()

    def _leave(self, event: object) -> None:
        self._pointer = None
        self._draw_pointers()

    def _resize(self, event: tk.Event[tk.Canvas]) -> None:
        """New sizes are slow to draw, so a drag is redrawn only when it starts and pauses."""
        is_a_jump = abs(event.width - self._width) > event.width / 4  # as when the panel opens
        self._width = event.width
        if is_a_jump or not self._settling.is_running:
            self.draw()
        self._settling.start(SETTLE_MS, self.draw)
