"""Steps through a game, which it never changes, with the coach's note on each move."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..coach.advice import study_move
from ..coach.goals import Goal
from ..coach.review import Note, losing_turn, review, turn_to_open_at
from ..coach.scene import Scene
from ..coach.words import joined
from ..deadline import Stop
from ..game import History, Side
from ..language import gettext as _
from ..search import UNKNOWN, WIN
from .coaching import Coach
from .exercise import Exercise
from .lineup import Lineup
from .playout import Playout

QUICK = 2.0  # seconds. A quick look comes first, and a sharper one replaces it
LONGEST_LINE = 9  # moves, that "Show me" plays out


class Review:
    def __init__(
        self, history: History, lineup: Lineup, coach: Coach, sides: Sequence[Side]
    ) -> None:
        """It points out the mistakes of these `sides`, and no others."""
        self.history, self.lineup, self._coach, self._sides = history, lineup, coach, sides
        self.playout = Playout(coach, lineup.voice)
        self.notes: list[Note] = []
        self.is_complete, self.remark = False, ""
        self.on_complete: Callable[[], None] = lambda: None
        self._chosen: int | None = None  # the turn that the user has gone to

    def resume(self) -> None:
        coach = self._coach
        seconds = coach.review_seconds if self.notes else min(coach.review_seconds, QUICK)

        def study(should_stop: Stop) -> list[Note]:
            return review(self.history, seconds, should_stop, coach.notebook)

        def show(notes: list[Note]) -> None:
            is_proved = all(note.had != UNKNOWN for note in notes)
            self.notes, self.is_complete = notes, is_proved or seconds == coach.review_seconds
            self.resume()
            if self.is_complete:
                self.on_complete()

        self._refresh()
        if not self.is_complete:
            coach.worker.start("review", study, show)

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

    @property
    def turn(self) -> int:
        """How many moves come before the one in view."""
        return self._opening_turn() if self._chosen is None else self._chosen

    @property
    def mistakes(self) -> list[int]:
        """The turns that are pointed out."""
        own = (turn for turn, note in enumerate(self.notes) if note.move.side in self._sides)
        return [turn for turn in own if self.notes[turn].stands_out]

    def wins_let_slip(self) -> list[History]:
        """The positions in which one of those sides had a sure win, and missed it."""
        return [self.history.until(turn) for turn in self.mistakes if self.notes[turn].had == WIN]

    def is_ready(self) -> bool:
        return bool(self.notes)

    def look_at(self, turn: int) -> None:
        self._chosen, self.remark = turn, ""
        self.playout.stop()
        self._refresh()

    def can_go_back(self) -> bool:
        return self.is_ready() and self.turn > 0

    def go_back(self) -> None:
        self.look_at(self.turn - 1)

    def can_go_on(self) -> bool:
        return self.turn + 1 < len(self.notes)

    def go_on(self) -> None:
        self.look_at(self.turn + 1)

    def other_mistakes(self) -> list[int]:
        """The later ones, and then the earlier ones."""
        now, turns = self.turn, self.mistakes
        return [turn for turn in turns if turn > now] + [turn for turn in turns if turn < now]

    def go_to_mistake(self) -> None:
        self.look_at(self.other_mistakes()[0])

    def can_show(self) -> bool:
        return self.turn in self.mistakes and not self.notes[self.turn].move.after.outcome()

    def show_or_stop(self) -> None:
        """Plays out what could follow the move in view, or stops doing that."""
        self._chosen, note = self.turn, self.notes[self.turn]
        if self.playout.is_running:
            self.playout.stop()
        else:
            scene = self._scene_of(note)._replace(heading=_("What could follow"))
            self.playout.start(scene, note.punishment or History.of(note.move.after), LONGEST_LINE)
        self._coach.on_change()

    def try_from_here(self) -> Exercise:
        """From before the move in view. If that is the opponent's, from the answer to it."""
        self._chosen = turn = self.turn
        boards, coach = self.history.boards, self._coach
        if boards[turn].to_move not in self._sides:
            turn += -1 if boards[turn + 1].outcome() else 1
        goal = Goal(self.history.until(turn), boards[turn].to_move, coach.notebook, coach.seconds)
        return Exercise(goal, coach)

    def _refresh(self) -> None:
        self._coach.rest()
        if self.notes and self._coach.shows_outcomes:
            self._coach.study(History.of(self.history.boards[self.turn]))
        self._coach.on_change()

    def _opening_turn(self) -> int:
        """The worst mistake, or else the last move of theirs."""
        worst = turn_to_open_at(self.notes, self._sides) if self.notes else None
        boards = self.history.boards[:-1]
        own = [turn for turn, board in enumerate(boards) if board.to_move in self._sides]
        return max(own, default=0) if worst is None else worst

    def _scene_of(self, note: Note) -> Scene:
        voice, move = self.lineup.voice, note.move
        scene = Scene(move.after, move.square, heading=voice.played(move.side))
        if self.turn in self.mistakes:
            scene = self._with_the_blame(scene, note)
        else:
            threats = move.blocks + move.threats
            said = joined(voice.explain(move)) or _("It is not clear yet who will win.")
            key = _("A dotted line shows a threat to win.") if threats else ""
            scene = scene._replace(paragraphs=[said, key], threats=threats)
        if not self.mistakes and self.turn == self._opening_turn():
            heading = _("No mistake was found") if self.is_complete else _("Studying the game…")
            scene = scene._replace(heading=heading)
        scene = self._coach.with_outcomes(scene, move.board)
        free = set(scene.board.shape.squares) - scene.board.x - scene.board.o
        return scene._replace(
            outcomes={each: scene.outcomes[each] for each in free & set(scene.outcomes)}
        )

    def _with_the_blame(self, scene: Scene, note: Note) -> Scene:
        """Lights what was better, and shows the answer that the move allowed, if there is room."""
        voice, green = self.lineup.voice, [note.guess] if note.guess else note.instead
        scene = scene._replace(
            heading=voice.heading(note, lost_the_game=self.turn == losing_turn(self.notes)),
            is_blamed=True,
            advice=_("Block") if note.is_about_a_block and not note.guess else _("Better"),
            threats=note.dangers,
        )
        allowed = voice.oversight(note)
        if note.punishment and note.punishment.moves:
            answer = study_move(note.move.after, note.punishment.moves[0])
            if green == [answer.square]:
                allowed.append(voice.takes_the_green_square(answer.side))
            else:
                green = [square for square in green if square != answer.square]
                scene = scene._replace(board=answer.after, imagined=[answer.square])
                scene = scene._replace(threats=note.dangers or answer.threats)
                allowed.append(voice.step(answer))
        return scene._replace(
            advised=green, paragraphs=[joined(allowed), joined(voice.instead(note))]
        )
