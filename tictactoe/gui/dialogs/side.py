"""Asks for a game, an opponent and a side."""

from __future__ import annotations

from dataclasses import replace
from tkinter import ttk

from ...coach.lessons import TEN
from ...game import O, Side, X
from ...language import gettext as _
from ...lineup import Lineup
from ...notation.games import SavedGame
from ...storage.progress import passed_lessons
from ...storage.store import Store
from ..look.theme import Theme
from ..root import is_closed
from ..widgets import keys
from .dialog import Dialog, caption
from .pickers import GamePicker, OpponentPicker
from .unfinished import ask_which_game, game_button

GAMES_SHOWN = 2  # to continue; the rest are under "More…"


def ask_side(
    theme: Theme, store: Store, usual: Lineup, games: list[SavedGame], animate: bool
) -> Lineup | SavedGame | None:
    """A new game's lineup, or one of the `games` to continue, or None if the dialog is closed."""
    while True:
        passed = passed_lessons(store) & {lesson.id for lesson in TEN}
        dialog = SideDialog(theme, usual, games, len(passed))
        dialog.wait_window()
        if not dialog.wants_to_learn:
            return dialog.answer
        from .learn import learn  # only now, so that this dialog need not wait for it

        learn(theme, store, animate)
        if is_closed(theme.root):
            return None


class SideDialog(Dialog):
    def __init__(self, theme: Theme, usual: Lineup, games: list[SavedGame], passed: int) -> None:
        super().__init__(theme, _("Tic-tac-toe: choose your side"))
        self.answer: Lineup | SavedGame | None = None
        self.wants_to_learn = False
        self._wanted = replace(usual, two_players=False)  # even while a game cannot have it
        body, gap = self.body, theme.px(5)
        body.columnconfigure((0, 1), weight=1, uniform="half", minsize=theme.px(175))
        heading = ttk.Label(body, text=_("Choose your side"), font=theme.fonts.large)
        heading.grid(columnspan=2, pady=(0, 2 * gap))

        lists = ttk.Frame(body)
        lists.grid(columnspan=2, sticky="ew")
        lists.columnconfigure(1, weight=1)
        self._game = GamePicker(lists, theme, 0, usual.start, self._game_chosen)
        self._opponent = OpponentPicker(lists, theme, 3, usual.bot, self._opponent_chosen)
        self._read_lists()

        x, o = self._card(X, _("You go first")), self._card(O, _("You go second"))
        x.grid(row=2, column=0, sticky="ew", padx=(0, gap))
        o.grid(row=2, column=1, sticky="ew", padx=(gap, 0))
        two = ttk.Button(
            body, text=_("Two players"), command=lambda: self._start(X, two_players=True)
        )
        two.grid(row=3, column=0, sticky="ew", padx=(0, gap), pady=(2 * gap, 0))
        label = _("Learn: never lose")
        if passed:
            label = _("Learn: {passed} of {total}").format(passed=passed, total=len(TEN))
        learn = ttk.Button(body, text=label, command=self._learn)
        learn.grid(row=3, column=1, sticky="ew", padx=(gap, 0), pady=(2 * gap, 0))
        self._buttons = [x, o, two, learn]
        self._button_keys = {"X": x, "0": x, "O": o, "1": o, "T": two, "2": two, "L": learn}
        default = two if usual.two_players else {X: x, O: o}[usual.side]
        if games:
            self._offer(games)
            if not theme.root.winfo_viewable():  # later on, the user has asked for a new game
                default = self._button_keys["C"]
        keys.bind(self, self._key_pressed)
        self.present(default)

    def _card(self, side: Side, words: str) -> ttk.Button:
        theme = self.theme
        title = _("Play {side}").format(side=side)
        card = ttk.Button(self.body, text=title, style="Choice.TButton", compound="top")
        card.configure(image=theme.mark(side, 56), command=lambda: self._start(side))
        label = caption(card, theme, words, "Muted.Card.TLabel")
        label.place(relx=0.5, rely=1, y=-theme.px(8), anchor="s")
        return card

    def _offer(self, games: list[SavedGame]) -> None:
        theme, gap = self.theme, self.theme.px(4)
        label = ttk.Label(
            self.body, text=_("Continue"), style="Muted.TLabel", font=theme.fonts.small
        )
        label.grid(row=4, column=0, sticky="sw", pady=(3 * gap, 0))
        buttons = [
            game_button(self.body, theme, game, self._finish) for game in games[:GAMES_SHOWN]
        ]
        for button in buttons:
            button.grid(columnspan=2, sticky="ew", pady=(gap, 0))
        self._buttons += buttons
        self._button_keys["C"] = buttons[0]
        if len(games) > GAMES_SHOWN:
            more = ttk.Button(self.body, text=_("More…"), style="Link.TButton")
            more.configure(command=lambda: self._ask_for_more(games))
            more.grid(row=4, column=1, sticky="se")
            self._buttons.append(more)

    def _ask_for_more(self, games: list[SavedGame]) -> None:
        game = ask_which_game(self.theme, games)
        if game:
            self._finish(game)

    def _read_lists(self) -> Lineup | None:
        """None while the board that is typed is not a valid one."""
        start = self._game.read()
        lineup = self._wanted.with_start(start or self._wanted.start)
        self._opponent.show(lineup)
        return lineup if start else None

    def _game_chosen(self) -> None:
        self._read_lists()
        self.keep_on_screen()

    def _opponent_chosen(self) -> None:
        self._wanted = self._opponent.read()
        self._read_lists()

    def _key_pressed(self, key: keys.Key) -> None:
        focus = self.focus_lastfor()
        if key.shortcut in self._button_keys and not isinstance(focus, ttk.Spinbox):
            self._button_keys[key.shortcut].invoke()
        elif key.name in keys.ARROWS and focus in self._buttons:
            step = sum(keys.ARROWS[key.name])
            self._buttons[(self._buttons.index(focus) + step) % len(self._buttons)].focus_set()

    def _start(self, side: Side, two_players: bool = False) -> None:
        lineup = self._read_lists()
        if lineup:
            self._finish(replace(lineup, side=side, two_players=two_players))
        else:
            self.bell()

    def _learn(self) -> None:
        self.wants_to_learn = True
        self.destroy()

    def _finish(self, answer: Lineup | SavedGame) -> None:
        self.answer = answer
        self.destroy()
