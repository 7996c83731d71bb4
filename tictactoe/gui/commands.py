"""What the window's actions do, and when they can be done."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..game import Board, History, Side, other
from ..language import gettext as _
from ..notation.games import SavedGame
from ..play.controller import Controller
from ..play.lineup import Lineup
from ..play.puzzles import as_puzzles, bring_back
from ..play.review import Review
from ..play.seats import LevelSeat, Seat
from .dialogs.files import Files
from .dialogs.learn import learn
from .dialogs.message import confirm
from .dialogs.my_games import choose_a_game
from .dialogs.names import NamesDialog
from .dialogs.puzzles import PuzzleDialog
from .dialogs.side import Answer, ask_side
from .window import Window


class Commands:
    def __init__(self, window: Window, quit: Callable[[], None]) -> None:
        self.window, self.quit, self.controller = window, quit, window.controller
        self._theme, self._store, self._preferences = window.theme, window.store, window.preferences
        self._files = Files(window.theme, window.preferences)
        self._homework_path = ""

    def game(self) -> Controller:
        """The game, once any review or try on top of it has been closed."""
        self.window.activities.leave_all()
        return self.controller

    def new_game(self, lineup: Lineup | None = None) -> None:
        usual, in_play = lineup or self.controller.lineup, self.controller.saved_game()
        self.take_up(ask_side(self._theme, self._store, self._preferences, usual, in_play))

    def my_games(self) -> None:
        self.take_up(choose_a_game(self._theme, self._store, self.controller.saved_game()))

    def take_up(self, answer: Answer) -> None:
        """Starts a new game, continues a stored one, or reviews one that is finished."""
        if isinstance(answer, Lineup):
            self._preferences.remember(answer)
            self.window.notice.tell(answer.opponent.caveat)
            self.game().start(answer)
        elif isinstance(answer, SavedGame) and answer.history.board.outcome():
            self._review(answer.history, Lineup.of_saved(answer))
        elif isinstance(answer, SavedGame):
            self.window.notice.tell(self.game().open(answer))
        elif answer:
            self.window.actions[answer].run()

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
        if self.window.activities.top is self.controller:
            self._review(self.controller.history, self.controller.lineup)
        else:
            self.window.activities.leave()

    def _review(self, history: History, lineup: Lineup) -> None:
        """A win that the user let slip comes back as a puzzle."""
        review = Review(history, lineup, self.game().coach, lineup.people)

        def set_puzzles() -> None:
            find = partial(as_puzzles, review.wins_let_slip())
            self.window.worker.start("slips", find, partial(bring_back, self._store, history.start))

        review.on_complete = set_puzzles
        self.window.activities.open(review)

    def start_match(self, goal: int) -> None:
        self.game().start_match(goal)

    def learn(self) -> None:
        self.take_up(learn(self._theme, self._store, self._preferences.settings.animate))

    def puzzles(self) -> None:
        start, animate = self.controller.lineup.start, self._preferences.settings.animate
        PuzzleDialog(self._theme, self._store, animate, start)

    def open_game(self) -> None:
        game = self._files.open_game()
        if game:
            self.window.notice.tell(self.game().open(game))

    def save_game(self) -> None:
        name = self._files.save_game(self.controller.saved_game())
        if name:
            self.game().say(_("Saved as {file}.").format(file=name))

    def rename(self, player: int = 0) -> None:
        """That player's name is selected."""
        answer = NamesDialog(self._theme, self.controller.lineup.names, player).wait()
        if answer:
            names, are_the_same_people = answer
            self._preferences.change(names=names)
            self.game().rename(names, are_the_same_people)

    def reset_score(self) -> None:
        lineup = self.controller.lineup
        text = _("The score for {opponent} in this game goes back to 0. Other scores are kept.")
        text = text.format(opponent=lineup.opponent_title)
        if confirm(self._theme, _("Reset this score?"), text, _("Reset")):
            self.controller.scorekeeper.reset()
            self.window.show()

    def homework(self) -> None:
        """It opens with the program that it had last."""
        from .dialogs import homework  # imported late, since it is slow to load

        path = self._homework_path or homework.choose_a_program(self._files)
        if path:
            dialog = homework.HomeworkDialog(self._files, self._preferences.options, path)
            choice: homework.Choice | None = dialog.wait()
            self._homework_path = dialog.path
            if choice and choice.finding and choice.finding.game:
                self._review_bot(choice.bot, choice.finding.side, choice.finding.game)
            elif choice:
                self._play_bot(choice.bot)

    def _play_bot(self, bot: Seat) -> None:
        usual = self.controller.lineup
        start = usual.start if bot.can_play(usual.start) else Board()
        self.new_game(Lineup.against(bot, start, usual.side))

    def _review_bot(self, bot: Seat, side: Side, game: History) -> None:
        """Its opponent there goes by the name of their side."""
        lineup = Lineup.against(bot, game.start, other(side), name=other(side))
        self.window.activities.open(Review(game, lineup, self.game().coach, [side]))

    # When an action can be done

    def can_undo(self) -> bool:
        if self.window.exercise:
            return self.window.exercise.can_undo
        return self.controller.can_undo and self._is_the_game_in_view()

    def can_redo(self) -> bool:
        return self.controller.can_redo and self._is_the_game_in_view()

    def _is_the_game_in_view(self) -> bool:
        """A review may be of another."""
        shown = self.window.exercise or self.window.review or self.controller
        return shown.history is self.controller.history

    def can_hint(self) -> bool:
        exercise = self.window.exercise
        return exercise.can_hint if exercise else self.window.activities.top.scene().playable

    def can_review(self) -> bool:
        return bool((self.window.review or self.controller).history.moves)

    def has_just_ended(self) -> bool:
        return self.controller.is_over and self.window.activities.top is self.controller

    def has_a_computer(self) -> bool:
        return not self.controller.lineup.opponent.is_person

    def is_match_to(self, goal: int) -> bool:
        match = self.controller.scorekeeper.match
        return goal == (match.goal if match else 0)

    def is_playing(self, seat: LevelSeat) -> bool:
        return self.controller.lineup.opponent == seat
