"""The game in the window: what the user does to it, and the thinking that follows.

It has no widgets. It calls `on_change`, and the window then shows what is here.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..bots import Fault
from ..coach.ultimate import why_refused
from ..controller import Controller, Request
from ..deadline import Stop
from ..game import SIDES, History, IllegalMove, Side, Taken, other
from ..language import gettext as _
from ..lineup import Lineup
from ..notation.games import SavedGame
from ..opponents import Opponent
from ..storage.store import Store
from ..storage.unfinished import autosave
from .coaching import Coaching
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
        self._on_change = on_change
        self._on_move = on_move
        self._on_fault = on_fault
        self.coach = Coaching(controller, worker, seconds, on_change)
        self._clear()

    def _clear(self) -> None:
        self._worker.cancel("move")
        self.coach.clear()
        self.just_played = False
        self.bot_has_stopped = False
        self.remark = ""  # for the status bar, until the game changes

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
        self._review([bots_side])

    def rename(self, names: tuple[str, str]) -> None:
        self.controller.rename(names)
        self._autosave()
        self._on_change()

    def play_again(self) -> None:
        self.start(self.controller.lineup.for_rematch())

    def swap_sides(self) -> None:
        self.start(self.controller.lineup.swapped())

    def play(self, square: int) -> None:
        """A square that cannot be played changes nothing."""
        if self.coach.is_reviewing:
            return
        board = self.controller.history.board
        try:
            self.controller.play(square)
        except Taken:
            return
        except IllegalMove:
            if self.controller.is_users_turn and square in board.shape.squares:
                self.remark = why_refused(board, square)
                self._on_change()
            return
        self.coach.tried = None
        self._show_move()
        if board == self.controller.tried_from:
            self.coach.judge(board, square, then=self._go_on)
        else:
            self._go_on()

    def ask_for_hint(self) -> None:
        self.remark = ""  # or it would hide the hint
        self.coach.ask_for_hint()

    def undo(self) -> None:
        self.controller.undo()
        self._game_changed()

    def redo(self) -> None:
        self.controller.redo()
        self._game_changed()

    def close(self) -> None:
        self._worker.close()
        self._let_bot_go()

    def _game_changed(self) -> None:
        self._autosave()
        self._show_game()

    def _autosave(self) -> None:
        if self.controller.user_has_moved:
            autosave(self._store, self.controller.saved_game())

    def _show_game(self) -> None:
        self._clear()
        self.coach.tried = None
        self._on_change()
        self._go_on()

    def _show_move(self) -> None:
        self._autosave()
        self._clear()
        self.just_played = True
        self._on_change()
        self._on_move()

    def _go_on(self) -> None:
        self._ask_opponent()
        self.coach.find_outcomes()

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
            self._show_move()
            self._go_on()

    def toggle_review(self) -> None:
        if self.coach.is_reviewing:
            self._show_game()
        else:
            self._review([side for side in SIDES if self.controller.lineup.is_person(side)])

    def try_from_here(self) -> None:
        self.controller.try_from(self.coach.turn)
        self._game_changed()
        self.remark = _("Try another move.")
        self._on_change()

    def _review(self, sides: Sequence[Side]) -> None:
        self._clear()
        self.coach.review(sides)


def _move_or_fault(request: Request, should_stop: Stop) -> int | Fault:
    try:
        return request.think(should_stop)
    except Fault as fault:
        request.opponent.close()  # so that it is compiled afresh once it is mended
        return fault
