"""The main window. It draws the view of the activity on top, and passes on clicks and keys."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from random import Random

from ..coach.words import joined
from ..game import History
from ..language import gettext as _
from ..play.activity import Action, Place, View
from ..play.coaching import Coach
from ..play.display import Display
from ..play.lineup import Lineup
from ..play.session import Session
from ..storage.progress import passed_lessons
from ..storage.store import Store
from ..variants import variant_of
from .commands import Commands
from .dialogs.dialog import open_dialogs
from .dialogs.message import show_message
from .dialogs.rules import RulesDialog
from .layout import Layout
from .look.sound import Speaker
from .look.theme import Theme
from .preferences import Preferences
from .root import is_closed
from .size import Sizer
from .table import ITEMS
from .widgets import keys
from .widgets.buttons import ActionButton
from .widgets.menus import MenuBar, pop_up
from .widgets.notice import Notice
from .widgets.status_bar import StatusBar
from .worker import ThreadWorker


class Window(Display):
    def __init__(
        self,
        theme: Theme,
        store: Store,
        preferences: Preferences,
        lineup: Lineup,
        quit: Callable[[], None],
    ) -> None:
        self.root, self._theme, self._store = theme.root, theme, store
        self._preferences, self._quit, self.worker = preferences, quit, ThreadWorker(theme.root)
        coach = Coach(self.worker, preferences.options.seconds, self)
        coach.shows_outcomes = preferences.settings.outcomes
        rng = Random(preferences.options.seed)
        self.session = Session(lineup, coach, store, preferences.file, rng)
        self.commands = Commands(theme, store, preferences, self.session, self.tell)
        self._sizer, self._speaker = Sizer(theme, preferences), Speaker(store.path("sounds"))
        self._bar = tk.Menu(self.root, tearoff=False, borderwidth=0)
        keys.bind(self.root, self._key_pressed)
        preferences.on_choice = self._setting_chosen
        self._build()
        self.root.configure(menu=self._bar)
        self.root.update_idletasks()  # or Windows takes the menu bar's height out of the size
        self._layout.resize_for_board(lineup.start.shape, self._status.winfo_reqheight())
        self.show()
        self.root.deiconify()
        self.board.focus_force()

    def _build(self) -> None:
        """Makes all the widgets, in the current language. Tab visits them in this order."""
        for widget in self.root.pack_slaves():
            widget.destroy()
        self.root.title(_("Tic-tac-toe"))
        self._menus = MenuBar(self._bar, self._theme, self._chosen_from_a_menu)
        self._layout = layout = Layout(
            self._theme, self._sizer, self.session.click, self.session.do
        )
        self._status = StatusBar(self.root, self._theme, self.session.do)
        self._status.pack(side="bottom", fill="x")
        layout.pack(fill="both", expand=True)
        layout.scoreboard.user.on_click(partial(self._player_clicked, 0))
        layout.scoreboard.opponent.on_click(partial(self._player_clicked, 1))
        self.board, self._notice = layout.board, Notice(layout, self._theme)
        self.board.focus_force()

    def close(self) -> None:
        self._sizer.remember()
        self._speaker.stop()
        self.session.close()

    # What a `Display` does

    def show(self) -> None:
        if is_closed(self.root):
            return
        focus = self.root.focus_lastfor()
        focused_action = focus.action_id if isinstance(focus, ActionButton) else None
        self._view = view = self.session.view()
        self.actions = actions = [
            *self.commands.actions(view),
            *self.session.actions(),
            *self._preferences.actions(),
            Action("quit", "", self._quit),
        ]
        self._layout.resize_for_board(view.scene.board.shape, self._status.winfo_reqheight())
        self._layout.show(view, actions, self._preferences.settings.animate)
        self._show_the_status(view, actions)
        self._menus.show(actions, is_taken=self._is_for_the_board)
        if isinstance(focus, ActionButton) and not focus.is_still_for(focused_action):
            self.board.focus_set()
        for problem in self._store.problems.take():
            self.tell(problem)

    def _show_the_status(self, view: View, actions: list[Action]) -> None:
        board, game = view.scene.board, variant_of(view.scene.board)
        remark = joined([*view.scene.legend, view.remark]).strip()
        remark = remark or (game.where_to_play(board) if view.scene.playable else "")
        buttons = [each for each in actions if each.place == Place.STATUS_BAR]
        offers = [each for each in actions if each.place == Place.OFFER]
        if buttons:
            self._status.announce(view.outcome, view.status, remark, buttons, offers)
        else:
            self._status.show(view.status, remark or _aside(view), bool(remark), offers)

    def show_move(self, history: History, is_by_a_person: bool) -> None:
        outcome, sound = history.board.outcome(), "move"
        if outcome:
            has_the_mover_won = outcome == history.boards[-2].to_move
            is_for_people = self._view.game.side is None or has_the_mover_won == is_by_a_person
            sound = "draw" if outcome == "draw" else "win" if is_for_people else "loss"
        if self._preferences.settings.sound:
            self._speaker.play(sound)

    def celebrate(self) -> None:
        if self._preferences.settings.animate:
            self.board.celebrate()

    def show_failure(self, bot: str, cause: str) -> None:
        text = _("{bot} cannot go on: {cause}.\n\nMend it and play again, or start a new game.")
        show_message(self._theme, _("The bot has a fault"), text.format(bot=bot, cause=cause))

    def show_the_rules(self) -> None:
        if number := RulesDialog(self._theme, passed_lessons(self._store)).wait():
            self.do(f"lesson {number}")

    def shortened(self, name: str) -> str:
        return self._status.shortened(name)

    def tell(self, notice: str) -> None:
        self._notice.tell(notice)

    # What the user does

    def do(self, action_id: str) -> None:
        for action in self.actions:
            if action.id == action_id and action.is_enabled:
                self.session.do(action)
                return

    def _chosen_from_a_menu(self, action_id: str) -> None:
        if not open_dialogs(self.root):  # macOS lets the menus be used even then
            self.do(action_id)

    def _key_pressed(self, key: keys.Key) -> None:
        for action in [] if self._is_for_the_board(key.shortcut) else self.actions:
            in_its_menu = ITEMS[action.id].keys if action.id in ITEMS else ()
            if key.shortcut in (*action.keys, *in_its_menu) and action.is_enabled:
                self.session.do(action)
                return
        if key.name == "Escape":
            self._notice.dismiss()
        elif "Tab" not in key.name and (self._takes_moves or key.name.isdecimal()):
            self.board.focus_set()
            self.board.keyboard.press(key, self.tell)

    @property
    def _takes_moves(self) -> bool:
        """A game takes them even when it must refuse them, so that none is taken for a shortcut."""
        return self._view.scene.playable or self._view.scores is not None

    def _is_for_the_board(self, key: str) -> bool:
        return self._takes_moves and self.board.keyboard.wants(key)

    def _player_clicked(self, player: int) -> None:
        levels = [
            each for each in self.actions if each.kind == "level" and each.place != Place.OFFER
        ]
        if not levels:
            self.session.do(Action("names", "", partial(self.commands.rename, player)))
        elif player:
            pop_up(self._layout.scoreboard.opponent, self._theme, levels, self.session.do)

    def _setting_chosen(self, setting: str) -> None:
        if setting == "language":
            self._build()
        self.session.coach.shows_outcomes = self._preferences.settings.outcomes
        if setting in ("language", "outcomes"):
            self.session.refresh()


def _aside(view: View) -> str:
    """What the status bar says when there is no remark."""
    game, lineup = variant_of(view.scene.board), view.scores and view.scores.lineup
    if game.shows_its_rule:
        return game.shown_title
    if lineup and lineup.opponent.is_person and not any(lineup.names) and not view.scene.last:
        return _("Click a player to give a name.")
    return ""
