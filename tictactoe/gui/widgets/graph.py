"""The review's graph of who was ahead. X's share is at the bottom, and O's at the top."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from ...game import Board, History, O, X
from ...language import gettext as _
from ...play.activity import Chances, Moves
from ...squares import names_for
from ..look.sprites import mix
from ..look.theme import Theme

TINT = 0.2  # how much of a side's colour its share of the graph has


class Graph(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._theme, self._moves = theme, Moves(History.of(Board()), 0)
        self._chances: Sequence[float] = []
        self.canvas = tk.Canvas(self, width=1, height=1, highlightthickness=0, cursor="hand2")
        self.canvas.grid(row=1, columnspan=2, sticky="nsew", pady=(theme.px(2), 0))
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        font, style = theme.fonts.small, "Card.TLabel"
        ttk.Label(self, text=_("Who was ahead"), font=font, style=style).grid(row=0, sticky="w")
        self._caption = ttk.Label(self, font=font, style=style)
        self._caption.grid(row=0, column=1)
        self.canvas.bind("<Button-1>", self._click)
        self.canvas.bind("<B1-Motion>", self._click)
        self.canvas.bind("<Configure>", lambda event: self._draw())

    def show(self, chances: Chances, moves: Moves) -> None:
        self._chances, self._moves = chances.of_x, moves
        caption = _("a first guess…") if chances.is_sharpening else _("an estimate")
        self._caption.configure(text=caption, foreground=self._theme.colours.muted)
        self._draw()

    def _draw(self) -> None:
        canvas, colours, px = self.canvas, self._theme.colours, self._theme.px
        width, height = canvas.winfo_width(), canvas.winfo_height()
        canvas.delete("all")
        canvas.configure(background=mix(colours.card, colours.o, TINT))
        if not self._chances:
            return
        points = [self._point(turn) for turn in range(len(self._chances))]
        curve = [(0, points[0][1]), *points, (width, points[-1][1])]
        ground = mix(colours.card, colours.x, TINT)
        canvas.create_polygon([(0, height), *curve, (width, height)], fill=ground)
        canvas.create_line(0, height / 2, width, height / 2, fill=colours.muted, dash=(2, 4))
        canvas.create_image(px(4), px(4), image=self._theme.mark(O, 12), anchor="nw")
        canvas.create_image(px(4), height - px(4), image=self._theme.mark(X, 12), anchor="sw")
        canvas.create_line(curve, fill=colours.x, width=px(2), tags="curve")
        x, y = points[self._moves.in_view]
        canvas.create_line(x, 0, x, height, fill=colours.text, width=px(1), tags="in view")
        self._name_the_move(x, y)
        for turn in self._moves.tags:
            (x, y), r = points[turn], px(4)
            canvas.create_oval(x - r, y - r, x + r, y + r, fill=colours.loss, width=0)

    def _name_the_move(self, x: float, y: float) -> None:
        """Beside its line and away from the curve, with the number that it has in the list."""
        canvas, theme, (history, turn, *_rest) = self.canvas, self._theme, self._moves
        name = names_for(history.board.shape).typed(history.moves[turn])
        text = f"{self._moves.number(turn)}. {name}"
        left = max(x, theme.px(16)) + theme.px(4)  # which leaves room for the two marks
        if x > canvas.winfo_width() / 2:
            left = x - theme.px(4) - theme.fonts.small.measure(text)
        top = 0
        if y < canvas.winfo_height() / 2:
            top = canvas.winfo_height() - theme.fonts.small.metrics("linespace")
        font, ink = theme.fonts.small, theme.colours.text
        label = canvas.create_text(left, top, text=text, anchor="nw", font=font, fill=ink)
        # A steep curve can still cross it, so it gets a plain ground.
        ground = canvas.create_rectangle(canvas.bbox(label), fill=theme.colours.card, width=0)
        canvas.tag_raise(label, ground)

    def _point(self, turn: int) -> tuple[float, float]:
        """Where the position after this move is drawn. A margin leaves room for the dot."""
        margin = self._theme.px(5)
        width, height = self.canvas.winfo_width(), self.canvas.winfo_height()
        across = (turn + 1) / len(self._chances)
        down = 1 - self._chances[turn]
        return across * (width - margin), margin + down * (height - 2 * margin)

    def _click(self, event: tk.Event[tk.Canvas]) -> None:
        turns = range(len(self._chances))
        if turns:
            self._moves.select(min(turns, key=lambda turn: abs(self._point(turn)[0] - event.x)))
