"""A stored game in a list: its picture, who played it and when, and a link that removes it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from datetime import date
from tkinter import ttk

from ...language import gettext as _
from ...language import ngettext
from ...notation.games import SavedGame
from ...play.lineup import Lineup
from ...play.seats import tidy_name
from ...storage.games import Stored
from ...variants import variant_of
from ..look.theme import Theme
from .text import caption, shortened
from .thumbnail import Thumbnail

PICTURE = 47


class GameRow(ttk.Button):
    """ "Remove" only adds it to `removed`, so that it can come back while the dialog is open."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        stored: Stored,
        removed: set[SavedGame],
        choose: Callable[[SavedGame], None],
    ) -> None:
        game = stored.game
        super().__init__(parent, style="Row.Choice.TButton", width=1, command=lambda: choose(game))
        self._theme, self._stored, self._game, self._removed = theme, stored, game, removed
        px = theme.px
        picture = Thumbnail(self, theme, px(PICTURE), game.history.board)
        picture.place(x=px(8), rely=0.5, anchor="w")
        picture.bind("<ButtonRelease-1>", lambda event: self.invoke())
        self._caption = caption(self, theme.fonts.small, "")
        self._caption.place(x=px(62), rely=1, y=-px(7), anchor="sw")
        self._link = ttk.Button(self, style="Card.Link.TButton", command=self._toggle)
        self._link.place(relx=1, rely=1, x=-px(12), y=-px(7), anchor="se")
        self.bind("<Delete>", lambda event: self._toggle())
        self.bind("<Configure>", lambda event: self._refresh())
        self._refresh()

    def _refresh(self) -> None:
        theme, game, is_removed = self._theme, self._game, self._game in self._removed
        title, detail = _players(game), _("move {number}").format(number=len(game.history.moves))
        if game.history.board.outcome():
            title, detail = _result(game), variant_of(game.history.start).shown_title
        if match := self._stored.match:
            detail = _("match {won}–{lost}").format(won=match.score.wins, lost=match.score.losses)
        if self._stored.played:
            # Translators: as in "move 31, yesterday".
            detail = _("{move}, {when}").format(move=detail, when=_day(self._stored.played))
        self.configure(text=shortened(title, theme.fonts.body, self.winfo_width() - theme.px(76)))
        self.state(["disabled" if is_removed else "!disabled"])
        self._caption.configure(text=_("Removed") if is_removed else detail)
        self._link.configure(text=_("Bring back") if is_removed else _("Remove"))

    def _toggle(self) -> None:
        self._removed ^= {self._game}
        self._refresh()


def _players(game: SavedGame) -> str:
    title = variant_of(game.history.start).shown_title
    if game.side is None and all(game.names):
        first, second = map(tidy_name, game.names)
        return _("{game}, {first} and {second}").format(game=title, first=first, second=second)
    if game.side is None:
        return _("{game}, two players").format(game=title)
    return _("{game} against {opponent}").format(game=title, opponent=_opponent(game))


def _result(game: SavedGame) -> str:
    outcome = game.history.board.outcome()
    if game.side is None:
        return Lineup.of_saved(game).status(game.history.board)
    if outcome == "draw":
        return _("You drew with {opponent}").format(opponent=_opponent(game))
    sentence = _("You beat {opponent}") if outcome == game.side else _("{opponent} beat you")
    return sentence.format(opponent=_opponent(game))


def _opponent(game: SavedGame) -> str:
    level = variant_of(game.history.start).levels.get(game.opponent)
    return _(level.title) if level else tidy_name(game.opponent.removeprefix("bot "))


def _day(played: float) -> str:
    days = (date.today() - date.fromtimestamp(played)).days
    if days > 1:
        return ngettext("{count} day ago", "{count} days ago", days).format(count=days)
    return _("yesterday") if days == 1 else _("today")
