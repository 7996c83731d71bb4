"""The list of moves. It has a scrollbar whenever they do not all fit."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from ...game import Board, History
from ...play.activity import Moves
from ...squares import names_for
from ...variants import variant_of
from ..look.theme import Theme
from .timer import Timer

POINTER, DOUBT = "▸", "?"  # in two columns: beside the move in view, and beside a mistake


class MoveList(ttk.Frame):
    """A line or a short game has a row for each move. A long game has X's and O's side by side."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._theme, self._per_row = theme, 1
        self._moves = Moves(History.of(Board()), 0)
        self._rows = rows = ttk.Treeview(
            self, columns=["x", "o", "tag"], show="tree", takefocus=False
        )
        rows.configure(height=1, yscrollcommand=self._scrolled)
        rows.column("#0", width=1)
        rows.column("tag", anchor="e")
        rows.pack(side="left", fill="both", expand=True)
        rows.bind("<Button-1>", self._click)
        self._bar = ttk.Scrollbar(self, command=rows.yview)
        resized = Timer(self)
        rows.bind("<Configure>", lambda event: resized.start(0, self._resized))

    def show(self, moves: Moves) -> None:
        rows, theme, history, tags = self._rows, self._theme, moves.history, moves.tags
        names, length = names_for(history.board.shape), len(history.moves)
        is_a_game = moves.line_from is None
        self._moves = moves
        self._per_row = 2 if is_a_game and variant_of(history.board).estimator else 1
        rows.tag_configure("stands out", foreground=theme.colours.loss)
        rows.delete(*rows.get_children())
        for first in range(moves.line_from or 0, length, self._per_row):
            turns = range(first, min(first + self._per_row, length))
            words = [tags[turn] for turn in turns if turn in tags]
            row = rows.insert(
                "", "end", str(first), tags=["stands out"] * (is_a_game and bool(words))
            )
            rows.set(row, "tag", words[0] if words else "")
            if self._per_row == 1:
                mark = theme.mark(history.boards[first].to_move, 14)
                rows.item(row, text=f"  {names.spoken(history.moves[first])}", image=mark)
            else:
                rows.item(row, text=f"{moves.number(first)}.")
                for turn, column in zip(turns, "xo"):
                    name = names.spoken(history.moves[turn]) + DOUBT * (turn in tags)
                    rows.set(row, column, POINTER * (turn == moves.in_view) + name)
        measure = theme.fonts.body.measure
        widths = {"tag": max(map(measure, tags.values()), default=0) + theme.px(10)}
        widths |= dict.fromkeys("xo", measure(f"{POINTER}m15{DOUBT} ") * (self._per_row - 1))
        for column, width in widths.items():
            rows.column(column, width=width, minwidth=0, stretch=False)
        if length:
            rows.selection_set(str(moves.in_view - moves.in_view % self._per_row))
            self._keep_in_view()

    def _scrolled(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if float(first) > 0 or float(last) < 1:
            self._bar.pack(side="right", fill="y", before=self._rows)
        else:
            self._bar.pack_forget()

    def _resized(self) -> None:
        self.update_idletasks()  # until it is drawn again, the list goes by its old height
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        """What room is left goes to the names in a short game, and to the tags in a long one."""
        rows, number = self._rows, self._theme.fonts.body.measure("000.") + self._theme.px(12)
        rest = rows.winfo_width() - sum(int(rows.column(each, "width")) for each in "xo")
        first = number if self._per_row == 2 else rest - int(rows.column("tag", "width"))
        rows.column("#0", width=max(first, 1))
        rows.column("tag", width=max(rest - first, 1))
        for row in self._rows.selection():
            self._rows.see(row)

    def _click(self, event: tk.Event[ttk.Treeview]) -> str:
        row = self._rows.identify_row(event.y)
        if row:
            is_os = self._per_row == 2 and self._rows.identify_column(event.x) == "#2"
            self._moves.select(min(int(row) + is_os, len(self._moves.history.moves) - 1))
        return "break"  # or the list would take the arrow keys for itself
