"""Lays out the board and, for a game, the scores, rule and buttons, or else the panel."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from ..game import PLAIN, Shape
from ..language import gettext as _
from ..play.activity import Action, Place, View
from ..variants import variant_of
from ..variants.standard import LEVELS
from .look.theme import Theme
from .size import Sizer
from .widgets.board_view import BoardView
from .widgets.buttons import ButtonBar, Do
from .widgets.move_list import MoveList
from .widgets.panel import WIDTH as PANEL
from .widgets.panel import Panel
from .widgets.rule import Rule
from .widgets.scoreboard import Scoreboard

BUTTONS = 3
LARGE = 7  # a board with this many rows or columns gets a large window
SIDE_MARGIN, END_MARGIN, GAP, LEAST_COLUMN = 16, 9, 12, 300
MOVES_WITH_A_DIAGRAM = 6  # after which the list of moves gets the room of the rule's picture


class Layout(ttk.Frame):
    """A game's parts are above and below the board in a tall window, and beside it in a wide."""

    def __init__(self, theme: Theme, sizer: Sizer, click: Callable[[int], None], do: Do) -> None:
        px = self._px = theme.px
        super().__init__(theme.root, padding=(px(SIDE_MARGIN), px(END_MARGIN)))
        self._sizer = sizer
        self.scoreboard = Scoreboard(self, theme)
        self.board = BoardView(self, theme, click)
        self.board.configure(width=1, height=1)  # it takes whatever room is left
        self._rule = Rule(self, theme)
        self._buttons = ButtonBar(self, theme, BUTTONS, do)
        self._panel = Panel(self, theme, do)
        self._moves_tile = ttk.Frame(self, style="Tile.TFrame", padding=px(10))
        self._moves = MoveList(self._moves_tile, theme)
        self._moves.pack(fill="both", expand=True)
        labels = _("New game"), _("Undo"), _("Hint"), _("Review")
        least_width = max(
            px(LEAST_COLUMN),
            BUTTONS * (max(map(theme.fonts.body.measure, labels)) + px(22)),
            self.scoreboard.width_for([_(level.title) for level in LEVELS.values()]),
        )
        self._column_width = max(least_width, px(PANEL))  # so that the panel moves nothing
        self._shape, self._has_rule, self._has_panel = PLAIN, False, False
        self._has_moves = self._needs_the_diagram = False
        self._arranged_for: object = None
        self.grid_anchor("center")
        self.bind("<Configure>", lambda event: self._arrange())
        sizer.need_width(least_width + 2 * px(SIDE_MARGIN))

    def resize_for_board(self, shape: Shape, status_height: int) -> None:
        beside = self._column_width + self._px(GAP + SIDE_MARGIN) - status_height
        self._sizer.resize_for_board(max(shape.rows, shape.columns) >= LARGE, beside)

    def show(self, view: View, actions: Sequence[Action], animate: bool) -> None:
        board = view.scene.board
        self._shape, self._has_rule = board.shape, variant_of(board).shows_its_rule
        self._has_panel, self._has_moves = view.scores is None, view.moves is not None
        self._needs_the_diagram = len(board.x | board.o) < MOVES_WITH_A_DIAGRAM
        self.board.show(view.scene, animate)
        if view.scores:
            self.scoreboard.show(view.scores, board)
            self._rule.show(self.board.painter, board, view.scene.last)
            self._buttons.show([each for each in actions if each.place == Place.UNDER_THE_BOARD])
            if view.moves:
                self._moves.show(view.moves)
        else:
            self._panel.show(view, actions)
        self._arrange()

    def _arrange(self) -> None:
        """Chooses the layout that gives the larger board. The window widens for the panel."""
        px, shape = self._px, self._shape
        parts = self._has_rule, self._has_panel, self._has_moves, self._needs_the_diagram
        wanted = self.winfo_width(), self.winfo_height(), shape, parts
        if wanted == self._arranged_for:
            return
        self._arranged_for = wanted
        width = self.winfo_width() - 2 * px(SIDE_MARGIN) - self._sizer.extra
        height = self.winfo_height() - 2 * px(END_MARGIN)
        bars = self.scoreboard.winfo_reqheight() + self._buttons.winfo_reqheight() + px(16)
        aspect = shape.columns / shape.rows
        if_tall = min(width, (height - bars) * aspect)
        if_wide = min(width - self._column_width - px(GAP), height * aspect)
        is_wide = if_wide > max(if_tall, 0)
        if self._has_panel:
            shown = self._arrange_with_the_panel(round(height * aspect))
        else:
            shown = self._arrange_wide(round(if_wide)) if is_wide else self._arrange_tall(width)
        for widget in self.grid_slaves():
            if widget not in shown or (widget is self._rule and not self._has_rule):
                widget.grid_remove()
        self.rowconfigure(1, weight=int(self._moves_tile not in shown))
        self.rowconfigure(2, weight=int(self._moves_tile in shown))
        self._sizer.widen_by(self._column_width + px(GAP) if self._has_panel and not is_wide else 0)

    def _arrange_with_the_panel(self, widest_board: int) -> list[tk.Widget]:
        px = self._px
        room = self.winfo_width() - px(2 * SIDE_MARGIN + GAP) - self._column_width
        self.columnconfigure(0, weight=0, minsize=max(min(room, widest_board), 0) + px(GAP))
        self.columnconfigure(1, minsize=self._column_width)
        return [
            _put(self.board, 0, 0, rows=4, padx=(0, px(GAP))),
            _put(self._panel, 0, 1, rows=4),
        ]

    def _arrange_wide(self, board_width: int) -> list[tk.Widget]:
        px = self._px
        self.columnconfigure(0, weight=0, minsize=board_width + px(GAP))
        self.columnconfigure(1, minsize=self._column_width)
        self._rule.fit(self._column_width - px(24), True, has_a_picture=self._needs_the_diagram)
        shown = [
            _put(self.board, 0, 0, rows=4, padx=(0, px(GAP))),
            _put(self.scoreboard, 0, 1),
            _put(self._rule, 1, 1, sticky="n", pady=px(12)),
            _put(self._buttons, 3, 1),
        ]
        if self._has_moves:
            shown.append(_put(self._moves_tile, 2, 1, padx=px(4), pady=(0, px(8))))
        return shown

    def _arrange_tall(self, width: int) -> list[tk.Widget]:
        """The rule keeps its picture, or the board would move in the middle of a game."""
        px = self._px
        self.columnconfigure(0, weight=1, minsize=0)
        self.columnconfigure(1, minsize=0)
        self._rule.fit(width - px(8), False, has_a_picture=True)
        return [
            _put(self.scoreboard, 0, 0),
            _put(self.board, 1, 0, padx=px(4), pady=px(8)),
            _put(self._rule, 2, 0, sticky="", pady=(0, px(4))),
            _put(self._buttons, 3, 0),
        ]


def _put(widget: tk.Widget, row: int, column: int, rows: int = 1, **options: object) -> tk.Widget:
    """Sets every option of a widget's place, since Tk remembers those of the other layout."""
    place = {"row": row, "column": column, "rowspan": rows, "sticky": "nsew", "padx": 0, "pady": 0}
    widget.grid(place | options)
    return widget
