"""What an exercise asks for, and how it judges each move. `Goal` itself is that of a try."""

from __future__ import annotations

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..deadline import MOVE_SECONDS, Stop, never
from ..game import Board, History, Side, other
from ..language import gettext as _
from ..search import LOSS, UNKNOWN
from .advice import hint, natural_best
from .analysis import Analysis, Notebook
from .review import note_on
from .scene import Scene
from .words import YOU, Voice, joined


class State(Enum):
    ASKING = auto()  # the user is to move
    WAITING = auto()  # the computer is to move
    SOLVED = auto()
    FAILED = auto()


class Feedback(NamedTuple):
    state: State
    scene: Scene
    line: History | None = None  # moves that could follow, to be played out


class Goal:
    """To do as well as the position allows. A lesson's goal overrides some of these methods."""

    def __init__(
        self,
        start: History,
        side: Side,
        notebook: Notebook | None = None,
        seconds: float = MOVE_SECONDS,
    ) -> None:
        """The user has that `side`."""
        self.start, self.side = start, side
        self._notebook, self._seconds = notebook or Notebook(), seconds
        self.voice = Voice({side: YOU, other(side): _("the computer")})

    def analysis(self, board: Board, should_stop: Stop = never) -> Analysis:
        return self._notebook.look(board, self._seconds, should_stop)

    def question(self, history: History) -> Scene:
        return Scene.after(history, _("Try another move."))

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        """Of the user's move, which is the last of this history."""
        before, square = history.boards[-2], history.moves[-1]
        reply = self.analysis(history.board, should_stop)
        note = note_on(before, square, reply, self._notebook, self._seconds, should_stop)
        if note.went_wrong:
            is_lost = note.move.result == LOSS
            heading = _("That loses. Try again.") if is_lost else _("That throws away a sure win.")
            scene = Scene.after(history, heading)._replace(is_blamed=True)
            return Feedback(State.FAILED, scene, note.punishment)
        if note.move.result == LOSS:
            scene = Scene.after(history, _("That loses."), _("All other moves lose too."))
        elif note.move.result == UNKNOWN:
            scene = Scene.after(history, _("It is not clear yet who will win."))
        else:
            scene = Scene.after(history, _("Yes!"), joined(self.voice.prospects(note.move)))
        return Feedback(State.WAITING, scene)

    def reply(self, history: History, should_stop: Stop) -> int:
        return natural_best(history.board, self.analysis(history.board, should_stop), Random())

    def ending(self, history: History) -> Feedback:
        """Of a game that has been played to its end."""
        outcome = history.board.outcome()
        if outcome == other(self.side):
            return Feedback(State.FAILED, Scene.after(history, _("Computer wins!")))
        heading = _("You win!") if outcome == self.side else _("It's a draw.")
        return Feedback(State.SOLVED, Scene.after(history, heading))

    def hint(self, history: History, should_stop: Stop) -> Scene:
        advice = hint(history.board, self.analysis(history.board, should_stop))
        scene = self.question(history)._replace(paragraphs=[joined(self.voice.advise(advice))])
        return scene._replace(advised=[advice.square], advice=_("Hint"))
