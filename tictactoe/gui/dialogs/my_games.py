"""Every score and every stored game, in one place."""

from __future__ import annotations

from tkinter import ttk

from ...language import gettext as _
from ...notation.games import SavedGame
from ...play.scorekeeper import score_title
from ...storage.games import Stored, count_games, remove_all, remove_games, stored_games
from ...storage.scores import every_score
from ...storage.store import Store
from ...variants import game_with_key
from ..look.theme import Theme
from ..root import is_closed
from ..widgets.game_row import GameRow
from .dialog import BUTTON_WIDTH, Dialog
from .message import confirm

WIDTH, ROW_HEIGHT, LABEL_HEIGHT, MOST_ROWS, MOST_SCORES = 480, 62, 26, 5, 4


def choose_a_game(theme: Theme, store: Store, in_play: SavedGame | None) -> SavedGame | None:
    """A game to continue or to review."""
    dialog = MyGames(theme, store)
    game: SavedGame | None = dialog.wait()
    remove_games(store, dialog.removed)
    return game


class MyGames(Dialog):
    """Only the games on the page in view are read."""

    def __init__(self, theme: Theme, store: Store) -> None:
        super().__init__(theme, _("My games"))
        body, px = self.body, theme.px
        self._store, self._counts = store, count_games(store)
        self.removed: set[SavedGame] = set()
        self._scores = every_score(store)
        keys = {*self._counts, *(pairing.game for pairing in self._scores)}
        self._titles = {
            key: game.shown_title for key in sorted(keys) if (game := game_with_key(key))
        }
        top = ttk.Frame(body)
        top.pack(fill="x", pady=(0, px(8)))
        ttk.Label(top, text=_("My games"), font=theme.fonts.large).pack(side="left")
        self._filter = ttk.Combobox(
            top, state="readonly", values=[_("All games"), *self._titles.values()]
        )
        self._filter.current(0)
        self._filter.bind("<<ComboboxSelected>>", lambda event: self._show_from(0))
        self._filter.pack(side="right")
        self._table = self._add_table()
        close = self._add_buttons()
        self.update_idletasks()
        room = theme.room.height - self.winfo_reqheight() - px(2 * LABEL_HEIGHT + 8)
        self._per_page = max(min(room // px(ROW_HEIGHT), MOST_ROWS), 1)
        height = min(sum(self._counts.values()), self._per_page) * px(ROW_HEIGHT) + 2 * px(
            LABEL_HEIGHT
        )
        self._page = ttk.Frame(body, width=px(WIDTH), height=height)
        self._page.pack_propagate(False)
        self._page.pack(fill="x", pady=(0, px(8)))
        self._show_from(0)
        self.present(close)

    def _add_table(self) -> ttk.Treeview:
        theme = self.theme
        tile = ttk.Frame(self.body, style="Tile.TFrame", padding=theme.px(8))
        columns = _("Won"), _("Drawn"), _("Lost")
        table = ttk.Treeview(tile, columns=columns, height=min(len(self._scores), MOST_SCORES))
        table.configure(selectmode="none", takefocus=False)
        for number, title in enumerate(columns):
            table.heading(number, text=title)
            width = theme.fonts.body.measure(title) + theme.px(18)
            table.column(number, width=width, stretch=False, anchor="center")
        if len(self._scores) > MOST_SCORES:
            bar = ttk.Scrollbar(tile, command=table.yview)
            table.configure(yscrollcommand=bar.set)
            bar.pack(side="right", fill="y")
        table.pack(fill="x")
        if self._scores:
            tile.pack(fill="x")
        return table

    def _add_buttons(self) -> ttk.Button:
        row, px = ttk.Frame(self.body), self.theme.px
        row.pack(side="bottom", fill="x")
        close = ttk.Button(row, text=_("Close"), width=BUTTON_WIDTH, command=self.destroy)
        close.pack(side="right")
        self._newer = ttk.Button(row, text=_("Newer"), width=-8)
        self._older = ttk.Button(row, text=_("Older"), width=-8)
        self._remove = ttk.Button(row, text=_("Remove all…"), style="Link.TButton")
        self._remove.configure(command=self._remove_all)
        for button in self._newer, self._older, self._remove:
            button.pack(side="left", padx=(0, px(8)))
        return close

    def _kind(self) -> str:
        return ["", *self._titles][self._filter.current()]

    def _show_from(self, first: int) -> None:
        games = stored_games(self._store, self._per_page + 1, first, self._kind())
        after = first + self._per_page
        self._table.delete(*self._table.get_children())
        for pairing, score in self._scores.items():
            if self._kind() in ("", pairing.game):
                self._table.insert("", "end", text=score_title(pairing), values=score)
        self._fill_page(games[: self._per_page])
        self._newer.configure(command=lambda: self._show_from(first - self._per_page))
        self._older.configure(command=lambda: self._show_from(after))
        self._newer.state(["!disabled" if first else "disabled"])
        self._older.state(["!disabled" if games[self._per_page :] else "disabled"])
        self._remove.state(["!disabled" if games else "disabled"])

    def _fill_page(self, games: list[Stored]) -> None:
        theme, page = self.theme, self._page
        for old in page.winfo_children():
            old.destroy()
        finished = [each for each in games if each.game.history.board.outcome()]
        groups = {
            _("Unfinished"): [each for each in games if each not in finished],
            _("Finished. A click opens the review"): finished,
        }
        for title in [each for each in groups if groups[each]] or [_("There are no games yet.")]:
            label = ttk.Label(page, text=title, style="Muted.TLabel", font=theme.fonts.small)
            label.pack(anchor="w", pady=(theme.px(5), 0))
            for stored in groups.get(title, []):
                row = GameRow(page, theme, stored, self.removed, self.finish)
                row.pack(fill="x", pady=(theme.px(3), 0))

    def _remove_all(self) -> None:
        text = _("Every game in this list is removed for good. The scores are kept.")
        is_confirmed = confirm(self.theme, _("Remove all these games?"), text, _("Remove"))
        if is_confirmed and not is_closed(self):
            remove_all(self._store, self._kind())
            self._show_from(0)
