"""Asks for a game, an opponent and a side."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from tkinter import ttk

from ...coach.lessons import TEN
from ...game import Board, O, Side, X
from ...language import LANGUAGES, spoken
from ...language import gettext as _
from ...notation.games import SavedGame
from ...play.lineup import Lineup
from ...play.seats import LevelSeat, Person
from ...storage.progress import passed_lessons
from ...storage.store import Store
from ...storage.unfinished import Waiting, remove_games, waiting_games
from ..actions import Action
from ..look.theme import Theme
from ..preferences import Preferences
from ..root import is_closed
from ..widgets import keys
from ..widgets.menus import pop_up
from . import help
from .dialog import Dialog, caption
from .pickers import GamePicker, OpponentPicker
from .unfinished import AllGames, GameRow

ROOM_FOR_TWO_GAMES = 610  # on a lower screen, only one unfinished game is shown outside "More…"


def ask_side(
    theme: Theme, store: Store, preferences: Preferences, usual: Lineup, in_play: str = ""
) -> Lineup | SavedGame | None:
    """A new game's lineup, or a game to continue, or None if the dialog is closed.

    `in_play` is the text of the game that is already open, which is not offered.
    """
    removed: set[str] = set()

    def games() -> Iterator[Waiting]:
        return (waiting for waiting in waiting_games(store) if waiting.text != in_play)

    while True:
        passed = passed_lessons(store) & {lesson.id for lesson in TEN}
        dialog = SideDialog(theme, preferences, usual, len(passed), games, removed)
        answer: Lineup | SavedGame | None = dialog.wait()
        if dialog.wants_to_learn:
            from .learn import learn  # only now, so that the first screen need not wait for it

            learn(theme, store, preferences.settings.animate)
        if not dialog.comes_back_with or is_closed(theme.root):
            remove_games(store, removed)
            return answer
        usual = dialog.comes_back_with


class SideDialog(Dialog):
    def __init__(
        self,
        theme: Theme,
        preferences: Preferences,
        usual: Lineup,
        passed: int,
        games: Callable[[], Iterator[Waiting]],
        removed: set[str],
    ) -> None:
        super().__init__(theme, _("Tic-tac-toe: choose your side"))
        settings = preferences.settings
        self._preferences, self._games, self._removed = preferences, games, removed
        self.comes_back_with: Lineup | None = None  # after the lessons, or in another language
        self.wants_to_learn = False
        self._names, self._start, self._side = settings.names, usual.start, usual.side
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
        two = ttk.Button(body, text=_("Two players"), command=lambda: self._choose(None))
        two.grid(row=3, column=0, sticky="ew", padx=(0, gap), pady=(2 * gap, 0))
        label = _("Learn: never lose")
        if passed:
            label = _("Learn: {passed} of {total}").format(passed=passed, total=len(TEN))
        lessons = ttk.Button(body, text=label, command=self._learn)
        lessons.grid(row=3, column=1, sticky="ew", padx=(gap, 0), pady=(2 * gap, 0))
        self._buttons = [x, o, two, lessons]
        self._button_keys = {"X": x, "0": x, "O": o, "1": o, "T": two, "2": two, "L": lessons}
        default = two if usual.opponent.is_person else {X: x, O: o}[usual.side]
        self._rows = self._offer_games()
        if self._rows and not theme.root.winfo_viewable():  # later, the user wants a new game
            default = self._rows[0]
        self._add_links()
        keys.bind(self, self._key_pressed)
        self.present(default)

    def _card(self, side: Side, words: str) -> ttk.Button:
        theme = self.theme
        title = _("Play {side}").format(side=side)
        card = ttk.Button(self.body, text=title, style="Choice.TButton", compound="top")
        card.configure(image=theme.mark(side, 56), command=lambda: self._choose(side))
        label = caption(card, theme, words)
        label.place(relx=0.5, rely=1, y=-theme.px(8), anchor="s")
        return card

    def _offer_games(self) -> list[GameRow]:
        theme, gap = self.theme, self.theme.px(4)
        count = 2 if theme.room.height >= theme.px(ROOM_FOR_TWO_GAMES) else 1
        games = list(islice(self._games(), count + 1))
        if not games:
            return []
        label = ttk.Label(self.body, text=_("Continue"), style="Muted.TLabel")
        label.configure(font=theme.fonts.small)
        label.grid(row=4, column=0, sticky="sw", pady=(2 * gap, 0))
        rows = [
            GameRow(self.body, theme, game, self._removed, self.finish) for game in games[:count]
        ]
        for row in rows:
            row.grid(columnspan=2, sticky="ew", pady=(gap, 0))
        self._buttons += rows
        self._button_keys["C"] = rows[0]
        if len(games) > count:
            more = ttk.Button(self.body, text=_("More…"), style="Link.TButton")
            more.configure(command=self._show_all_games)
            more.grid(row=4, column=1, sticky="se")
            self._buttons.append(more)
        return rows

    def _show_all_games(self) -> None:
        game = AllGames(self.theme, list(self._games()), self._removed).wait()
        if game:
            self.finish(game)
        elif not is_closed(self):
            for row in self._rows:
                row.refresh()

    def _add_links(self) -> None:
        theme, row = self.theme, self.body.grid_size()[1]
        languages = [
            action._replace(run=partial(self._change_language, action))
            for action in self._preferences.languages()
        ]
        language = ttk.Button(self.body, text=LANGUAGES[spoken()], style="Link.TButton")
        language.configure(image=theme.arrow, compound="right")
        language.configure(command=lambda: pop_up(language, theme, languages))
        language.grid(row=row, column=0, sticky="w", pady=(theme.px(12), 0))
        rules = ttk.Button(self.body, text=_("How to play"), style="Link.TButton")
        rules.configure(command=lambda: help.show(theme))
        rules.grid(row=row, column=1, sticky="e", pady=(theme.px(12), 0))
        self._buttons += [language, rules]
        self._button_keys["F1"] = rules

    def _change_language(self, choice: Action) -> None:
        choice.run()
        self._close_for_now()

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
            self.finish(Lineup.of_two_people(self._names, start))

    def _learn(self) -> None:
        self.wants_to_learn = True
        self._close_for_now()

    def _close_for_now(self) -> None:
        self.comes_back_with = Lineup.against(self._opponent.read(), self._start, self._side)
        self.destroy()
