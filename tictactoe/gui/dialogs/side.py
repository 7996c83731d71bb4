"""Asks for a game, an opponent and a side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk
from typing import NamedTuple, Union

from ...coach.lessons import TEN
from ...game import Board, O, Side, X
from ...language import LANGUAGES, spoken
from ...language import gettext as _
from ...notation.games import SavedGame
from ...play.activity import Action
from ...play.lineup import Lineup
from ...play.seats import LevelSeat, Person
from ...storage.games import remove_games, stored_games
from ...storage.progress import passed_lessons
from ...storage.store import Store
from ..look.theme import Theme
from ..preferences import Preferences
from ..root import is_closed
from ..widgets import keys
from ..widgets.game_row import GameRow
from ..widgets.menus import Run, pop_up
from ..widgets.text import caption
from . import help
from .dialog import Dialog
from .my_games import IsInPlay, choose_a_game
from .pickers import GamePicker, OpponentPicker

ROOM_FOR_TWO_GAMES = 610  # on a lower screen, only one unfinished game is offered


class Wish(NamedTuple):
    """For something other than a game."""

    name: str  # "learn", "puzzles" or "homework"
    lineup: Lineup  # that was picked in the lists


Answer = Union[Lineup, SavedGame, Wish, None]


def ask_side(
    theme: Theme,
    store: Store,
    preferences: Preferences,
    usual: Lineup,
    is_in_play: IsInPlay = lambda game: False,
) -> Answer:
    """The game that is already open is not offered."""
    while True:
        dialog = SideDialog(theme, store, preferences, usual, is_in_play)
        answer: Answer = dialog.wait()
        remove_games(store, dialog.removed)
        answer = dialog.detour() if dialog.detour else answer
        if answer or not dialog.detour or is_closed(theme.root):
            return answer
        usual = dialog.chosen


class SideDialog(Dialog):
    """A detour, such as My games, takes its place. It comes back unless that gives an answer."""

    def __init__(
        self,
        theme: Theme,
        store: Store,
        preferences: Preferences,
        usual: Lineup,
        is_in_play: IsInPlay,
    ) -> None:
        super().__init__(theme, _("Tic-tac-toe: choose your side"))
        self._store, self._preferences, self._is_in_play = store, preferences, is_in_play
        self.removed: set[SavedGame] = set()
        self.detour: Callable[[], Answer] | None = None
        self.chosen, self._start = usual, usual.start
        self._opponents = {} if usual.opponent.is_person else {usual.start: usual.opponent}
        self._bot = None if isinstance(usual.opponent, (Person, LevelSeat)) else usual.opponent
        body, gap = self.body, theme.px(5)
        body.columnconfigure((0, 1), weight=1, uniform="half", minsize=theme.px(175))
        heading = ttk.Label(body, text=_("Choose your side"), font=theme.fonts.large)
        heading.grid(columnspan=2, pady=(0, 2 * gap))

        lists = ttk.Frame(body)
        lists.grid(columnspan=2, sticky="ew")
        lists.columnconfigure(1, weight=1)
        self._game = GamePicker(lists, theme, 0, usual.start, self._game_chosen)
        self._opponent = OpponentPicker(lists, theme, 3, self._bot, self._opponent_chosen)
        self._read_lists()

        x, o = self._card(X, _("You go first")), self._card(O, _("You go second"))
        x.grid(row=2, column=0, sticky="ew", padx=(0, gap))
        o.grid(row=2, column=1, sticky="ew", padx=(gap, 0))
        two, lessons, puzzles = self._add_buttons()
        self._buttons = [x, o, two, lessons, puzzles]
        self._button_keys = {"X": x, "0": x, "O": o, "1": o, "T": two, "2": two}
        self._button_keys |= {"L": lessons, "Ctrl+L": lessons, "P": puzzles, "Ctrl+P": puzzles}
        default = two if usual.opponent.is_person else {X: x, O: o}[usual.side]
        self._rows = self._offer_games()
        if self._rows and not theme.root.winfo_viewable():  # later, the user wants a new game
            default = self._rows[0]
        self._add_links()
        for row in self._rows:
            row.remove_link.lift()  # which makes Tab reach it last
        keys.bind(self, self._key_pressed)
        self.present(default)

    def _card(self, side: Side, words: str) -> ttk.Button:
        theme = self.theme
        title = _("Play {side}").format(side=side)
        card = ttk.Button(self.body, text=title, style="Choice.TButton", compound="top")
        card.configure(image=theme.mark(side, 56), command=lambda: self._choose(side))
        label = caption(card, theme.fonts.small, words)
        label.place(relx=0.5, rely=1, y=-theme.px(8), anchor="s")
        return card

    def _add_buttons(self) -> list[ttk.Button]:
        passed = passed_lessons(self._store) & {lesson.id for lesson in TEN}
        learn = _("Learn: {passed} of {total}").format(passed=len(passed), total=len(TEN))
        commands = {
            _("Two players"): partial(self._choose, None),
            learn if passed else _("Learn"): partial(self._wish, "learn"),
            _("Puzzles"): partial(self._wish, "puzzles"),
        }
        row, gap = ttk.Frame(self.body), self.theme.px(5)
        row.grid(row=3, columnspan=2, sticky="ew", pady=(2 * gap, 0))
        buttons = [ttk.Button(row, text=text, command=commands[text]) for text in commands]
        for button in buttons:
            button.pack(
                side="left", fill="x", expand=True, padx=(0, 0 if button is buttons[-1] else gap)
            )
        return buttons

    def _offer_games(self) -> list[GameRow]:
        theme, store, gap = self.theme, self._store, self.theme.px(4)
        count = 2 if theme.room.height >= theme.px(ROOM_FOR_TWO_GAMES) else 1
        unfinished = stored_games(store, count + 1, only_unfinished=True)
        games = [each for each in unfinished if not self._is_in_play(each.game)][:count]
        if not games:
            return []
        label = ttk.Label(self.body, text=_("Continue"), style="Muted.TLabel")
        label.configure(font=theme.fonts.small)
        label.grid(row=4, column=0, sticky="sw", pady=(2 * gap, 0))
        rows = [GameRow(self.body, theme, game, self.removed, self.finish) for game in games]
        for row in rows:
            row.grid(columnspan=2, sticky="ew", pady=(gap, 0))
        self._buttons += rows
        self._button_keys["C"] = rows[0]
        return rows

    def _add_links(self) -> None:
        theme, row = self.theme, ttk.Frame(self.body)
        row.grid(columnspan=2, sticky="ew", pady=(theme.px(12), 0))
        languages = self._preferences.languages()
        helps = [
            Action("help", _("How to play"), lambda: help.show(theme)),
            Action("homework", _("Programming homework"), partial(self._wish, "homework")),
            Action("about", _("About"), lambda: help.show_about(theme, self._store.folder)),
        ]
        games = ttk.Button(row, text=_("My games"), style="Link.TButton")
        games.configure(command=partial(self._take_detour, self._my_games))
        links = (
            self._menu_link(row, LANGUAGES[spoken()], languages, self._change_language),
            games,
            self._menu_link(row, _("Help"), helps, lambda action: action.run()),
        )
        for link, side in zip(links, ("w", "center", "e")):
            link.pack({"side": "left", "expand": True, "anchor": side})
        self._buttons += links
        self._button_keys |= {"G": games, "Ctrl+G": games}

    def _menu_link(
        self, row: ttk.Frame, text: str, items: Sequence[Action], run: Run
    ) -> ttk.Button:
        link = ttk.Button(
            row, text=text, style="Link.TButton", image=self.theme.arrow, compound="right"
        )
        link.configure(command=lambda: pop_up(link, self.theme, items, run))
        return link

    def _read_lists(self) -> Board | None:
        """The chosen game's empty board, or None while the size that is typed is not valid."""
        start = self._game.read()
        self._start = start or self._start
        level = LevelSeat(self._preferences.settings.level_in(self._start))
        self._opponent.show(self._start, self._opponents.get(self._start, self._bot or level))
        return start

    def _game_chosen(self) -> None:
        self._read_lists()
        self.keep_on_screen()

    def _opponent_chosen(self) -> None:
        self._opponents[self._start] = self._opponent.read()
        self._read_lists()

    def _key_pressed(self, key: keys.Key) -> None:
        focus = self.focus_lastfor()
        if key.shortcut in self._button_keys and not isinstance(focus, ttk.Spinbox):
            self._button_keys[key.shortcut].invoke()
        elif key.shortcut == "F1":
            help.show(self.theme)
        elif key.name in keys.ARROWS and focus in self._buttons:
            step = sum(keys.ARROWS[key.name])
            self._buttons[(self._buttons.index(focus) + step) % len(self._buttons)].focus_set()

    def _choose(self, side: Side | None) -> None:
        """Answers with a game in which the user has `side`. None means that two people play."""
        start = self._read_lists()
        if not start:
            self.bell()
        elif side:
            self.finish(Lineup.against(self._opponent.read(), start, side))
        else:
            self.finish(Lineup.of_two_people(self._preferences.settings.names, start))

    def _take_detour(self, detour: Callable[[], Answer]) -> None:
        self.detour = detour
        self.chosen = Lineup.against(self._opponent.read(), self._start, self.chosen.side)
        self.destroy()

    def _wish(self, name: str) -> None:
        self.finish(
            Wish(name, Lineup.against(self._opponent.read(), self._start, self.chosen.side))
        )

    def _change_language(self, choice: Action) -> None:
        def change() -> None:
            choice.run()

        self._take_detour(change)

    def _my_games(self) -> Answer:
        return choose_a_game(self.theme, self._store, self._is_in_play)
