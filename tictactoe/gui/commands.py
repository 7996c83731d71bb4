"""What the window's actions do, and when they can be done."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..game import Board, other
from ..language import gettext as _
from ..notation.games import SavedGame
from ..play.controller import Controller
from ..play.lineup import Lineup
from ..play.review import Review
from ..play.seats import LevelSeat
from .dialogs.files import Files
from .dialogs.learn import learn
from .dialogs.message import confirm
from .dialogs.names import ask_names
from .dialogs.side import ask_side
from .window import Window

if TYPE_CHECKING:
    from .dialogs.homework import Homework


class Commands:
    def __init__(self, window: Window, quit: Callable[[], None]) -> None:
        self.window, self.quit, self.controller = window, quit, window.controller
        self._theme, self._store, self._preferences = window.theme, window.store, window.preferences
        self._files = Files(window.theme, window.preferences)

    def game(self) -> Controller:
        """The game, once any review or try on top of it has been closed."""
        self.window.activities.leave_all()
        return self.controller

    def new_game(self, lineup: Lineup | None = None) -> None:
        usual, in_play = lineup or self.controller.lineup, self.controller.saved_text
        answer = ask_side(self._theme, self._store, self._preferences, usual, in_play)
        if answer:
            self.take_up(answer)

    def take_up(self, answer: Lineup | SavedGame) -> None:
        """Starts a new game, or continues a saved one."""
        if isinstance(answer, SavedGame):
            self.window.notice.tell(self.game().open(answer))
        else:
            self._preferences.remember(answer)
            self.window.notice.tell(answer.opponent.caveat)
            self.game().start(answer)

    def play_again(self) -> None:
        lineup = (self.window.review or self.controller).lineup
        self.game().start(lineup.for_rematch())

    def swap_sides(self) -> None:
        self.game().start(self.controller.lineup.swapped())

    def choose_level(self, seat: LevelSeat) -> None:
        self.game().change_opponent(seat)
        self._preferences.remember(self.controller.lineup)
        self.window.show()  # choosing the same level again has unticked it

    def undo(self) -> None:
        (self.window.exercise or self.game()).undo()

    def hint(self) -> None:
        (self.window.exercise or self.controller).hint()

    def try_from_here(self, review: Review) -> None:
        self.window.activities.open(review.try_from_here())

    def toggle_review(self) -> None:
        game = self.controller
        if self.window.activities.top is game:
            review = Review(game.history, game.lineup, game.coach, game.lineup.people)
            self.window.activities.open(review)
        else:
            self.window.activities.leave()

    def learn(self) -> None:
        learn(self._theme, self._store, self._preferences.settings.animate)

    def open_game(self) -> None:
        game = self._files.open_game()
        if game:
            self.take_up(game)

    def save_game(self) -> None:
        name = self._files.save_game(self.controller.saved_game())
        if name:
            self.game().say(_("Saved as {file}.").format(file=name))

    def rename(self) -> None:
        names = ask_names(self._theme, self.controller.lineup.names)
        if names:
            self._preferences.change(names=names)
            self.game().rename(names)

    def reset_score(self) -> None:
        lineup = self.controller.lineup
        text = _("The score for {opponent} in this game goes back to 0. Other scores are kept.")
        text = text.format(opponent=lineup.opponent_title)
        if confirm(self._theme, _("Reset this score?"), text, _("Reset")):
            self.controller.scorekeeper.reset(lineup)
            self.window.show()

    def homework(self) -> Homework:
        from .dialogs.homework import Homework  # imported late, since it is slow to load

        return Homework(self._files, self.window.worker, self._preferences.options)

    def play_bot(self) -> None:
        bot, usual = self.homework().ask_for_bot(_("Play a bot")), self.controller.lineup
        if bot:
            start = usual.start if bot.can_play(usual.start) else Board()
            self.new_game(Lineup.against(bot, start, usual.side))

    def check_bot(self) -> None:
        """Reviews the game that it loses. Its opponent there goes by the name of their side."""
        bot, finding = self.homework().check_a_bot()
        if bot and finding and finding.game:
            side = other(finding.side)
            lineup = Lineup.against(bot, finding.game.start, side, name=side)
            self.window.activities.open(
                Review(finding.game, lineup, self.game().coach, [finding.side])
            )

    # When an action can be done

    def can_undo(self) -> bool:
        return (self.window.exercise or self.controller).can_undo

    def can_redo(self) -> bool:
        return self.controller.can_redo and not self.window.exercise

    def can_hint(self) -> bool:
        exercise = self.window.exercise
        return exercise.can_hint if exercise else self.window.activities.top.scene().playable

    def can_review(self) -> bool:
        return bool((self.window.review or self.controller).history.moves)

    def has_just_ended(self) -> bool:
        return self.controller.is_over and self.window.activities.top is self.controller

    def has_a_computer(self) -> bool:
        return not self.controller.lineup.opponent.is_person

    def is_playing(self, seat: LevelSeat) -> bool:
        return self.controller.lineup.opponent == seat
