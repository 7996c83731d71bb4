"""One game. It takes the user's clicks, and asks the computer for its replies.

It shows nothing itself, and never waits: a `Display` shows the game, and a `Worker` does the
thinking.
"""

from __future__ import annotations

from functools import partial
from random import Random

from ..coach.analysis import AnalysisCache
from ..deadline import Stop
from ..game import EMPTY, History
from ..language import gettext as _
from ..notation.games import PRACTICE, SavedGame, new_id
from ..notation.text import printable
from ..storage.store import Store
from ..variants import variant_of
from .coaching import Coach
from .lineup import Lineup
from .scorekeeper import Scorekeeper
from .seats import CannotMove, Seat, Turn
from .worker import PAUSE


class Controller:
    def __init__(self, lineup: Lineup, coach: Coach, store: Store, rng: Random | None) -> None:
        self.lineup, self.coach, self.rng = lineup, coach, rng
        self._display, self._worker = coach.display, coach.worker
        self.history: History = History.of(lineup.start)
        self._history_with_redo: History = self.history
        self._game_id = new_id()
        self.scorekeeper = Scorekeeper(store, self.saved_game())
        self.remark = ""  # which stands until the game changes
        self.has_failed = False  # the opponent is a bot, and could not move

    # From a click to the computer's reply

    def click(self, square: int) -> None:
        board = self.history.board
        if board.mark(square) != EMPTY:
            return  # a click on a filled square is ignored
        if self.is_over or self.has_failed:
            self._say(_("This game is over."))
        elif not self.is_users_turn:
            self._say(_("Wait for its move."))
        elif square not in board.legal_moves():
            self._say(variant_of(board).why_refused(board, square))
        else:
            self._play(square)

    def _play(self, square: int) -> None:
        """Makes a move for whichever side is to move."""
        is_by_a_person = self.is_users_turn
        self._history_with_redo = self.history.play(square)
        self._go_to(self._history_with_redo)
        self._display.show_move(self.history, is_by_a_person)
        if self.history.board.outcome() in self.lineup.people:
            self._display.celebrate()
        self._think()

    def _think(self) -> None:
        """Asks the computer, if it is to move. Any change to the game cancels the question."""
        if self.is_users_turn or self.is_over:
            self.coach.study(self.history)
        else:
            # The search has dice of its own, so that cancelling it cannot disturb a seeded game.
            rng = Random(self.rng.random()) if self.rng else None
            turn = Turn(self.history, rng, self.coach.seconds)
            question = partial(_ask, self.lineup.opponent, turn)
            self._worker.start("move", question, self._answered, PAUSE)

    def _answered(self, answer: int | CannotMove) -> None:
        if isinstance(answer, CannotMove):
            self.has_failed = True
            self._display.show()
            self._display.show_failure(self.lineup.opponent_title, str(answer))
        else:
            self._play(answer)

    def _go_to(self, history: History) -> None:
        """Every move, undo and redo comes through here."""
        self.pause()
        self.history, self.remark = history, ""
        is_begun = bool(self._users_turns())  # a game is kept from the user's first move on
        if is_begun and not self.scorekeeper.save(self.saved_game()):
            self.remark = _("This ending does not change the score.")
        self._display.show()

    def _say(self, remark: str) -> None:
        self.remark = remark
        self._display.show()

    @property
    def is_over(self) -> bool:
        return self.history.board.outcome() is not None

    @property
    def is_users_turn(self) -> bool:
        return self.lineup.is_users_turn(self.history.board)

    # Undo, redo and hints

    @property
    def can_undo(self) -> bool:
        return any(turn < len(self.history.moves) for turn in self._users_turns())

    @property
    def can_redo(self) -> bool:
        return self.history != self._history_with_redo

    def undo(self) -> None:
        """Goes back to the user's last turn."""
        if self.can_undo:
            turn = max(each for each in self._users_turns() if each < len(self.history.moves))
            self._go_to(self._history_with_redo.until(turn))
            self._think()

    def redo(self) -> None:
        """Goes forward to the user's next turn, or to the end."""
        if self.can_redo:
            now, end = len(self.history.moves), len(self._history_with_redo.moves)
            turn = min((each for each in self._users_turns() if each > now), default=end)
            self._go_to(self._history_with_redo.until(turn))
            self._think()

    def _users_turns(self) -> list[int]:
        """How many moves came before each of the user's own, undone ones included."""
        boards = self._history_with_redo.boards[:-1]
        return [turn for turn, board in enumerate(boards) if self.lineup.is_users_turn(board)]

    def hint(self) -> None:
        self.remark = ""  # which would otherwise hide the hint
        self.coach.ask_for_hint(self.history)

    # Beginning and leaving a game

    def start(self, lineup: Lineup) -> None:
        self._set_up(lineup, SavedGame(History.of(lineup.start)))
        self.scorekeeper.begin(self.saved_game())
        self.resume()

    def open(self, game: SavedGame) -> None:
        is_practice = game.id == PRACTICE
        self._set_up(Lineup.of_saved(game), game._replace(id="") if is_practice else game)
        is_unscored = is_practice or self.lineup.has_a_stand_in_for(game)
        self.scorekeeper.take_up(self.saved_game(), is_unscored)
        self.resume()

    def change_opponent(self, opponent: Seat) -> None:
        """The new opponent takes over a game that is under way, and otherwise starts a new one."""
        lineup = Lineup.against(opponent, self.lineup.start, self.lineup.side)
        if lineup == self.lineup:
            return
        if self.is_over or not self.can_undo:
            self.start(lineup)
            return
        self._set_up(lineup, self.saved_game())
        self.scorekeeper.save(self.saved_game(), is_scored=False)
        remark = _("{level} takes over. This game is not scored.")
        self.remark = remark.format(level=lineup.opponent_title)
        self.resume()

    def _set_up(self, lineup: Lineup, game: SavedGame) -> None:
        self.pause()  # first, since closing a seat waits for its move
        if self.lineup.opponent is not lineup.opponent:
            self.lineup.opponent.close()
        self.lineup, self.history, self.remark = lineup, game.history, ""
        self._history_with_redo = History.of(lineup.start, game.history.moves + game.undone)
        self._game_id = printable(game.id) or new_id()
        self.coach.cache = AnalysisCache()

    def saved_game(self) -> SavedGame:
        undone = self._history_with_redo.moves[len(self.history.moves) :]
        return self.lineup.in_saved(SavedGame(self.history, undone=undone, id=self._game_id))

    def pause(self) -> None:
        self._worker.cancel("move")
        self.coach.rest()
        self.has_failed = False

    def resume(self) -> None:
        self._display.show()
        self._think()


def _ask(seat: Seat, turn: Turn, should_stop: Stop) -> int | CannotMove:
    try:
        return seat.move(turn, should_stop)
    except CannotMove as error:
        seat.close()  # so that a bot is compiled afresh once it is mended
        return error
