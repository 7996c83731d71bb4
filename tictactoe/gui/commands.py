"""The actions that need one of the window's dialogs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..game import Board, History, Side, other
from ..language import gettext as _
from ..notation.games import SavedGame
from ..play.activity import Action, Place, View
from ..play.lineup import Lineup
from ..play.seats import Seat
from ..play.session import Session
from ..storage.store import Store
from .dialogs import help
from .dialogs.files import Files
from .dialogs.message import confirm
from .dialogs.my_games import choose_a_game
from .dialogs.names import NamesDialog
from .dialogs.side import Answer, Wish, ask_side
from .look.theme import Theme
from .preferences import Preferences


class Commands:
    def __init__(
        self,
        theme: Theme,
        store: Store,
        preferences: Preferences,
        session: Session,
        tell: Callable[[str], None],
    ) -> None:
        """`tell` shows a notice."""
        self._theme, self._store, self._preferences = theme, store, preferences
        self._session, self._tell = session, tell
        self._files = Files(theme, preferences)
        self._homework_path = ""

    def actions(self, view: View) -> list[Action]:
        are_two_people = bool(view.scores and view.scores.lineup.opponent.is_person)
        place = Place.UNDER_THE_BOARD if view.scores else Place.NOWHERE
        return [
            Action("new", _("New game"), self.new_game, place),
            Action("games", "", self._my_games),
            Action("open", "", self._open_a_game),
            Action("save", "", partial(self._save, view.game)),
            Action("names", "", self.rename, is_enabled=are_two_people),
            Action("reset", "", self._reset_the_score, is_enabled=view.scores is not None),
            Action("help", "", partial(help.show, self._theme)),
            Action("homework", "", self._homework),
            Action("about", "", partial(help.show_about, self._theme, self._store.folder)),
        ]

    def take_up(self, answer: Answer) -> None:
        """Does what the side dialog, or My games, has asked for."""
        if isinstance(answer, Lineup):
            self._preferences.remember(answer)
            self._tell(answer.opponent.caveat)
            self._session.start(answer)
        elif isinstance(answer, SavedGame):
            self._tell(self._session.take_up(answer))
        elif isinstance(answer, Wish):
            wishes: dict[str, Callable[[], None]] = {
                "learn": self._session.learn,
                "puzzles": partial(self._session.puzzles, answer.lineup.start),
                "homework": self._homework,
            }
            wishes[answer.name]()

    def new_game(self, lineup: Lineup | None = None) -> None:
        usual, is_in_play = lineup or self._session.controller.lineup, self._session.is_in_play
        self.take_up(ask_side(self._theme, self._store, self._preferences, usual, is_in_play))

    def _my_games(self) -> None:
        self.take_up(choose_a_game(self._theme, self._store, self._session.is_in_play))

    def _open_a_game(self) -> None:
        if game := self._files.open_game():
            self._tell(self._session.open(game))

    def _save(self, game: SavedGame) -> None:
        if name := self._files.save_game(game):
            self._session.remark = _("Saved as {file}.").format(file=name)

    def rename(self, player: int = 0) -> None:
        """That player's name is selected."""
        if answer := NamesDialog(self._theme, self._session.controller.lineup.names, player).wait():
            self._session.game.rename(*answer)

    def _reset_the_score(self) -> None:
        game = self._session.controller
        text = _("The score for {opponent} in this game goes back to 0. Other scores are kept.")
        text = text.format(opponent=game.lineup.opponent_title)
        if confirm(self._theme, _("Reset this score?"), text, _("Reset")):
            game.scorekeeper.reset()

    def _homework(self) -> None:
        """It opens with the program that it had last."""
        from .dialogs import homework  # imported late, since the grader is slow to load

        path = self._homework_path or homework.choose_a_program(self._files)
        if path:
            dialog = homework.HomeworkDialog(self._files, self._preferences.options, path)
            choice: homework.Choice | None = dialog.wait()
            self._homework_path = dialog.path
            if choice and choice.finding and choice.finding.game:
                self._review_a_bot(choice.bot, choice.finding.side, choice.finding.game)
            elif choice:
                self._play_a_bot(choice.bot)

    def _play_a_bot(self, bot: Seat) -> None:
        usual = self._session.controller.lineup
        start = usual.start if bot.can_play(usual.start) else Board()
        self.new_game(Lineup.against(bot, start, usual.side))

    def _review_a_bot(self, bot: Seat, side: Side, game: History) -> None:
        """Its opponent there goes by the name of their side."""
        lineup = Lineup.against(bot, game.start, other(side), name=other(side))
        self._session.review(lineup.in_saved(SavedGame(game)), lineup, [side])
