"""One sitting, in the window or the terminal: a game, and whatever is open on top of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from ..game import Board, Side
from ..language import gettext as _
from ..notation.games import SavedGame
from ..notation.text import printable
from ..storage.games import as_stored, row_of
from ..storage.settings import SettingsFile
from ..storage.store import Store
from .activity import Action, Activity, Place, View
from .coaching import Coach
from .controller import Controller
from .course import Course
from .game_activity import GameActivity
from .lineup import Lineup
from .puzzles import Puzzles, as_puzzles, bring_back
from .review import Review
from .seats import STRONGEST


class Session:
    def __init__(
        self, lineup: Lineup, coach: Coach, store: Store, settings: SettingsFile, rng: Random | None
    ) -> None:
        self.coach, self._store = coach, store
        self.controller = Controller(lineup, coach, store, rng)
        self.game = GameActivity(self.controller, settings, self._review_the_game, self.learn)
        self._pile: list[Activity] = [self.game]
        self.remark = ""  # such as that the game was saved. It stands until the user's next act
        # Set while no game has been chosen, as when the first screen leads straight to a lesson.
        self.ask_for_a_game: Callable[[], None] | None = None

    @property
    def top(self) -> Activity:
        return self._pile[-1]

    def view(self) -> View:
        view = self.top.view()
        return view._replace(remark=self.remark or view.remark)

    def click(self, square: int) -> None:
        self.remark = ""
        self.top.click(square)

    def actions(self) -> list[Action]:
        """Those of the activity in view, and the ways out of it. Run one with `do`."""
        return [
            *self.top.actions(),
            *self._ways_back(),
            Action("learn", _("Learn: never lose again"), self.learn),
            Action("puzzles", _("Puzzles"), self.puzzles),
        ]

    def _ways_back(self) -> list[Action]:
        """Only a review opens anything on top of itself."""
        label = _("New game") if self.ask_for_a_game else _("Back to my game")
        to_the_game = Action("back", label, self.return_to_the_game, Place.STATUS_BAR)
        if len(self._pile) > 2:
            back = Action(
                "back", _("Back to the review"), self.leave, Place.PANEL, keys=("Escape",)
            )
            return [back, to_the_game._replace(id="game")]
        return [to_the_game._replace(keys=("Escape",))] if self._pile[1:] else []

    def do(self, action: Action) -> None:
        if action.is_enabled:
            self.remark = ""
            action.run()
            self.coach.display.show()

    # Opening and leaving

    def leave(self) -> None:
        """Goes back to the activity that opened this one, as it was."""
        self._change_to(self._pile[:-1])

    def return_to_the_game(self) -> None:
        self._change_to([self.game])

    def refresh(self) -> None:
        """After a change of language, or of what the coach shows."""
        self._change_to(self._pile)

    def _change_to(self, pile: list[Activity]) -> None:
        if pile == [self.game] and self.ask_for_a_game:
            self.ask_for_a_game()
            return
        self.top.pause()
        self._pile = pile
        self.top.resume()

    def _clear_for_a_game(self) -> None:
        self.top.pause()
        self._pile, self.ask_for_a_game = [self.game], None

    def start(self, lineup: Lineup) -> None:
        self._clear_for_a_game()
        self.controller.start(lineup)

    def open(self, game: SavedGame) -> str:
        """Takes up a saved game. Returns a notice if its opponent had to be replaced."""
        self._clear_for_a_game()
        if stored := as_stored(self._store, game):  # whose names may have been corrected since
            game = game._replace(names=stored.names)
        self.controller.open(game)
        lineup = self.controller.lineup
        if not lineup.has_a_stand_in_for(game):
            return ""
        notice = _(
            "This game was against {opponent}. Opening a game never runs a bot, "
            "so {level} stands in, and the game is not scored."
        )
        opponent = printable(game.opponent) or _("an unknown opponent")
        return notice.format(opponent=opponent, level=lineup.opponent_title)

    def take_up(self, game: SavedGame) -> str:
        """A stored game is continued, or reviewed if it is finished. Returns any notice."""
        if game.history.board.outcome():
            self.review(game, Lineup.of_saved(game))
        elif self.is_in_play(game):
            self.return_to_the_game()
        else:
            return self.open(game)
        return ""

    def is_in_play(self, game: SavedGame) -> bool:
        return row_of(game) == row_of(self.controller.saved_game())

    def review(self, game: SavedGame, lineup: Lineup, sides: Sequence[Side] = ()) -> None:
        """Of the people's moves, unless `sides` are given. A win let slip becomes a puzzle."""

        def open_on_top(activity: Activity) -> None:
            self._change_to([self.game, review, activity])

        def set_puzzles() -> None:
            find = partial(as_puzzles, review.wins_let_slip())
            self.coach.worker.start("slips", find, partial(bring_back, self._store, lineup.start))

        review = Review(game, lineup, sides or lineup.people, self.coach, open_on_top)
        review.more_actions = [
            Action("again", _("Play again"), partial(self.start, lineup.for_rematch())),
            Action("close", _("Close"), self.leave, keys=("R", "F5")),
        ]
        if not sides:
            review.on_complete = set_puzzles
        self._change_to([self.game, review])

    def _review_the_game(self) -> None:
        self.review(self.controller.saved_game(), self.controller.lineup)

    def learn(self) -> None:
        play = partial(self.start, Lineup.against(STRONGEST, Board()))
        afterwards = [
            Action("puzzles", _("Puzzles"), self.puzzles, Place.PANEL),
            Action("play", _("Play Unbeatable"), play, Place.UNDER_THE_PANEL, is_stressed=True),
        ]
        self._change_to([self.game, Course(self._store, self.coach, Random(), afterwards)])

    def puzzles(self, start: Board | None = None) -> None:
        """Those of the game in view, unless another is named."""
        start = start or self.view().game.history.start
        self._change_to([self.game, Puzzles(self._store, start, self.coach, Random())])

    def close(self) -> None:
        self.coach.worker.close()
        self.controller.lineup.opponent.close()
