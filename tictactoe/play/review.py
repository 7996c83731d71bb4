"""Steps through a game, which it never changes, with the coach's note on each move."""

from __future__ import annotations

from collections.abc import Sequence

from ..coach.goals import Goal
from ..coach.review import Note, losing_turn, review, turn_to_open_at, turning_turn
from ..coach.scene import Scene
from ..coach.words import joined
from ..game import History, Side
from ..language import gettext as _
from ..tactics import threats_of
from ..variants import variant_of
from .coaching import Coach
from .exercise import Exercise
from .lineup import Lineup
from .playout import Playout

QUICK = 2.0  # seconds. In a long game a quick review comes first, and a sharper one replaces it
LONGEST_LINE = 9  # moves, that "Show me" plays out


class Review:
    def __init__(
        self, history: History, lineup: Lineup, coach: Coach, sides: Sequence[Side]
    ) -> None:
        """It opens where one of these `sides` went wrong."""
        self.history, self.lineup, self._coach, self._sides = history, lineup, coach, sides
        self.playout = Playout(coach, lineup.voice)
        self.notes: list[Note] = []
        self.turn = len(history.moves) - 1  # how many moves come before the one in view
        self.is_complete, self.remark = False, ""

    def resume(self) -> None:
        history, seconds, worker = self.history, self._coach.review_seconds, self._coach.worker
        if not self.notes:
            seconds = min(seconds, QUICK) if variant_of(history.start).estimator else seconds
        turned_at = turning_turn(self.notes)

        def show(notes: list[Note]) -> None:
            if not self.notes:
                turn = turn_to_open_at(notes, self._sides)
                self.turn = self.turn if turn is None else turn
            self.notes, self.is_complete = notes, seconds == self._coach.review_seconds
            self.resume()

        self.look_at(self.turn)
        if not self.is_complete:
            worker.start("review", lambda stop: review(history, seconds, stop, turned_at), show)

    def pause(self) -> None:
        self._coach.worker.cancel("review")
        self._coach.rest()
        self.playout.stop()

    def click(self, square: int) -> None:
        self.remark = _("The review only shows the game.")
        self._coach.on_change()

    def scene(self) -> Scene:
        if not self.notes:
            return Scene.after(self.history, _("Studying the game…"))
        return self.playout.scene or self._scene_of(self.notes[self.turn])

    def is_ready(self) -> bool:
        return bool(self.notes)

    def look_at(self, turn: int) -> None:
        self.playout.stop()
        self._coach.rest()
        self.turn, self.remark = turn, ""
        if self.notes:
            self._coach.study(self.history.boards[turn])
        self._coach.on_change()

    def can_go_back(self) -> bool:
        return self.is_ready() and self.turn > 0

    def go_back(self) -> None:
        self.look_at(self.turn - 1)

    def can_go_on(self) -> bool:
        return self.turn + 1 < len(self.notes)

    def go_on(self) -> None:
        self.look_at(self.turn + 1)

    def other_mistakes(self) -> list[int]:
        """The later moves that stand out, and then the earlier ones."""
        turns = [*range(self.turn + 1, len(self.notes)), *range(self.turn)] if self.notes else []
        return [turn for turn in turns if self.notes[turn].stands_out]

    def go_to_mistake(self) -> None:
        self.look_at(self.other_mistakes()[0])

    def can_show(self) -> bool:
        note = self.notes[self.turn] if self.notes else None
        return bool(note and note.stands_out and not note.move.after.outcome())

    def show_or_stop(self) -> None:
        """Plays out what could follow the move in view, or stops doing that."""
        note = self.notes[self.turn]
        if self.playout.is_running:
            self.playout.stop()
        else:
            scene = self._scene_of(note)._replace(heading=_("What could follow"))
            self.playout.start(scene, note.punishment or History.of(note.move.after), LONGEST_LINE)
        self._coach.on_change()

    def try_from_here(self) -> Exercise:
        """From before the move in view. If that is the opponent's, from the answer to it."""
        turn, boards = self.turn, self.history.boards
        if boards[turn].to_move not in self._sides:
            turn += -1 if boards[turn + 1].outcome() else 1
        goal = Goal(self.history.until(turn), boards[turn].to_move, self._coach.seconds)
        return Exercise(goal, self._coach)

    def _scene_of(self, note: Note) -> Scene:
        voice, move, line = self.lineup.voice, note.move, note.punishment
        threats = move.blocks + move.threats
        paragraphs = [joined(voice.why(note)), joined(voice.instead(note))]
        if note.stands_out and line:
            threats = note.dangers or threats_of(line.boards[:2][-1], line.start.to_move)
        elif threats:
            paragraphs.append(_("A dotted line shows a threat to win."))
        heading = voice.heading(note, lost_the_game=self.turn == losing_turn(self.notes))
        if note is self.notes[-1] and turn_to_open_at(self.notes, self._sides) is None:
            heading = _("No mistake was found")
        labels = self._coach.outcomes.labels
        return Scene(
            move.after,
            move.square,
            heading=heading,
            paragraphs=paragraphs,
            is_blamed=note.stands_out,
            advised=[note.guess] if note.guess else note.instead,
            advice=_("Block") if note.is_about_a_block and not note.guess else _("Better"),
            threats=threats,
            outcomes={each: labels[each] for each in labels if each != move.square},
            shaded=self._coach.outcomes.best_with_first(note.guess),
        )
