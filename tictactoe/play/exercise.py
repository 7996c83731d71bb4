"""A position, a goal, and a computer that answers its best: a try or a lesson.

It has a history of its own, and is never saved or scored.
"""

from __future__ import annotations

from functools import partial

from ..coach.goals import Feedback, Goal, State
from ..coach.scene import Scene
from ..game import EMPTY
from ..variants import variant_of
from .coaching import Coach
from .playout import Playout
from .worker import PAUSE


class Exercise:
    def __init__(self, goal: Goal, coach: Coach) -> None:
        self.goal, self._coach, self._worker = goal, coach, coach.worker
        self._playout = Playout(coach, goal.voice)
        self.history = goal.start
        self.state, self._scene = State.WAITING, goal.question(goal.start)

    def scene(self) -> Scene:
        return self._playout.scene or self._scene._replace(playable=self.state == State.ASKING)

    def resume(self) -> None:
        self._go_on(self.goal.question(self.history))

    def pause(self) -> None:
        self._worker.cancel("exercise")
        self._playout.stop()

    def click(self, square: int) -> None:
        """After a wrong move, a click is another try."""
        if self.state == State.FAILED:
            self.undo()
        board = self.history.board
        if self.state != State.ASKING or board.mark(square) != EMPTY:
            return
        if square not in board.legal_moves():
            refusal = variant_of(board).why_refused(board, square)
            self.show(Feedback(State.ASKING, self._scene._replace(paragraphs=[refusal])))
            return
        self.history = self.history.play(square)
        self.show(Feedback(State.WAITING, Scene.after(self.history, self._scene.heading)))
        self._worker.start("exercise", partial(self.goal.judge, self.history), self._judged)

    def show(self, feedback: Feedback) -> None:
        self.pause()
        self.state, self._scene = feedback.state, feedback.scene
        if feedback.line:
            self._playout.start(feedback.scene, feedback.line)
        self._coach.on_change()

    @property
    def can_undo(self) -> bool:
        return bool(self._users_turns())

    def undo(self) -> None:
        """Goes back to before the user's last move."""
        self.history = self.history.until(self._users_turns()[-1])
        self.resume()

    @property
    def can_hint(self) -> bool:
        return self.state in (State.ASKING, State.FAILED)

    def hint(self) -> None:
        """After a wrong move, it is for the position before that."""
        if self.state == State.FAILED:
            self.undo()
        self._worker.start("exercise", partial(self.goal.hint, self.history), self._go_on)

    def _judged(self, feedback: Feedback) -> None:
        if feedback.state == State.WAITING:
            self._go_on(feedback.scene)
        else:
            self.show(feedback)

    def _go_on(self, scene: Scene) -> None:
        """Shows the scene, and lets whoever is to move do so."""
        if self.history.board.outcome():
            self.show(self.goal.ending(self.history))
        elif self.history.board.to_move == self.goal.side:
            self.show(Feedback(State.ASKING, scene))
        else:
            self.show(Feedback(State.WAITING, scene))
            self._worker.start(
                "exercise", partial(self.goal.reply, self.history), self._replied, PAUSE
            )

    def _replied(self, square: int) -> None:
        self.history = self.history.play(square)
        self._go_on(Scene.after(self.history, self._scene.heading, *self._scene.paragraphs))

    def _users_turns(self) -> list[int]:
        turns = range(len(self.goal.start.moves), len(self.history.moves))
        return [turn for turn in turns if self.history.boards[turn].to_move == self.goal.side]
