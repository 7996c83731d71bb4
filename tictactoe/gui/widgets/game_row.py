"""A stored game in a list: its picture, who played it and when, and a link that removes it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...language import gettext as _
from ...notation.games import SavedGame
from ...play.listing import described
from ...storage.games import Stored
from ..look.theme import Theme
from .text import caption, shortened
from .thumbnail import Thumbnail

PICTURE = 44


class GameRow(ttk.Button):
    """ "Remove" only adds it to `removed`, so that it can come back while the dialog is open."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        stored: Stored,
        removed: set[SavedGame],
        choose: Callable[[SavedGame], None],
        is_in_play: bool = False,
    ) -> None:
        game = stored.game
        super().__init__(parent, style="Row.Choice.TButton", width=1, command=lambda: choose(game))
        self._theme, self._stored, self._game, self._removed = theme, stored, game, removed
        self._is_in_play, px = is_in_play, theme.px
        picture = Thumbnail(self, theme, px(PICTURE), game.history.board)
        picture.place(x=px(8), rely=0.5, anchor="w")
        picture.bind("<ButtonRelease-1>", lambda event: self.invoke())
        self._caption = caption(self, theme.fonts.small, "")
        self._caption.place(x=px(62), rely=1, y=-px(7), anchor="sw")
        self.remove_link = ttk.Button(parent, style="Card.Link.TButton", command=self._toggle)
        self.remove_link.place(
            in_=self, bordermode="outside", relx=1, rely=1, x=-px(12), y=-px(7), anchor="se"
        )
        self.bind("<Delete>", lambda event: self._toggle())
        self.bind("<Configure>", lambda event: self._refresh())
        self._refresh()

    def _refresh(self) -> None:
        theme, is_removed = self._theme, self._game in self._removed
        title, detail = described(self._stored, self._is_in_play)
        room = self.winfo_width() - theme.px(80) - theme.fonts.small.measure(_("Bring back"))
        detail = shortened(detail, theme.fonts.small, room)
        self.configure(text=shortened(title, theme.fonts.body, self.winfo_width() - theme.px(76)))
        self.state(["disabled" if is_removed else "!disabled"])
        self._caption.configure(text=_("Removed") if is_removed else detail)
        self.remove_link.configure(text=_("Bring back") if is_removed else _("Remove"))

    def _toggle(self) -> None:
        self._removed ^= {self._game}
        self._refresh()
