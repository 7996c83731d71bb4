"""The goals of the course's steps: what each asks, and what it says about each move."""

from __future__ import annotations

from .. import variants
from ..deadline import Stop, never
from ..game import PLAIN, Board, History, Side, lines_through, other
from ..language import gettext as _
from ..search import LOSS, WIN
from ..tactics import Threat, threats_of, urgent_moves
from .advice import natural_best, punishment, study_move, threat_and_fork
from .analysis import brief_look
from .goals import Feedback, Goal, State
from .lessons import Lesson, lesson_for
from .scene import Scene
from .words import YOU, Voice, joined


class LessonGoal(Goal):
    """To find the move that one lesson teaches."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.history, lesson.history.board.to_move)
        self.lesson = lesson
        self.voice = Voice({self.side: YOU, other(self.side): other(self.side)})

    def question(self, history: History) -> Scene:
        heading = _("You are {side}.").format(side=self.side)
        return Scene(history.board, heading=heading, paragraphs=[_(self.lesson.question)])

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        lesson, before, square = self.lesson, self.start.board, history.moves[-1]
        had, got = variants.verdict(before).result, variants.values(before)[square].result
        if square in lesson.answers:
            scene = Scene.after(history, _("Yes!"), _(lesson.rule))
            threats = threats_of(history.board, self.side)
            return Feedback(State.SOLVED, scene._replace(threats=threats))
        if lesson.missed:
            return Feedback(State.FAILED, self._what_was_missed(history))
        if got == LOSS:
            return _punished(history, _("That loses."), State.FAILED)
        if had == WIN and got != WIN:
            scene = Scene.after(history, _("That throws away a sure win."), _(lesson.rule))
            return Feedback(State.FAILED, scene._replace(advised=lesson.answers, is_blamed=True))
        heading = _("That can win too.") if got == WIN else _("That is safe.")
        text = joined([_("This lesson teaches the green move."), _(lesson.rule)])
        scene = Scene.after(history, heading, text)
        return Feedback(State.FAILED, scene._replace(advised=lesson.answers))

    def hint(self, history: History, should_stop: Stop) -> Scene:
        return _green_squares(history.board, _(self.lesson.rule), self.lesson.answers)

    def why_it_works(self, answer: int) -> Feedback:
        """Plays out what the taught move forces, or else says what it does."""
        lesson, before, after = self.lesson, self.start.board, self.start.play(answer)
        forced = threat_and_fork(before, answer)
        line = History.of(after.board, forced.moves[1:] if forced else [])
        while not forced and urgent_moves(line.board):
            line = line.play(urgent_moves(line.board)[0])
        move = study_move(before, answer, variants.values(before)[answer].result)
        text = _(lesson.reason) if lesson.reason else joined(self.voice.explain(move))
        scene = Scene.after(after, _("Why is that good?"), text)
        if line.moves:
            return Feedback(State.SOLVED, scene, line)
        ways = lines_through(PLAIN, answer) if lesson.reason else []
        dotted = [Threat(self.side, min(each), max(each), None) for each in ways]
        return Feedback(State.SOLVED, scene._replace(threats=dotted))

    def what_if_not(self) -> Feedback | None:
        """Shows how a move against the rule loses, if one does."""
        for square, value in variants.values(self.start.board).items():
            if value.result == LOSS:
                heading = _("What if you play here instead?")
                return _punished(self.start.play(square), heading, State.SOLVED)
        return None

    def _what_was_missed(self, history: History) -> Scene:
        """Lights a first step's answer, and dots the lines that it would have made or blocked."""
        board, answer = self.start.board, self.lesson.answers[0]
        threats = threats_of(board, self.side) or threats_of(board, other(self.side))
        threats = threats or threats_of(board.play(answer), self.side)
        scene = Scene.after(history, _("There is a better move."), _(self.lesson.missed))
        return scene._replace(advised=[answer], threats=threats, is_blamed=True)


class FinalGoal(Goal):
    """Not to lose a whole game against the unbeatable level."""

    def __init__(self, side: Side) -> None:
        super().__init__(History.of(Board()), side)

    def question(self, history: History) -> Scene:
        task = _("Play a whole game against Unbeatable, and do not lose.")
        return Scene.after(history, _("You are {side}.").format(side=self.side), task)

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        if variants.values(history.boards[-2])[history.moves[-1]].result == LOSS:
            return _punished(history, _("That loses."), State.FAILED)
        return Feedback(State.WAITING, self.question(history))

    def ending(self, history: History) -> Feedback:
        scene = Scene.after(history, _("A draw!"), _("Nobody can beat Unbeatable."))
        return Feedback(State.SOLVED, scene)

    def hint(self, history: History, should_stop: Stop) -> Scene:
        board, lesson = history.board, lesson_for(history.board)
        if lesson:
            return _green_squares(board, _(lesson.rule), lesson.answers)
        rule = (
            _("Win if you can. Block if you must.") if urgent_moves(board) else _("That is safe.")
        )
        return _green_squares(board, rule, (natural_best(board, self.analysis(board)),))


def _green_squares(board: Board, rule: str, squares: tuple[int, ...]) -> Scene:
    return Scene(board, heading=_("Play a green square."), paragraphs=[rule], advised=squares)


def _punished(history: History, heading: str, state: State) -> Feedback:
    scene = Scene.after(history, heading)._replace(is_blamed=True)
    return Feedback(state, scene, punishment(history.board, brief_look(history.board, 1, never)))
