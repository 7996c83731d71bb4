"""A position, a goal, and a computer that answers its best: a try, a lesson or a puzzle.

It has a history of its own, and is never stored or scored.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..deadline import Stop
from ..game import EMPTY
from ..language import gettext as _
from ..notation.games import PRACTICE, SavedGame
from ..variants import variant_of
from .activity import Action, Place, Scene, View
from .coaching import Coach
from .goals import Feedback, Goal, State
from .seats import STRONGEST
from .worker import PAUSE, T


class Exercise:
    def __init__(
        self, goal: Goal, coach: Coach, on_change: Callable[[State], None] = lambda state: None
    ) -> None:
        self.goal, self._display, self._worker = goal, coach.display, coach.worker
        self._on_change = on_change
        self.history, self._task, self._remark = goal.start, goal.task(goal.start), ""
        self._feedback = Feedback(State.ASKING, goal.question(goal.start))
        self._thinking: Callable[[], None] = self._ask  # what to take up again after a pause

    @property
    def state(self) -> State:
        return self._feedback.state

    def view(self) -> View:
        state, scene, line = self._feedback
        scene = line.scene() if line else scene._replace(playable=state == State.ASKING)
        shown = line.history.until(line.turn + 1) if line else self.history
        game = SavedGame(shown, self.goal.side, STRONGEST.id, id=PRACTICE)
        moves = line.moves(self._display.show) if line else None
        return View(scene, self._task, game, self._remark, moves=moves, name=_("Try"))

    def actions(self) -> list[Action]:
        state, _scene, line = self._feedback
        undo = Action("undo", _("Undo"), self.undo, is_enabled=bool(self._users_turns()))
        hint = Action("hint", _("Hint"), self.hint, Place.PANEL, state != State.WAITING)
        again = Action("again", _("Try again"), self.undo, Place.PANEL, keys=("Enter",))
        return [
            *(line.actions() if line else []),
            *([again._replace(is_stressed=True)] if state == State.FAILED else []),
            *([] if state == State.SOLVED else [hint]),
            undo,
        ]

    def click(self, square: int) -> None:
        """While a wrong move is on the board, a click on a free square is another try."""
        scene = self.view().scene
        if scene.board.mark(square) != EMPTY:
            return
        if self.state == State.FAILED and scene.board == self.history.board:
            self.undo()
        board = self.history.board
        if self.state != State.ASKING:
            return
        if square not in board.legal_moves():
            self._remark = variant_of(board).why_refused(board, square)
            self._display.show()
            return
        self.history = self.history.play(square)
        self.show(Feedback(State.WAITING, Scene.after(self.history, scene.heading)))
        self._display.show_move(self.history, is_by_a_person=True)
        self.think(partial(self.goal.judge, self.history), self._judged)

    def resume(self) -> None:
        self._display.show()
        self._thinking()

    def pause(self) -> None:
        self._worker.cancel("exercise")

    def think(self, work: Callable[[Stop], T], done: Callable[[T], None], pause: float = 0) -> None:
        self._thinking = partial(self._worker.start, "exercise", work, done, pause)
        self._thinking()

    def show(self, feedback: Feedback) -> None:
        self.pause()
        self._feedback, self._remark, self._thinking = feedback, "", lambda: None
        self._on_change(feedback.state)
        self._display.show()

    def undo(self) -> None:
        """Goes back to before the user's last move."""
        self.history = self.history.until(max(self._users_turns(), default=len(self.history.moves)))
        self._ask()

    def start_again(self) -> None:
        self.history = self.goal.start
        self._ask()

    def hint(self) -> None:
        """After a wrong move, it is for the position before that."""
        if self.state == State.FAILED:
            self.undo()
        self.think(partial(self.goal.hint, self.history), self._go_on)

    def _ask(self) -> None:
        self._go_on(self.goal.question(self.history))

    def _judged(self, feedback: Feedback) -> None:
        if feedback.state == State.WAITING:
            self._go_on(feedback.scene)
        else:
            self.show(feedback)

    def _go_on(self, scene: Scene) -> None:
        """Shows the scene, and lets whoever is to move do so."""
        if self.history.board.outcome():
            self._task = self.goal.task(self.goal.start)
            self.show(self.goal.ending(self.history))
        elif self.history.board.to_move == self.goal.side:
            self._task = self.goal.task(self.history)
            self.show(Feedback(State.ASKING, scene))
        else:
            self.show(Feedback(State.WAITING, scene))
            self.think(partial(self.goal.reply, self.history), self._replied, PAUSE)

    def _replied(self, square: int) -> None:
        self.history, scene = self.history.play(square), self._feedback.scene
        self._display.show_move(self.history, is_by_a_person=False)
        self._go_on(Scene.after(self.history, scene.heading, *scene.paragraphs))

    def _users_turns(self) -> list[int]:
        turns = range(len(self.goal.start.moves), len(self.history.moves))
        return [turn for turn in turns if self.history.boards[turn].to_move == self.goal.side]
