"""Lays out the board, the scores, the rule, the buttons and the review."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ..game import PLAIN, History, Shape
from ..language import gettext as _
from ..play.review import Review
from ..variants import variant_of
from ..variants.standard import LEVELS
from .actions import Action
from .look.theme import Theme
from .size import Sizer
from .widgets.board_view import BoardView
from .widgets.button_bar import ButtonBar
from .widgets.move_list import MoveList
from .widgets.review_panel import ReviewPanel
from .widgets.rule import Rule
from .widgets.scoreboard import Scoreboard

BUTTONS = 3
LARGE = 7  # a board with this many rows or columns gets a large window
SIDE_MARGIN, END_MARGIN, GAP, LEAST_COLUMN = 16, 9, 12, 300


class Layout(ttk.Frame):
    """In a tall window the parts are above and below the board, and in a wide one beside it."""

    def __init__(self, theme: Theme, sizer: Sizer, actions: dict[str, Action]) -> None:
        px = self._px = theme.px
        super().__init__(theme.root, padding=(px(SIDE_MARGIN), px(END_MARGIN)))
        self._sizer = sizer
        self.scoreboard = Scoreboard(self, theme)
        self.view = BoardView(self, theme)
        self.view.configure(width=1, height=1)  # it takes whatever room is left
        self.rule = Rule(self, theme)
        self.buttons = ButtonBar(self, theme, BUTTONS)
        self.panel = ReviewPanel(self, theme, actions)
        self._moves_tile = ttk.Frame(self, style="Tile.TFrame", padding=px(10))
        self._moves = MoveList(self._moves_tile, theme, on_select=lambda turn: None)
        self._moves.pack(fill="both", expand=True)
        labels = [actions[name].label for name in ("new", "undo", "hint", "review")]
        self.column_width = max(
            px(LEAST_COLUMN),
            BUTTONS * (max(map(theme.fonts.body.measure, labels)) + px(22)),
            self.scoreboard.width_for([_(level.title) for level in LEVELS.values()]),
            self.panel.full_width + px(8),
        )
        self._shape, self._has_rule, self._has_panel = PLAIN, False, False
        self._has_moves = False
        self._arranged_for: object = None
        self.grid_anchor("center")
        self.bind("<Configure>", lambda event: self._arrange())
        sizer.need_width(self.column_width + 2 * px(SIDE_MARGIN))

    def resize_for_board(self, shape: Shape, status_height: int) -> None:
        beside = self.column_width + self._px(GAP + SIDE_MARGIN) - status_height
        self._sizer.resize_for_board(max(shape.rows, shape.columns) >= LARGE, beside)

    def show(self, history: History, review: Review | None) -> None:
        board = history.board
        self._has_moves = variant_of(board).estimator is not None and not review
        self._shape, self._has_rule = board.shape, variant_of(board).shows_its_rule
        self._has_panel = review is not None
        if review:
            self.panel.show(review)
        elif self._has_moves:
            self._moves.show(history, {}, len(history.moves) - 1)
        self._arrange()

    def _arrange(self) -> None:
        """Chooses the layout that gives the larger board."""
        px, shape = self._px, self._shape
        parts = self._has_rule, self._has_panel, self._has_moves
        wanted = self.winfo_width(), self.winfo_height(), shape, parts
        if wanted == self._arranged_for:
            return
        self._arranged_for = wanted
        width = self.winfo_width() - 2 * px(SIDE_MARGIN) - self._sizer.extra
        height = self.winfo_height() - 2 * px(END_MARGIN)
        bars = self.scoreboard.winfo_reqheight() + self.buttons.winfo_reqheight() + px(16)
        aspect = shape.columns / shape.rows
        if_tall = min(width, (height - bars) * aspect)
        if_wide = min(width - self.column_width - px(GAP), height * aspect)
        is_wide = if_wide > max(if_tall, 0)
        if is_wide:
            self._arrange_wide(round(if_wide))
        else:
            self._arrange_tall(width)
        lists_moves = is_wide and self._has_moves
        self.rowconfigure(1, weight=int(not lists_moves))
        self.rowconfigure(2, weight=int(lists_moves))
        if not lists_moves:
            self._moves_tile.grid_remove()
        if not self._has_panel:
            self.panel.grid_remove()
        if not self._has_rule or (is_wide and self._has_panel):
            self.rule.grid_remove()
        needs_room = self._has_panel and not is_wide
        self._sizer.widen_by(self.panel.full_width + px(GAP) if needs_room else 0)

    def _arrange_wide(self, board_width: int) -> None:
        px = self._px
        self.columnconfigure(0, weight=0, minsize=board_width + px(GAP))
        self.columnconfigure(1, minsize=self.column_width)
        _put(self.view, 0, 0, rows=4, padx=(0, px(GAP)))
        _put(self.scoreboard, 0, 1)
        _put(self.rule, 1, 1, sticky="n", pady=px(20))
        _put(self.panel, 1, 1, padx=px(4), pady=px(8))
        _put(self._moves_tile, 2, 1, padx=px(4), pady=(0, px(8)))
        _put(self.buttons, 3, 1)
        self.rule.fit(self.column_width - px(24), is_stacked=True)

    def _arrange_tall(self, width: int) -> None:
        px = self._px
        self.columnconfigure(0, weight=1, minsize=0)
        self.columnconfigure(1, minsize=0)
        _put(self.scoreboard, 0, 0)
        _put(self.view, 1, 0, padx=px(4), pady=px(8))
        _put(self.rule, 2, 0, sticky="", pady=(0, px(4)))
        _put(self.buttons, 3, 0)
        _put(self.panel, 0, 1, rows=4, padx=(px(GAP), 0))
        self.rule.fit(width - px(8), is_stacked=False)


def _put(widget: tk.Widget, row: int, column: int, rows: int = 1, **options: object) -> None:
    """Sets every option of a widget's place, since Tk remembers those of the other layout."""
    place = {"row": row, "column": column, "rowspan": rows, "sticky": "nsew", "padx": 0, "pady": 0}
    widget.grid(place | options)
