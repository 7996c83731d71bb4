"""The list of a game's moves beside the board, with the coach's word on each."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...coach import words
from ...coach.review import Note
from ..actions import Action
from ..look.theme import Theme
from .button_bar import ActionButton


class ReviewPanel(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, theme: Theme, on_select: Callable[[int], None], try_again: Action
    ) -> None:
        px = theme.px
        super().__init__(parent, style="Tile.TFrame", padding=px(10))
        self._theme, self._on_select, self._try_again = theme, on_select, try_again
        self._notes: list[Note] = []
        self.pack_propagate(False)
        heading = ttk.Label(self, text="Review", style="Card.TLabel", font=theme.fonts.bold)
        heading.pack(anchor="w", padx=px(4), pady=(0, px(6)))
        self._button = ActionButton(self, "Card.TButton")
        self._button.pack(side="bottom", fill="x")
        self._comment = ttk.Label(self, style="Card.TLabel", wraplength=px(170), anchor="nw")
        self._comment.pack(side="bottom", fill="x", padx=px(4), pady=px(10))
        self._moves = ttk.Treeview(self, show="tree", selectmode="browse", takefocus=False)
        self._moves.column("#0", width=px(120))
        self._moves.pack(fill="both", expand=True)
        self._moves.bind("<Button-1>", self._click)

    def show(self, notes: list[Note], turn: int) -> None:
        """`turn` is how many moves come before the one in view."""
        theme = self._theme
        if notes != self._notes:
            self._list(notes)
        self._moves.tag_configure("mistake", foreground=theme.colours.o, font=theme.fonts.bold)
        self._button.show(self._try_again)
        if notes:
            self._moves.selection_set(str(turn))
            self._moves.see(str(turn))
            self._comment.configure(text="\n".join(words.comment(notes[turn])))
        else:
            self._comment.configure(text="Studying the game…")

    def _list(self, notes: list[Note]) -> None:
        self._notes = notes
        self._moves.delete(*self._moves.get_children())
        for turn, note in enumerate(notes):
            text, tags = f"  {note.move.square}", []
            if note.is_mistake or note.lost_here:
                text += "    ? mistake" if note.is_mistake else "    lost here"
                tags = ["mistake"]
            image = self._theme.mark(note.move.side, 14)
            self._moves.insert("", "end", str(turn), text=text, image=image, tags=tags)

    def _click(self, event: tk.Event[ttk.Treeview]) -> str:
        row = self._moves.identify_row(event.y)
        if row:
            self._on_select(int(row))
        return "break"  # or the list would take the arrow keys for itself
