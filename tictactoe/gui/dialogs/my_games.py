"""Every stored game and every score, in one list."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...language import gettext as _
from ...notation.games import SavedGame
from ...play.listing import score_title
from ...storage.games import count_games, kinds_of_games, remove_all, remove_games, stored_games
from ...storage.scores import Score, every_score
from ...storage.store import Store
from ...variants import game_with_key
from ..look.theme import Theme
from ..root import is_closed
from ..widgets.game_row import GameRow
from ..widgets.long_list import LongList
from ..widgets.text import shortened
from .dialog import BUTTON_WIDTH, Dialog
from .message import confirm

WIDTH, HEIGHT, ROOM_FOR_THE_REST = 500, 470, 130

IsInPlay = Callable[[SavedGame], bool]


def choose_a_game(theme: Theme, store: Store, is_in_play: IsInPlay) -> SavedGame | None:
    """A game to continue or to review."""
    dialog = MyGames(theme, store, is_in_play)
    game: SavedGame | None = dialog.wait()
    remove_games(store, dialog.removed)
    return game


class MyGames(Dialog):
    """The unfinished games come first, then the scores, and then the finished games."""

    def __init__(self, theme: Theme, store: Store, is_in_play: IsInPlay) -> None:
        super().__init__(theme, _("My games"))
        body, px = self.body, theme.px
        self._store, self._is_in_play, self._all_scores = store, is_in_play, every_score(store)
        self.removed: set[SavedGame] = set()
        kinds = sorted({*kinds_of_games(store), *(pairing.game for pairing in self._all_scores)})
        self._titles = {kind: game.shown_title for kind in kinds if (game := game_with_key(kind))}
        top = ttk.Frame(body)
        top.pack(fill="x", pady=(0, px(4)))
        ttk.Label(top, text=_("My games"), font=theme.fonts.large).pack(side="left")
        choices = [_("All games"), *self._titles.values()]
        self._filter = ttk.Combobox(top, state="readonly", values=choices)
        self._filter.current(0)
        self._filter.bind("<<ComboboxSelected>>", lambda event: self._fill())
        self._filter.pack(side="right")
        height = min(px(HEIGHT), theme.room.height - px(ROOM_FOR_THE_REST))
        self._list = LongList(body, px(WIDTH), height, px(3), self._row)
        self._list.pack(fill="x", pady=(0, px(8)))
        self._remove = ttk.Button(body, text=_("Remove all…"), style="Link.TButton")
        self._remove.configure(command=self._remove_all)
        self._remove.pack(side="left")
        close = ttk.Button(body, text=_("Close"), width=BUTTON_WIDTH, command=self.destroy)
        close.pack(side="right")
        self._fill()
        self.present(close)

    def _fill(self) -> None:
        self._kind = kind = ["", *self._titles][self._filter.current()]
        self._unfinished, finished = count_games(self._store, kind)
        self._scores = [each for each in self._all_scores.items() if kind in ("", each[0].game)]
        sizes = self._unfinished, len(self._scores), finished
        self._sections = [size + 1 if size else 0 for size in sizes]  # each has a heading
        self._sections[0] += not (self._unfinished or finished)
        self._remove.state(["!disabled" if self._unfinished or finished else "disabled"])
        self._list.show(sum(self._sections))

    def _row(self, parent: tk.Misc, number: int) -> tk.Widget:
        unfinished, scores, _finished = self._sections
        if number == 0 < unfinished:
            text = _("Unfinished") if self._unfinished else _("There are no games yet.")
            return self._heading(parent, text)
        if number < unfinished:
            return self._game(parent, number - 1)
        number -= unfinished
        if number == 0 < scores:
            return self._score(parent, _("Scores"), (_("Won"), _("Drawn"), _("Lost")), "Muted.")
        if number < scores:
            pairing, score = self._scores[number - 1]
            return self._score(parent, score_title(pairing), score)
        number -= scores
        if number == 0:
            return self._heading(parent, _("Finished. A click opens the review"))
        return self._game(parent, self._unfinished + number - 1)

    def _heading(self, parent: tk.Misc, text: str) -> tk.Widget:
        label = ttk.Label(parent, text=text, style="Muted.TLabel", font=self.theme.fonts.small)
        label.configure(padding=(0, self.theme.px(6), 0, 0))
        return label

    def _game(self, parent: tk.Misc, number: int) -> tk.Widget:
        for stored in stored_games(self._store, 1, number, self._kind):
            is_in_play = self._is_in_play(stored.game)
            return GameRow(parent, self.theme, stored, self.removed, self.finish, is_in_play)
        return ttk.Frame(parent)  # it cannot be read, or another window has removed it

    def _score(
        self, parent: tk.Misc, title: str, cells: Score | tuple[str, ...], style: str = ""
    ) -> tk.Widget:
        font, px = self.theme.fonts.small, self.theme.px
        row = ttk.Frame(parent, padding=(0, px(6) if style else 0, 0, 0))
        widths = [font.measure(each) + px(16) for each in (_("Won"), _("Drawn"), _("Lost"))]
        row.columnconfigure(0, weight=1)
        title = shortened(title, font, px(WIDTH - 10) - sum(widths))
        ttk.Label(row, text=title, font=font, style=f"{style}TLabel").grid(sticky="w")
        for column, (cell, width) in enumerate(zip(cells, widths), 1):
            row.columnconfigure(column, minsize=width)
            ttk.Label(row, text=str(cell), font=font, style=f"{style}TLabel").grid(
                row=0, column=column
            )
        return row

    def _remove_all(self) -> None:
        text = _("Every game in this list is removed for good. The scores are kept.")
        is_confirmed = confirm(self.theme, _("Remove all these games?"), text, _("Remove"))
        if is_confirmed and not is_closed(self):
            remove_all(self._store, self._kind)
            self._fill()
