"""The coach's comment on one move, over the list of all the moves. A long game has a graph too."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ...coach import words
from ...language import gettext as _
from ...play.review import Review
from ...variants import variant_of
from ..actions import Action
from ..look.theme import Theme
from .button_bar import ActionButton
from .graph import Graph
from .move_list import MoveList
from .text import Paragraph

USUAL_WIDTH, MARGIN = 270, 10
GRAPH_SHARE = 0.16  # of the panel's height
COMMENT_LINES = 4  # room is kept for this many, so that the list seldom moves
# Each button's row, its first column of six, and how many columns it spans.
BUTTONS = {
    "previous": (0, 0, 1), "next": (0, 1, 1), "mistake": (0, 2, 4),
    "show": (1, 0, 3), "try": (1, 3, 3),
}  # fmt: skip


class ReviewPanel(ttk.Frame):
    def __init__(self, parent: tk.Misc, theme: Theme, actions: dict[str, Action]) -> None:
        px, fonts = theme.px, theme.fonts
        super().__init__(parent, style="Tile.TFrame", padding=px(MARGIN))
        self._theme, self._actions = theme, actions
        widest = max(fonts.body.measure(actions[name].label) for name in ("show", "try"))
        self.full_width = max(px(USUAL_WIDTH), 2 * (widest + px(18 + MARGIN)))
        self.configure(width=self.full_width)
        self.pack_propagate(False)
        self._buttons = self._add_buttons()
        self._graph = Graph(self, theme, lambda turn: self._look_at(turn))
        self._top = top = ttk.Frame(self, style="Card.TFrame")
        top.pack(fill="x", padx=px(4), pady=(0, px(6)))
        top.rowconfigure(1, minsize=COMMENT_LINES * fonts.small.metrics("linespace") + px(4))
        self._heading = Paragraph(top, fonts.bold, "Card.TLabel")
        self._heading.grid(sticky="w")
        self._comment = Paragraph(top, fonts.small, "Card.TLabel")
        self._comment.grid(sticky="nw")
        self._moves = MoveList(self, theme, lambda turn: self._look_at(turn))
        self._moves.pack(fill="both", expand=True, pady=(0, px(6)))
        self._fit(self.full_width, 0)
        self.bind("<Configure>", lambda event: self._fit(event.width, event.height))

    def show(self, review: Review) -> None:
        colours, px = self._theme.colours, self._theme.px
        notes, turn, scene = review.notes, review.turn, review.scene()
        self._look_at = review.look_at
        self._heading.show(scene.heading)
        self._heading.configure(foreground=colours.loss if scene.is_blamed else colours.text)
        self._comment.show("\n".join(filter(None, scene.paragraphs)))
        tags = {each: words.tag(notes[each]) for each in review.mistakes}
        self._moves.show(review.history, tags, turn)
        if notes and variant_of(notes[0].move.board).estimator:
            self._graph.pack(before=self._top, fill="x", padx=px(4), pady=(0, px(8)))
            self._graph.show(notes, turn, not review.is_complete)
        else:
            self._graph.pack_forget()
        for name, button in self._buttons.items():
            button.show(self._actions[name])
        if review.playout.is_running:
            self._buttons["show"].configure(text=_("Stop"))

    def _add_buttons(self) -> dict[str, ActionButton]:
        rows, gap = ttk.Frame(self, style="Card.TFrame"), self._theme.px(2)
        rows.pack(side="bottom", fill="x")
        rows.columnconfigure(list(range(6)), weight=1, uniform="sixth")
        buttons = {name: ActionButton(rows, "Card.TButton") for name in BUTTONS}
        for name, (row, column, span) in BUTTONS.items():
            place = {"row": row, "column": column, "columnspan": span}
            buttons[name].grid(place, sticky="ew", padx=gap, pady=gap)
        return buttons

    def _fit(self, width: int, height: int) -> None:
        self._graph.canvas.configure(height=round(GRAPH_SHARE * height))
        for paragraph in self._heading, self._comment:
            paragraph.fit(width - self._theme.px(2 * MARGIN + 14))
