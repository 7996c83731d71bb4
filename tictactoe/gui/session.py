"""The game in the window: what the user does to it, and the thinking that follows.

It has no widgets. It calls `on_change`, and the window then shows what is here.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .. import search
from ..bots import Fault
from ..coach.advice import Advice, hint
from ..coach.review import Note, first_to_show, review
from ..controller import Controller, Request
from ..deadline import ANALYSIS_SECONDS, Stop, within
from ..game import SIDES, History, IllegalMove, Side, other
from ..lineup import Lineup
from ..notation.games import SavedGame
from ..opponents import Opponent
from ..search.value import Value
from ..storage.store import Store
from ..storage.unfinished import autosave
from .worker import Worker

PAUSE = 0.4  # seconds before the computer's mark appears, so that it can be seen to come


class Session:
    def __init__(
        self,
        controller: Controller,
        worker: Worker,
        store: Store,
        seconds: float | None,
        on_change: Callable[[], None],
        on_move: Callable[[], None],
        on_fault: Callable[[Fault], None],
    ) -> None:
        self.controller = controller
        self._worker = worker
        self._store = store
        self._review_seconds = seconds or ANALYSIS_SECONDS
        self._on_change = on_change
        self._on_move = on_move
        self._on_fault = on_fault
        self.shows_outcomes = False
        self._clear()

    def _clear(self) -> None:
        """Forgets all that was worked out about the last position."""
        self._worker.cancel("move", "hint", "outcomes", "review")
        self.just_played = False
        self.bot_has_stopped = False
        self.remark = ""  # for the status bar, until the game changes
        self.hint: Advice | None = None
        self.outcomes: dict[int, Value] = {}
        self.is_reviewing = False
        self.notes: list[Note] = []
        self.turn_in_review = 0  # how many moves come before the one in view

    # The game

    def start(self, lineup: Lineup) -> None:
        self._let_bot_go(unless=lineup)
        self.controller.new_game(lineup)
        self._show_game()

    def open(self, game: SavedGame) -> str:
        """Returns a notice for the user, if there is one."""
        self._let_bot_go()
        notice = self.controller.open(game)
        self._show_game()
        return notice

    def exhibit(self, history: History, bot: Opponent, bots_side: Side) -> None:
        """Reviews a game that a bot has played. The user takes the place of its opponent."""
        self._let_bot_go()
        usual = self.controller.lineup
        lineup = Lineup(history.start, other(bots_side), False, usual.level, bot, usual.names)
        self.controller.exhibit(history, lineup)
        self.review([bots_side])

    def rename(self, names: tuple[str, str]) -> None:
        self.controller.rename(names)
        self._autosave()
        self._on_change()

    def play_again(self) -> None:
        self.start(self.controller.lineup.for_rematch())

    def swap_sides(self) -> None:
        self.start(self.controller.lineup.swapped())

    @property
    def can_move(self) -> bool:
        return self.controller.is_users_turn and not self.is_reviewing

    def play(self, square: int) -> None:
        """A square that cannot be played changes nothing."""
        if self.is_reviewing:
            return
        try:
            self.controller.play(square)
        except IllegalMove:
            return
        self._game_changed(just_played=True)

    def undo(self) -> None:
        self.controller.undo()
        self._game_changed()

    def redo(self) -> None:
        self.controller.redo()
        self._game_changed()

    def close(self) -> None:
        self._worker.close()
        self._let_bot_go()

    def _game_changed(self, just_played: bool = False) -> None:
        self._autosave()
        self._show_game(just_played)
        if just_played:
            self._on_move()

    def _autosave(self) -> None:
        if self.controller.user_has_moved:
            autosave(self._store, self.controller.saved_game())

    def _show_game(self, just_played: bool = False) -> None:
        self._clear()
        self.just_played = just_played
        self._on_change()
        self._ask_opponent()
        self._find_outcomes()

    def _let_bot_go(self, unless: Lineup | None = None) -> None:
        self._worker.cancel("move")  # or closing it would wait for its move
        bot = self.controller.lineup.bot
        if bot and not (unless and unless.bot is bot):
            bot.close()

    def _ask_opponent(self) -> None:
        request = self.controller.request()
        if request:
            self._worker.start(
                "move",
                lambda should_stop: _move_or_fault(request, should_stop),
                lambda answer: self._answered(request, answer),
                PAUSE,
            )

    def _answered(self, request: Request, answer: int | Fault) -> None:
        if isinstance(answer, Fault):
            self.bot_has_stopped = True
            self._on_change()
            self._on_fault(answer)
        elif self.controller.answer(request, answer):
            self._game_changed(just_played=True)

    # The coach

    def ask_for_hint(self) -> None:
        board, seconds = self.controller.history.board, self.controller.seconds

        def show(advice: Advice) -> None:
            self.hint = advice
            self._on_change()

        self._worker.start("hint", lambda stop: hint(board, within(seconds, stop)), show)

    def show_outcomes(self, shown: bool) -> None:
        self.shows_outcomes = shown
        self._worker.cancel("outcomes")
        self.outcomes = {}
        self._find_outcomes()

    def _find_outcomes(self) -> None:
        board, seconds = self.controller.history.board, self.controller.seconds

        def work(should_stop: Stop) -> dict[int, Value]:
            return search.values(board, within(seconds, should_stop))

        def show(outcomes: dict[int, Value]) -> None:
            self.outcomes = outcomes
            self._on_change()

        if self.shows_outcomes and self.can_move:
            self._worker.start("outcomes", work, show)

    def toggle_review(self) -> None:
        if self.is_reviewing:
            self._show_game()
        else:
            self.review([side for side in SIDES if self.controller.lineup.is_person(side)])

    def review(self, sides: Sequence[Side]) -> None:
        """Opens the review at the first mistake by one of these sides."""
        history = self.controller.history

        def show(notes: list[Note]) -> None:
            self.notes = notes
            self.look_at(first_to_show(notes, sides))

        self._clear()
        self.is_reviewing = True
        self._on_change()
        self._worker.start("review", lambda stop: review(history, self._review_seconds, stop), show)

    def look_at(self, turn: int) -> None:
        if 0 <= turn < len(self.notes):
            self.turn_in_review = turn
            self._on_change()

    def step(self, turns: int) -> None:
        self.look_at(self.turn_in_review + turns)

    def try_from_here(self) -> None:
        self.controller.try_from(self.turn_in_review)
        self._game_changed()


def _move_or_fault(request: Request, should_stop: Stop) -> int | Fault:
    try:
        return request.think(should_stop)
    except Fault as fault:
        request.opponent.close()  # so that it is compiled afresh once it is mended
        return fault
