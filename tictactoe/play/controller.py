"""One game, for the window or the console. It takes the user's clicks, and asks the computer.

It shows nothing itself, and never waits: a `Display` shows the game, and a `Worker` does the
thinking.
"""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Protocol

from ..coach.analysis import Notebook
from ..coach.scene import Scene
from ..deadline import MOVE_SECONDS, Stop
from ..game import EMPTY, History
from ..language import gettext as _
from ..notation.games import SavedGame, new_id
from ..notation.text import printable
from ..storage.store import Store
from ..variants import variant_of
from .coaching import Coach
from .lineup import Lineup
from .scorekeeper import Scorekeeper
from .seats import CannotMove, Seat, Turn
from .worker import PAUSE, Worker


class Display(Protocol):
    def show(self) -> None:
        """Something has changed."""

    def show_move(self) -> None:
        """A move has been made, by either side."""

    def show_failure(self, error: CannotMove) -> None:
        """The opponent cannot go on."""


class Controller:
    def __init__(
        self,
        lineup: Lineup,
        display: Display,
        worker: Worker,
        store: Store | None = None,
        rng: Random | None = None,
        seconds: float | None = None,
    ) -> None:
        """Without a `store`, nothing is saved. `seconds` is the thinking time for a move."""
        self._display, self._worker = display, worker
        self.rng, self._seconds = rng, seconds or MOVE_SECONDS
        self.coach = Coach(worker, seconds, display.show)
        self.lineup = lineup
        self.history: History = History.of(lineup.start)
        self._history_with_redo: History = self.history
        self._game_id = new_id()
        self.scorekeeper = Scorekeeper(store or Store(keeps_records=False), self.saved_game())
        self._remark, self._has_failed = "", False

    # From a click to the computer's reply

    def click(self, square: int) -> None:
        board = self.history.board
        if board.mark(square) != EMPTY:
            return  # a click on a filled square is ignored
        if self.is_over or self._has_failed:
            self.say(_("This game is over."))
        elif not self.is_users_turn:
            self.say(_("Wait for its move."))
        elif square not in board.legal_moves():
            self.say(variant_of(board).why_refused(board, square))
        else:
            self._play(square)

    def _play(self, square: int) -> None:
        """Makes a move for whichever side is to move."""
        self.history = self._history_with_redo = self.history.play(square)
        self.pause()
        self._save()
        self._display.show()
        self._display.show_move()
        self._think()

    def _think(self) -> None:
        """Asks the computer, if it is to move. Any change to the game cancels the question."""
        if self.is_users_turn or self.is_over:
            self.coach.study(self.history)
        else:
            # The search has dice of its own, so that cancelling it cannot disturb a seeded game.
            rng = Random(self.rng.random()) if self.rng else None
            question = partial(_ask, self.lineup.opponent, Turn(self.history, rng, self._seconds))
            self._worker.start("move", question, self._answered, PAUSE)

    def _answered(self, answer: int | CannotMove) -> None:
        if isinstance(answer, CannotMove):
            self._has_failed = True
            self._display.show()
            self._display.show_failure(answer)
        else:
            self._play(answer)

    # What there is to show

    @property
    def is_over(self) -> bool:
        return self.history.board.outcome() is not None

    @property
    def is_users_turn(self) -> bool:
        return self.lineup.is_users_turn(self.history.board)

    @property
    def praise(self) -> str:
        level = variant_of(self.lineup.start).levels.get(self.lineup.opponent.id)
        is_a_feat = level and level.never_loses and self.history.board.outcome() == "draw"
        return _("Well played! Nobody can do better.") if is_a_feat else ""

    def scene(self) -> Scene:
        scene = Scene.after(self.history, _("The bot has stopped.") if self._has_failed else "")
        if self.is_users_turn:
            scene = self.coach.add_to(scene._replace(playable=True), self.lineup.voice)
        remark = self._remark or self.praise
        return scene._replace(paragraphs=[remark]) if remark else scene

    def say(self, remark: str) -> None:
        """It stands until the game changes."""
        self._remark = remark
        self._display.show()

    def resume(self) -> None:
        self._display.show()
        self._think()

    def pause(self) -> None:
        self._worker.cancel("move")
        self.coach.rest()
        self._remark, self._has_failed = "", False

    # What else the user can ask for

    def hint(self) -> None:
        self._remark = ""  # which would otherwise hide the hint
        self.coach.ask_for_hint(self.history)

    @property
    def can_undo(self) -> bool:
        return any(turn < len(self.history.moves) for turn in self._users_turns())

    @property
    def can_redo(self) -> bool:
        return self.history != self._history_with_redo

    def undo(self) -> None:
        """Goes back to the user's last turn. Two people can take back an ending, and its point."""
        now = len(self.history.moves)
        self._go_to(max((turn for turn in self._users_turns() if turn < now), default=now))

    def redo(self) -> None:
        """Goes forward to the user's next turn, or to the end."""
        now, end = len(self.history.moves), len(self._history_with_redo.moves)
        self._go_to(min((turn for turn in self._users_turns() if turn > now), default=end))

    def start(self, lineup: Lineup) -> None:
        """Starts a new game. The last one stays among the unfinished games, unless it is short."""
        self._set_up(lineup, History.of(lineup.start))
        self.scorekeeper.begin(self.saved_game())
        self.resume()

    def open(self, game: SavedGame) -> str:
        """Takes up a saved game. Returns a notice if its opponent had to be replaced."""
        lineup = Lineup.of_saved(game)
        self._set_up(lineup, History.of(lineup.start, game.history.moves + game.undone))
        self.history = game.history
        self._game_id = printable(game.id) or self._game_id
        is_replaced = bool(game.side) and lineup.opponent.id != game.opponent.lower()
        self.scorekeeper.take_up(self.saved_game(), is_replaced)
        self.resume()
        notice = _(
            "This game was against {opponent}. Opening a game never runs a bot, "
            "so {level} stands in, and the game is not scored."
        )
        opponent = printable(game.opponent) or _("an unknown opponent")
        return notice.format(opponent=opponent, level=lineup.opponent_title) if is_replaced else ""

    def change_opponent(self, opponent: Seat) -> None:
        """The new opponent takes over a game that is under way, and otherwise starts a new one."""
        lineup = Lineup.against(opponent, self.lineup.start, self.lineup.side)
        if lineup == self.lineup:
            return
        if self.is_over or not self.can_undo:
            self.start(lineup)
            return
        self._seat(lineup)
        self.scorekeeper.save(self.saved_game(), is_scored=False)
        self.resume()
        self.say(
            _("{level} takes over. This game is not scored.").format(level=lineup.opponent_title)
        )

    def rename(self, names: tuple[str, str], are_the_same_people: bool = True) -> None:
        self.lineup = Lineup.of_two_people(names, self.lineup.start, self.lineup.side)
        self.scorekeeper.rename(self.saved_game(), are_the_same_people)
        self._display.show()

    def start_match(self, goal: int) -> None:
        """A goal of 0 ends the match. A game that is under way is the first of a new one."""
        self.scorekeeper.start_match(goal)
        if goal and self.is_over:
            self.start(self.lineup.for_rematch())
        self._display.show()

    def saved_game(self) -> SavedGame:
        undone = self._history_with_redo.moves[len(self.history.moves) :]
        return self.lineup.in_saved(SavedGame(self.history, undone=undone, id=self._game_id))

    def close(self) -> None:
        self._worker.close()
        self.lineup.opponent.close()

    def _set_up(self, lineup: Lineup, history: History) -> None:
        self._seat(lineup)
        self.history = self._history_with_redo = history
        self._game_id = new_id()
        self.coach.notebook = Notebook()

    def _seat(self, lineup: Lineup) -> None:
        self.pause()  # first, since closing a seat waits for its move
        if self.lineup.opponent is not lineup.opponent:
            self.lineup.opponent.close()
        self.lineup = lineup

    def _go_to(self, turn: int) -> None:
        if turn == len(self.history.moves):
            return
        self.history = self._history_with_redo.until(turn)
        self.pause()
        self._save()
        self.resume()

    def _users_turns(self) -> list[int]:
        """How many moves came before each of the user's own, undone ones included."""
        boards = self._history_with_redo.boards[:-1]
        return [turn for turn, board in enumerate(boards) if self.lineup.is_users_turn(board)]

    def _save(self) -> None:
        """A game is kept from the user's first move on."""
        if self._users_turns() and not self.scorekeeper.save(self.saved_game()):
            self._remark = _("This ending does not change the score.")


def _ask(seat: Seat, turn: Turn, should_stop: Stop) -> int | CannotMove:
    try:
        return seat.move(turn, should_stop)
    except CannotMove as error:
        seat.close()  # so that a bot is compiled afresh once it is mended
        return error
