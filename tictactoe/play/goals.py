"""What an exercise asks for, and how it judges each move. `Goal` itself is that of a try."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..coach.advice import study_move
from ..coach.analysis import Analysis
from ..coach.lines import extended, natural_best, winning_line
from ..coach.review import note_on
from ..coach.words import YOU, joined
from ..deadline import Stop, never
from ..game import Board, History, Side, other
from ..language import gettext as _
from ..search import DRAW, LOSS, WIN
from .activity import Scene
from .coaching import Coach, with_hint
from .line import Line


class State(Enum):
    ASKING = auto()  # the user is to move
    WAITING = auto()  # the computer is to move
    SOLVED = auto()
    FAILED = auto()


class Feedback(NamedTuple):
    state: State
    scene: Scene
    line: Line | None = None  # which is shown in place of the scene


class Goal:
    """To do as well as the position allows. Lessons and puzzles override some of these methods."""

    def __init__(self, start: History, side: Side, coach: Coach, opponent: str = "") -> None:
        """The user has that `side`. The other is called `opponent`, or else the computer."""
        self.start, self.side = start, side
        self._cache, self._seconds = coach.cache, coach.seconds
        players = {side: YOU, other(side): opponent or _("the computer")}
        self.voice = coach.voice(start.board, players)

    def analysis(self, board: Board, should_stop: Stop = never) -> Analysis:
        return self._cache.look(board, self._seconds, should_stop)

    def task(self, history: History) -> str:
        return _("You are {side}.").format(side=self.side)

    def question(self, history: History) -> Scene:
        return Scene.after(history, _("Try another move."))

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        """Of the user's move, which is the last of this history."""
        before, square = history.boards[-2], history.moves[-1]
        reply = self.analysis(history.board, should_stop)
        note = note_on(before, square, reply, self._cache, self._seconds, should_stop)
        if note.went_wrong and note.move.result == LOSS:
            return self.refuted(history, _("That loses."), should_stop)
        if note.went_wrong:
            scene = Scene.after(history, _("That throws away a sure win."))
            return Feedback(State.FAILED, scene._replace(is_blamed=True))
        if note.move.result == LOSS:
            scene = Scene.after(history, _("That loses."), _("All other moves lose too."))
        elif note.is_weak:
            scene = Scene.after(history, _("A weak move"), joined(self.voice.why(note)))
        else:
            sure = {WIN: _("That keeps a sure win."), DRAW: _("That is safe.")}
            said = sure.get(note.move.result)
            scene = Scene.after(history, _("Yes!") if said else _("That looks good."))
            scene = scene._replace(paragraphs=[said] if said else [])
        return Feedback(State.WAITING, scene)

    def refuted(self, history: History, heading: str, should_stop: Stop) -> Feedback:
        """Of a last move that loses: the reason, and the whole line that shows it."""
        move = study_move(history.boards[-2], history.moves[-1])
        if history.board.outcome():
            return Feedback(State.FAILED, Scene.after(history, heading, *self.voice.explain(move)))
        line = winning_line(history.board, self._cache.glancing(should_stop))
        reason = self.voice.how_it_loses(move.square, line)
        if move.missed_wins:
            reason.insert(0, self.voice.either(_("{squares} misses a win."), [move.square]))
        scene = Scene.after(history, heading, joined(reason))._replace(is_blamed=True)
        shown = Line(extended(history, line), len(history.moves) - 1, scene, self.voice)
        return Feedback(State.FAILED, scene, shown)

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
        analysis = self.analysis(history.board, should_stop)
        return with_hint(self.question(history), analysis, self.voice)

    def pointing_at(self, history: History, squares: Sequence[int], *more: str) -> Scene:
        scene = Scene.after(history, "", joined([self.voice.hint(squares), *more]))
        return scene._replace(advised=squares, advice=_("Hint"))
