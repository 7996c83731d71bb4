"""The table of everything that the user can ask for, and the actions that open a dialog."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from ..game import Board
from ..language import gettext as _
from ..notation.games import SavedGame
from ..play.controller import Controller
from ..play.offers import Offer
from ..play.seats import CannotMove, LevelSeat, Lineup
from ..play.session import Session
from ..storage.scores import Scores
from ..storage.store import Store
from ..variants.variant import Level
from .actions import SEPARATOR, Action, Actions, Item, Menu
from .dialogs import help
from .dialogs.files import Files
from .dialogs.learn import learn
from .dialogs.message import confirm, show_message
from .dialogs.names import ask_names
from .dialogs.side import ask_side
from .look.sound import Speaker
from .look.theme import Theme
from .preferences import Preferences
from .window import Window
from .worker import ThreadWorker


class Commands:
    def __init__(
        self,
        theme: Theme,
        store: Store,
        preferences: Preferences,
        lineup: Lineup,
        seed: int | None,
        seconds: float | None,
        unconfined: bool,
        quit: Callable[[], None],
    ) -> None:
        self.theme, self.store, self.preferences = theme, store, preferences
        self.seed, self.seconds, self.quit = seed, seconds, quit
        self.unconfined = unconfined
        self.controller = Controller(lineup, Scores(store), Random(seed), seconds)
        self._offer: Offer | None = None  # the last one that was made
        self.worker = ThreadWorker(theme.root)
        self.speaker = Speaker(store.path("sounds"))
        self.files = Files(theme, preferences)
        self.session = Session(self.controller, self, self.worker, store, seconds)
        self.session.coach.shows_outcomes = preferences.settings.outcomes
        self.window = Window(theme, self.session, self._actions(), preferences)
        self.window.notice.tell(lineup.opponent.caveat)
        preferences.on_choice = self._setting_chosen

    def close(self) -> None:
        self.window.sizer.remember()
        self.speaker.stop()
        self.session.close()

    def show(self) -> None:
        if self.controller.lineup.start != self._game_in_menus:
            self.window.offer_actions(self._actions())
        self.window.show(self.preferences.settings.animate, self._offers())
        while self.store.problems:
            self.window.notice.tell(self.store.problems.pop(0))

    def show_failure(self, error: CannotMove) -> None:
        text = _("{bot} cannot go on: {cause}.\n\nMend it and play again, or start a new game.")
        text = text.format(bot=self.controller.lineup.opponent_title, cause=error)
        show_message(self.theme, _("The bot has a fault"), text)

    def show_move(self) -> None:
        outcome = self.controller.history.board.outcome()
        sound = "move"
        if outcome == "draw":
            sound = "draw"
        elif outcome:
            sound = "win" if self.controller.lineup.seat(outcome).is_person else "loss"
        if self.preferences.settings.sound:
            self.speaker.play(sound)
        if sound == "win" and self.preferences.settings.animate:
            self.window.view.celebrate()
        self._make_offer_once()

    # The table of actions

    def _actions(self) -> Actions:
        self._game_in_menus = self.controller.lineup.start  # since each game has its own levels
        levels = [self._level(name, level) for name, level in self.controller.game.levels.items()]
        menus = [
            # Translators: Alt and the letter after the & open a menu, so each needs its own.
            Menu(_("&Game"), self._game_menu(levels)),
            Menu(_("&Move"), self._move_menu()),
            Menu(_("&View"), self.preferences.view_menu()),
            Menu(_("&Help"), self._help_menu()),
        ]
        return Actions(menus, levels, self._others())

    def _game_menu(self, levels: list[Action]) -> list[Item]:
        players = [
            Action("swap", _("Swap sides"), ("F3",), self.session.swap_sides, self._has_opponent),
            Action(
                "names", _("Players' names…"), (), self.rename, lambda: not self._has_opponent()
            ),
            Action("reset", _("Reset this score…"), (), self.reset_score),
        ]
        homework = [
            Action("grade", _("Test my program…"), (), self.grade_a_game),
            Action("check bot", _("Check a bot…"), (), self.check_bot),
            Action("play bot", _("Play a bot…"), (), self.play_bot),
        ]
        return [
            Action("new", _("New game"), ("Ctrl+N",), self.new_game),
            Action("again", _("Play again"), ("F2",), self.session.play_again),
            Menu(_("Level"), levels),
            Menu(_("Players"), players),
            SEPARATOR,
            Action("open", _("Open…"), ("Ctrl+O",), self.open_game),
            Action("save", _("Save as…"), ("Ctrl+S",), self.save_game),
            SEPARATOR,
            Menu(_("Programming homework"), homework),
            Action("quit", _("Quit"), ("Ctrl+Q", "Ctrl+W"), self.quit),
        ]

    def _move_menu(self) -> list[Item]:
        session, game, coach = self.session, self.controller, self.session.coach
        redo_keys = ("Ctrl+Shift+Z", "Ctrl+Y")
        if self.theme.system == "win32":
            redo_keys = ("Ctrl+Y", "Ctrl+Shift+Z")

        def has_moves() -> bool:
            return bool(game.history.moves)

        return [
            Action("undo", _("Undo"), ("Ctrl+Z",), session.undo, lambda: game.can_undo),
            Action("redo", _("Redo"), redo_keys, session.redo, lambda: game.can_redo),
            SEPARATOR,
            Action("hint", _("Hint"), ("H", "F4"), session.ask_for_hint, lambda: coach.is_playable),
            self.preferences.outcomes(),
            Action("review", _("Review"), ("R", "F5"), session.toggle_review, has_moves),
        ]

    def _help_menu(self) -> list[Item]:
        keys = ("Ctrl+?", "F1") if self.theme.system == "aqua" else ("F1",)
        return [
            Action("help", _("How to play"), keys, lambda: help.show(self.theme)),
            Action("learn", _("Learn: never lose again"), ("Ctrl+L",), self.learn),
            Action("about", _("About"), (), lambda: help.show_about(self.theme, self.store.folder)),
        ]

    def _others(self) -> list[Action]:
        session, coach = self.session, self.session.coach

        def step(name: str, label: str, keys: tuple[str, ...], turns: int) -> Action:
            def go() -> None:
                session.look_at(coach.turn + turns)

            return Action(name, label, keys, go, lambda: coach.has_turn(coach.turn + turns))

        def has_another_mistake() -> bool:
            return coach.next_mistake is not None

        def go_to_mistake() -> None:
            session.look_at(coach.next_mistake or 0)

        def has_notes() -> bool:
            return bool(coach.notes)

        def in_review() -> bool:
            return coach.is_reviewing

        def has_ended() -> bool:
            return self.controller.is_over and not coach.is_reviewing

        return [
            Action("try", _("Try from here"), ("Enter",), session.try_from_here, has_notes),
            step("previous", "‹", ("Up", "Left"), -1),
            step("next", "›", ("Down", "Right"), 1),
            Action("mistake", _("Next mistake"), ("N",), go_to_mistake, has_another_mistake),
            Action("show", _("Show me"), ("Space",), coach.show_or_stop, lambda: coach.can_show),
            Action("leave", _("Close"), ("Escape",), session.toggle_review, in_review),
            Action("rematch", _("Play again"), ("Enter",), session.play_again, has_ended),
        ]

    def _level(self, name: str, level: Level) -> Action:
        def is_playing() -> bool:
            return self.controller.playing.opponent == LevelSeat(name)

        choose = partial(self.choose_level, LevelSeat(name))
        return Action(
            f"level {name}", level.listed_title, (), choose, self._has_opponent, is_playing
        )

    def _has_opponent(self) -> bool:
        return not self.controller.lineup.opponent.is_person

    # The offer of another level

    def _offers(self) -> list[Action]:
        offer, start = self.controller.offer, self.controller.lineup.start
        if not offer or (
            offer.id in self.preferences.settings.offered and offer is not self._offer
        ):
            return []
        offers = []
        for seat, label in (
            (offer.harder, _("Ready for {level}?")),
            (offer.easier, _("Try {level}?")),
        ):
            if seat:
                label = label.format(level=seat.title(start))
                offers.append(Action("offer", label, (), partial(self.choose_level, seat)))
        if offer.has_lessons:
            offers.append(Action("lessons", _("Lessons?"), (), self.learn))
        return offers

    def _make_offer_once(self) -> None:
        offer, offered = self.controller.offer, self.preferences.settings.offered
        if offer and offer.id not in offered:
            self._offer = offer
            self.preferences.change(offered=(*offered, offer.id))

    # The actions that need a dialog or the settings

    def new_game(self, lineup: Lineup | None = None) -> None:
        usual = lineup or self.controller.lineup
        answer = ask_side(self.theme, self.store, self.preferences, usual, self.session.saved_text)
        if answer:
            self.take_up(answer)

    def take_up(self, answer: Lineup | SavedGame) -> None:
        """Starts the new game, or continues the saved one, that the side dialog returned."""
        if isinstance(answer, SavedGame):
            self.window.notice.tell(self.session.open(answer))
            return
        changes: dict[str, Any] = {"rules": answer.start.rules, "shape": answer.start.shape}
        if isinstance(answer.opponent, LevelSeat):
            changes["level"] = answer.opponent.level
        self.preferences.change(**changes)
        self.session.start(answer)

    def choose_level(self, seat: LevelSeat) -> None:
        self.preferences.change(level=seat.level)
        self.session.change_opponent(seat)
        self.show()  # choosing the same level again has unticked it

    def learn(self) -> None:
        learn(self.theme, self.store, self.preferences.settings.animate)

    def open_game(self) -> None:
        game = self.files.open_game()
        if game:
            self.take_up(game)

    def save_game(self) -> None:
        name = self.files.save_game(self.controller.saved_game())
        if name:
            self.session.remark = _("Saved as {file}.").format(file=name)
            self.show()

    def rename(self) -> None:
        names = ask_names(self.theme, self.controller.lineup.names)
        if names:
            self.preferences.change(names=names)
            self.session.rename(names)

    def grade_a_game(self) -> None:
        from .dialogs import homework  # imported late, since the checker is slow to load

        homework.grade_a_game(
            self.files, self.worker, homework.Terms(self.seconds, self.unconfined)
        )

    def play_bot(self) -> None:
        from .dialogs import homework

        terms = homework.Terms(self.seconds, self.unconfined)
        bot = homework.ask_for_bot(self.files, _("Play a bot"), terms, self.seed)
        if bot:
            self.window.notice.tell(bot.caveat)
            usual = self.controller.lineup
            start = usual.start if bot.can_play(usual.start) else Board()
            self.new_game(Lineup.against(bot, start, usual.side))

    def check_bot(self) -> None:
        from .dialogs import homework

        terms = homework.Terms(self.seconds, self.unconfined)
        bot = homework.ask_for_bot(self.files, _("Check a bot"), terms, self.seed)
        if not bot:
            return
        findings = homework.check_with_progress(self.theme, self.worker, bot.path, terms)
        if not findings:
            return
        shown = homework.worth_showing(findings)
        if shown and shown.game:
            self.session.exhibit(shown.game, bot, shown.side)
        homework.show_findings(self.theme, bot.name, findings)

    def reset_score(self) -> None:
        lineup = self.controller.lineup
        text = _("The score for {opponent} in this game goes back to 0. Other scores are kept.")
        text = text.format(opponent=lineup.opponent_title)
        if confirm(self.theme, _("Reset this score?"), text, _("Reset")):
            self.controller.scores.reset(lineup.score_key)
            self.show()

    def _setting_chosen(self, setting: str) -> None:
        if setting == "language":
            self.session.remark = ""
            self.window.rebuild(self._actions())
        if setting == "outcomes":
            self.session.coach.shows_outcomes = self.preferences.settings.outcomes
            self.session.coach.find_outcomes()
        self.show()
