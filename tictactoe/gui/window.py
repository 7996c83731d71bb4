"""The main window. It shows the game, or what is open on top of that, and passes on the keys."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from random import Random

from ..coach.scene import Scene
from ..game import Outcome
from ..language import gettext as _
from ..play.activity import Activities
from ..play.controller import Controller
from ..play.exercise import Exercise
from ..play.lineup import Lineup
from ..play.review import Review
from ..play.scorekeeper import Offer
from ..play.seats import STRONGEST, CannotMove
from ..storage.scores import Match
from ..storage.store import Store
from ..variants import variant_of
from .actions import Action, Actions, by_id
from .dialogs.dialog import open_dialogs
from .dialogs.message import show_message
from .layout import Layout
from .look.sound import Speaker
from .look.theme import Theme
from .preferences import Preferences
from .size import Sizer
from .widgets import keys
from .widgets.menus import Menus, pop_up
from .widgets.notice import Notice
from .widgets.status_bar import StatusBar
from .worker import ThreadWorker


class Window:
    """It is the controller's `Display`. `table` makes the actions for its menus and buttons."""

    def __init__(
        self,
        theme: Theme,
        store: Store,
        preferences: Preferences,
        lineup: Lineup,
        table: Callable[[Window], Actions],
    ) -> None:
        self.root, self.theme, self.store, self.preferences = theme.root, theme, store, preferences
        options, self.worker = preferences.options, ThreadWorker(theme.root)
        self.controller = Controller(
            lineup, self, self.worker, store, Random(options.seed), options.seconds
        )
        self.activities = Activities(self.controller)
        self._table, self._sizer = table, Sizer(theme, preferences)
        self._speaker = Speaker(store.path("sounds"))
        self._offer: Offer | None = None
        self._bar = tk.Menu(self.root, tearoff=False, borderwidth=0)
        keys.bind(self.root, self._key_pressed)
        preferences.on_choice = self._setting_chosen
        self.controller.coach.shows_outcomes = preferences.settings.outcomes
        self._build()
        self.root.configure(menu=self._bar)
        self.root.update_idletasks()  # or Windows takes the menu bar's height out of the size
        self._layout.resize_for_board(lineup.start.shape, self._status.winfo_reqheight())
        self.root.deiconify()
        self.view.focus_force()

    def _build(self) -> None:
        """Makes all the widgets, in the current language."""
        for widget in self.root.pack_slaves():
            widget.destroy()
        self.root.title(_("Tic-tac-toe"))
        self._fill_menus()
        self._status = StatusBar(self.root, self.theme)
        self._status.pack(side="bottom", fill="x")
        self._layout = layout = Layout(self.theme, self._sizer, self.actions)
        layout.pack(fill="both", expand=True)
        layout.scoreboard.user.on_click(self.actions["names"].invoke)
        layout.scoreboard.opponent.on_click(self._opponent_clicked)
        self.view, self.notice = layout.view, Notice(layout, self.theme)
        self.view.focus_force()

    def _fill_menus(self) -> None:
        self._game_in_menus = self.controller.lineup.start  # since each game has its own levels
        menus, self._levels, others = self._table(self)
        self.actions = by_id([*menus, *others])
        self._menus = Menus(self._bar, self.theme, menus, lambda: not open_dialogs(self.root))

    def close(self) -> None:
        self._sizer.remember()
        self._speaker.stop()
        self.controller.close()

    @property
    def review(self) -> Review | None:
        top = self.activities.top
        return top if isinstance(top, Review) else None

    @property
    def exercise(self) -> Exercise | None:
        top = self.activities.top
        return top if isinstance(top, Exercise) else None

    def show(self) -> None:
        if self.controller.lineup.start != self._game_in_menus:
            self._fill_menus()
        layout, scene, lineup = self._layout, self.activities.top.scene(), self._lineup()
        layout.resize_for_board(scene.board.shape, self._status.winfo_reqheight())
        self.view.show(self.activities.top, self.preferences.settings.animate)
        layout.rule.show(self.view.painter, scene.board, scene.last)
        is_scored = lineup == self.controller.lineup and not self.exercise
        score = self.controller.scorekeeper.score if is_scored else None
        layout.scoreboard.show(lineup, score, scene.board, self._match())
        is_over = self.controller.is_over and not self.exercise
        last_button = "review" if is_over or self.review else "hint"
        layout.buttons.show([self.actions[name] for name in ("new", "undo", last_button)])
        layout.show((self.exercise or self.review or self.controller).history, self.review)
        self._show_status(scene, lineup)
        self._menus.refresh(is_taken=self._is_for_the_board)
        for problem in self.store.problems.take():
            self.notice.tell(problem)

    def show_move(self) -> None:
        lineup, settings = self.controller.lineup, self.preferences.settings
        outcome, sound = self.controller.history.board.outcome(), "move"
        if outcome:
            sound = "draw" if outcome == "draw" else "win" if outcome in lineup.people else "loss"
        if settings.sound:
            self._speaker.play(sound)
        if sound == "win" and settings.animate:
            self.view.celebrate()
        offer, self._offer = self.controller.scorekeeper.offer(lineup), None
        if outcome and offer and offer.id not in settings.offered:
            self._offer = offer
            self.preferences.change(offered=(*settings.offered, offer.id))
            self.show()

    def show_failure(self, error: CannotMove) -> None:
        text = _("{bot} cannot go on: {cause}.\n\nMend it and play again, or start a new game.")
        text = text.format(bot=self.controller.lineup.opponent_title, cause=error)
        show_message(self.theme, _("The bot has a fault"), text)

    def _lineup(self) -> Lineup:
        """Who is playing what is on the board."""
        if self.exercise:
            goal = self.exercise.goal
            return Lineup.against(STRONGEST, goal.start.start, goal.side)
        return self.review.lineup if self.review else self.controller.lineup

    def _show_status(self, scene: Scene, lineup: Lineup) -> None:
        status, history = self._status, (self.review or self.controller).history
        outcome, game = history.board.outcome(), variant_of(history.board)
        headline = lineup.status(history.board, status.shortened)
        remark = self.review.remark if self.review else "".join(scene.paragraphs[-1:])
        status.make_room(2 if self.exercise else 0)
        if self.exercise:
            status.announce(None, scene.heading, remark, [self.actions["back"]])
        elif outcome:
            if outcome not in ("draw", history.boards[-2].to_move):
                remark = remark or game.shown_rule  # to explain why the last to move has lost
            self._announce(outcome, headline, remark, lineup)
        elif self.review:
            status.announce(None, _("Review"), remark, [self.actions["close"]])
        else:
            if not remark and game.is_dead(history.board):
                remark = _("Nobody can win any more.")
            remark = remark or (game.where_to_play(history.board) if scene.playable else "")
            is_a_start = lineup.opponent.is_person and not (remark or history.moves[1:])
            offers = self._match_offer() if is_a_start else []
            status.show(scene.heading or headline, remark or self._about(), bool(remark), offers)

    def _announce(self, outcome: Outcome, headline: str, remark: str, lineup: Lineup) -> None:
        """Every ending has a next step."""
        buttons, match = [self.actions["again"]], self._match()
        if match and match.is_over:
            wins, _draws, losses = match.score
            player = self._status.shortened(lineup.titles[losses > wins])
            headline = _("{player} wins the match, {won}–{lost}!")
            headline = headline.format(player=player, won=match.goal, lost=min(wins, losses))
            buttons = [buttons[0]._replace(label=_("New match"))]
        elif outcome not in ("draw", *lineup.people) and not self.review:
            buttons.insert(0, self.actions["review"]._replace(label=_("Why?")))
        offers = self._offers(lineup)
        if lineup.opponent.is_person and not (remark or self.review):
            offers = self._match_offer()
        self._status.announce(outcome, headline, remark, buttons, offers)

    def _match_offer(self) -> list[Action]:
        return [] if self._match() else [self.actions["match 3"]._replace(label=_("Play a match?"))]

    def _match(self) -> Match | None:
        """The match that the game on the board belongs to."""
        top = self.review or self.exercise or self.controller
        return self.controller.scorekeeper.match if top.history is self.controller.history else None

    def _about(self) -> str:
        """What the status bar says when there is no remark."""
        lineup, game = self.controller.lineup, variant_of(self.controller.lineup.start)
        if game.shows_its_rule:
            return game.shown_title
        if lineup.opponent.is_person and not any(lineup.names) and not self.controller.can_undo:
            return _("Click a player to give a name.")
        return ""

    def _offers(self, lineup: Lineup) -> list[Action]:
        offer, offers = self._offer, []
        if not offer or offer != self.controller.scorekeeper.offer(lineup):
            return []
        for seat, label in (
            (offer.harder, _("Ready for {level}?")),
            (offer.easier, _("Try {level}?")),
        ):
            if seat:
                label = label.format(level=seat.title(lineup.start))
                offers.append(self.actions[f"level {seat.id}"]._replace(label=label))
        if offer.has_lessons:
            offers.append(self.actions["learn"]._replace(label=_("Lessons?")))
        return offers

    def _is_for_the_board(self, key: str) -> bool:
        return self.view.keyboard.wants(key) and not self.review

    def _key_pressed(self, key: keys.Key) -> None:
        for action in [] if self._is_for_the_board(key.shortcut) else self.actions.values():
            if key.shortcut in action.keys and action.enabled():
                action.run()
                return
        if key.name == "Escape":
            self.notice.dismiss()
        elif not self.review:
            self.view.keyboard.press(key, self.notice.tell)

    def _opponent_clicked(self) -> None:
        if self.actions["names"].enabled():
            self.actions["second name"].run()
        else:
            pop_up(self._layout.scoreboard.opponent, self.theme, self._levels)

    def _setting_chosen(self, setting: str) -> None:
        if setting == "language":
            self._build()
        self.controller.coach.shows_outcomes = self.preferences.settings.outcomes
        if setting in ("language", "outcomes"):
            self.activities.top.pause()
            self.activities.top.resume()
        self.show()
