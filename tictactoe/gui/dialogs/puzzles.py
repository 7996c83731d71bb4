"""One puzzle after another, for the game that was picked."""

from __future__ import annotations

from random import Random

from ...coach.goals import State
from ...game import Board
from ...language import gettext as _
from ...play.puzzles import Puzzles
from ...storage.store import Store
from ..actions import Action
from ..look.theme import Theme
from .exercises import ExerciseDialog


class PuzzleDialog(ExerciseDialog):
    def __init__(self, theme: Theme, store: Store, animate: bool, start: Board) -> None:
        self._puzzles = Puzzles(store, start, Random())
        game = self._puzzles.game
        super().__init__(theme, _("Puzzles"), animate, game.start.shape, buttons=3)
        self.name.configure(text=_("Puzzles: {game}").format(game=game.shown_title))
        self._next()
        self.open()

    def actions(self) -> list[Action]:
        exercise, state = self.exercise, self.exercise.state
        show = Action("show", _("Show me"), (), self._show_the_solution)
        skip = Action("skip", _("Skip"), (), self._next, lambda: state != State.SOLVED)
        if state == State.SOLVED:
            return [Action("next", _("Next"), (), self._next), show, skip]
        if state == State.FAILED:
            return [Action("again", _("Try again"), (), exercise.undo), show, skip]
        return [Action("hint", _("Hint"), (), self._hint, lambda: exercise.can_hint), show, skip]

    def show(self) -> None:
        if self.exercise.state in (State.SOLVED, State.FAILED):
            self._puzzles.note(is_solved=self.exercise.state == State.SOLVED)
        progress = self._puzzles.progress
        counter = _("{solved} solved, {run} in a row")
        self.counter.configure(
            text=counter.format(solved=len(progress.solved), run=progress.in_a_row)
        )
        super().show()

    def _next(self) -> None:
        self._goal = self._puzzles.next_goal()
        self.begin(self._goal)

    def _hint(self) -> None:
        self._puzzles.note(is_solved=False)
        self.exercise.hint()

    def _show_the_solution(self) -> None:
        self._puzzles.note(is_solved=False)
        self.worker.start("exercise", self._goal.solution, self.exercise.show)
