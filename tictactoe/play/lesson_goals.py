"""The goals of the course's steps: what each asks, and what it says about each move."""

from __future__ import annotations

from .. import variants
from ..coach.lessons import Lesson, lesson_for
from ..coach.lines import extended, likely_line, natural_best
from ..coach.words import joined
from ..deadline import Stop, never
from ..game import PLAIN, Board, History, Side, lines_through, other
from ..language import gettext as _
from ..search import LOSS, WIN
from ..tactics import Threat, threats_of, urgent_moves
from .activity import Scene
from .coaching import Coach
from .goals import Feedback, Goal, State
from .line import Line


class LessonGoal(Goal):
    """To find the move that one lesson teaches."""

    def __init__(self, lesson: Lesson, coach: Coach) -> None:
        side = lesson.history.board.to_move
        super().__init__(lesson.history, side, coach, opponent=other(side))
        self.lesson = lesson

    def question(self, history: History) -> Scene:
        return Scene(history.board, paragraphs=[_(self.lesson.question)])

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        lesson, before, square = self.lesson, self.start.board, history.moves[-1]
        had, got = variants.verdict(before).result, variants.values(before)[square].result
        if square in lesson.answers:
            return Feedback(State.SOLVED, self._praise(history))
        if lesson.missed:
            return Feedback(State.FAILED, self._what_was_missed(history))
        if got == LOSS:
            return self.refuted(history, _("That loses."), should_stop)
        is_worse = had == WIN and got != WIN
        heading = _("That can win too.") if got == WIN else _("That is safe.")
        heading = _("That throws away a sure win.") if is_worse else heading
        taught = self.voice.either(_("This lesson teaches {squares}."), lesson.answers)
        scene = Scene.after(history, heading, joined([taught, _(lesson.rule)]))
        return Feedback(State.FAILED, scene._replace(advised=lesson.answers, is_blamed=is_worse))

    def hint(self, history: History, should_stop: Stop) -> Scene:
        return self.pointing_at(history, self.lesson.answers, _(self.lesson.rule))

    def reason(self, history: History) -> Feedback | None:
        """A line that shows what the taught move prevents, or else what it prepares."""
        if not self.lesson.reason or not self.lesson.moves:
            return None
        for square, value in variants.values(self.start.board).items():
            if value.result == LOSS:
                heading = self.voice.either(_("What if you play {squares} instead?"), [square])
                return self.refuted(self.start.play(square), heading, never)._replace(
                    state=State.SOLVED
                )
        scene = Scene.after(history, _("What could follow"))
        whole = extended(history, likely_line(history.board, self.analysis))
        return Feedback(State.SOLVED, scene, Line(whole, len(self.start.moves), scene, self.voice))

    def _praise(self, history: History) -> Scene:
        """On an empty board, it dots the ways to win."""
        lesson, threats = self.lesson, threats_of(history.board, self.side)
        for line in [] if lesson.moves else lines_through(PLAIN, history.moves[-1]):
            threats.append(Threat(self.side, min(line), max(line), None))
        said = [_(each) for each in (lesson.rule, lesson.reason) if each]
        return Scene.after(history, _("Yes!"), *said)._replace(threats=threats)

    def _what_was_missed(self, history: History) -> Scene:
        """Lights a first step's answer, and dots the lines that it would have made or blocked."""
        board, answer = self.start.board, self.lesson.answers[0]
        threats = threats_of(board, self.side) or threats_of(board, other(self.side))
        threats = threats or threats_of(board.play(answer), self.side)
        missed = self.voice.either(_(self.lesson.missed), [answer])
        scene = Scene.after(history, _("There is a better move."), missed)
        return scene._replace(advised=[answer], threats=threats, is_blamed=True)


class FinalGoal(Goal):
    """Not to lose a whole game against the unbeatable level."""

    def __init__(self, side: Side, coach: Coach) -> None:
        super().__init__(History.of(Board()), side, coach)

    def question(self, history: History) -> Scene:
        is_the_start = not history.board.marks(self.side)
        task = _("Play a whole game against Unbeatable, and do not lose.")
        return Scene.after(history, "", *([task] if is_the_start else []))

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        if variants.values(history.boards[-2])[history.moves[-1]].result == LOSS:
            return self.refuted(history, _("That loses."), should_stop)
        return Feedback(State.WAITING, self.question(history))

    def ending(self, history: History) -> Feedback:
        scene = Scene.after(history, _("A draw!"), _("Nobody can beat Unbeatable."))
        return Feedback(State.SOLVED, scene)

    def hint(self, history: History, should_stop: Stop) -> Scene:
        board, lesson = history.board, lesson_for(history.board)
        if lesson:
            return self.pointing_at(history, lesson.answers, _(lesson.rule))
        rule = (
            _("Win if you can. Block if you must.") if urgent_moves(board) else _("That is safe.")
        )
        return self.pointing_at(history, [natural_best(board, self.analysis(board))], rule)
