"""Asks for a game, an opponent and a side."""

from __future__ import annotations

from dataclasses import replace
from tkinter import ttk

from ...game import O, Side, X
from ...lineup import Lineup
from ...notation.games import SavedGame
from ..look.theme import Theme
from ..widgets import keys
from .dialog import Dialog
from .pickers import GamePicker, OpponentPicker


def ask_side(theme: Theme, usual: Lineup, last: SavedGame | None) -> Lineup | SavedGame | None:
    """A new game's lineup, or the `last` game to continue, or None if the dialog is closed."""
    dialog = SideDialog(theme, usual, last)
    dialog.wait_window()
    return dialog.answer


class SideDialog(Dialog):
    def __init__(self, theme: Theme, usual: Lineup, last: SavedGame | None) -> None:
        super().__init__(theme, "Tic-tac-toe: choose your side")
        self.answer: Lineup | SavedGame | None = None
        self._wanted = replace(usual, two_players=False)  # even while a game cannot have it
        body, gap = self.body, theme.px(6)
        body.columnconfigure((0, 1), weight=1, uniform="half", minsize=theme.px(160))
        heading = ttk.Label(body, text="Choose your side", font=theme.fonts.large)
        heading.grid(columnspan=2, pady=(0, 3 * gap))

        lists = ttk.Frame(body)
        lists.grid(columnspan=2, sticky="ew", pady=(0, gap))
        lists.columnconfigure(1, weight=1)
        self._game = GamePicker(lists, theme, 0, usual.start, self._read_lists)
        self._opponent = OpponentPicker(lists, theme, 3, usual.bot, self._opponent_chosen)
        self._read_lists()

        x, o = self._card(X, "You go first"), self._card(O, "You go second")
        x.grid(row=2, column=0, sticky="ew", padx=(0, gap))
        o.grid(row=2, column=1, sticky="ew", padx=(gap, 0))
        two = ttk.Button(body, text="Two players", command=lambda: self._start(X, two_players=True))
        two.grid(columnspan=2, sticky="ew", pady=(2 * gap, 0))
        self._buttons = [x, o, two]
        self._button_keys = {"X": x, "0": x, "O": o, "1": o, "T": two, "2": two}
        default = two if usual.two_players else {X: x, O: o}[usual.side]
        if last:
            resume = ttk.Button(body, text="Continue last game", command=lambda: self._finish(last))
            resume.grid(columnspan=2, sticky="ew", pady=(2 * gap, 0))
            self._buttons.append(resume)
            self._button_keys["C"] = resume
            if not theme.root.winfo_viewable():  # later on, the user has asked for a new game
                default = resume
        keys.bind(self, self._key_pressed)
        self.present(default)

    def _card(self, side: Side, caption: str) -> ttk.Button:
        theme = self.theme
        card = ttk.Button(self.body, text=f"Play {side}", style="Choice.TButton", compound="top")
        card.configure(image=theme.mark(side, 64), command=lambda: self._start(side))
        label = ttk.Label(card, text=caption, style="Muted.Card.TLabel", font=theme.fonts.small)
        label.place(relx=0.5, rely=1, y=-theme.px(11), anchor="s")
        label.bind("<ButtonRelease-1>", lambda _: card.invoke())
        return card

    def _read_lists(self) -> Lineup | None:
        """None while the board that is typed is not a valid one."""
        start = self._game.read()
        lineup = self._wanted.with_start(start or self._wanted.start)
        self._opponent.show(lineup)
        return lineup if start else None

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

    def _finish(self, answer: Lineup | SavedGame) -> None:
        self.answer = answer
        self.destroy()
