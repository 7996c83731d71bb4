"""Steps through a game, which it never changes, with the coach's note on each move."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..coach import words
from ..coach.advice import dangers
from ..coach.lines import extended, likely_line
from ..coach.review import Note, losing_turn, review, turn_to_open_at
from ..coach.words import Voice, joined
from ..deadline import Stop
from ..game import EMPTY, History, Side
from ..language import gettext as _
from ..notation.games import PRACTICE, SavedGame
from ..search import UNKNOWN, WIN
from ..variants import variant_of
from .activity import Action, Activity, Chances, Moves, Place, Scene, View
from .coaching import Coach
from .exercise import Exercise
from .goals import Goal
from .line import Line, steps
from .lineup import Lineup

QUICK = 2.0  # seconds. A quick look comes first, and a sharper one replaces it


class Review:
    def __init__(
        self,
        game: SavedGame,
        lineup: Lineup,
        sides: Sequence[Side],
        coach: Coach,
        open_on_top: Callable[[Activity], None],
    ) -> None:
        """It points out the mistakes of these `sides`, and no others."""
        self.game, self.lineup, self._history, self._sides = game, lineup, game.history, sides
        self.coach, self._open_on_top = coach, open_on_top
        self.notes: list[Note] = []
        self.is_complete, self._remark = False, ""
        self.on_complete: Callable[[], None] = lambda: None
        self.more_actions: list[Action] = []  # from whoever opened it
        self._chosen: int | None = None  # the turn that the user has gone to

    def resume(self) -> None:
        coach = self.coach
        seconds = coach.review_seconds if self.notes else min(coach.review_seconds, QUICK)

        def study(should_stop: Stop) -> list[Note]:
            return review(self._history, seconds, should_stop, coach.cache)

        def show(notes: list[Note]) -> None:
            is_proved = all(note.had != UNKNOWN for note in notes)
            can_sharpen = seconds < coach.review_seconds and coach.worker.is_in_the_background
            self.notes, self.is_complete = notes, is_proved or not can_sharpen
            self.resume()
            if self.is_complete:
                self.on_complete()

        self._find_the_outcomes()
        coach.display.show()
        if not self.is_complete:
            coach.worker.start("review", study, show)

    def pause(self) -> None:
        self.coach.worker.cancel("review")
        self.coach.rest()

    def click(self, square: int) -> None:
        self._remark = _("The review only shows the game.")
        self.coach.display.show()

    def view(self) -> View:
        history, notes = self._history, self.notes
        view = View(Scene.after(history, _("Studying the game…")), _("Review"), self.game)
        tags = {turn: words.blame(notes[turn]) for turn in self.mistakes}
        moves = Moves(history, self.turn, tags, self.look_at)
        view = view._replace(name=_("Review"), remark=self._remark, moves=moves)
        if notes and variant_of(history.board).estimator:
            graph = Chances([note.x_chance for note in notes], is_sharpening=not self.is_complete)
            view = view._replace(graph=graph)
        return view._replace(scene=self._scene_of(notes[self.turn])) if notes else view

    def actions(self) -> list[Action]:
        turn, turns, is_ready = self.turn, self.mistakes, bool(self.notes)
        others = [each for each in turns if each > turn] + [each for each in turns if each < turn]
        mistake = Action("mistake", _("Next mistake"), lambda: self.look_at(others[0]), Place.PANEL)
        can_show = is_ready and (turn in turns or not self._history.boards[turn + 1].outcome())
        show = Action("show", _("Show me"), self._show_a_line, Place.PANEL, can_show, ("Space",))
        better = Action(
            "better", _("The better move"), lambda: self._show_a_line(of_the_better=True)
        )
        has_a_better = is_ready and bool(self.notes[turn].instead)
        return [
            *steps(self.look_at, turn, range(len(self.notes))),
            mistake._replace(is_enabled=bool(others), keys=("N",)),
            show._replace(is_stressed=turn in turns),
            self.trying(self._history, turn)._replace(is_enabled=is_ready),
            better._replace(is_enabled=has_a_better, keys=("B",)),
            *self.more_actions,
        ]

    @property
    def voice(self) -> Voice:
        return self.coach.voice(self._history.board, self.lineup.players)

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
        return [self._history.until(turn) for turn in self.mistakes if self.notes[turn].had == WIN]

    def look_at(self, turn: int) -> None:
        self._chosen, self._remark = turn, ""
        self._find_the_outcomes()
        self.coach.display.show()

    def trying(self, history: History, turn: int) -> Action:
        """From before the move of that turn. If that is the opponent's, from the answer to it."""

        def run() -> None:
            start, self._chosen = turn, self.turn
            if history.boards[turn].to_move not in self._sides:
                start += -1 if history.boards[turn + 1].outcome() else 1
            goal = Goal(history.until(start), history.boards[start].to_move, self.coach)
            self._open_on_top(Exercise(goal, self.coach))

        return Action("try", _("Try from here"), run, Place.PANEL, keys=("Enter",))

    def _show_a_line(self, of_the_better: bool = False) -> None:
        self._chosen = turn = self.turn
        before, note = self._history.until(turn), self.notes[turn]
        self._open_on_top(Continuation(self, before, note, of_the_better))

    def _find_the_outcomes(self) -> None:
        self.coach.rest()
        if self.notes and self.coach.shows_outcomes:
            self.coach.study(History.of(self._history.boards[self.turn]))

    def _opening_turn(self) -> int:
        """The worst mistake, or else the last move of theirs."""
        worst = turn_to_open_at(self.notes, self._sides) if self.notes else None
        boards = self._history.boards[:-1]
        own = [turn for turn, board in enumerate(boards) if board.to_move in self._sides]
        return max(own, default=0) if worst is None else worst

    def _scene_of(self, note: Note) -> Scene:
        voice, move = self.voice, note.move
        said = [joined(each) for each in (voice.why(note), voice.instead(note)) if each]
        scene = Scene(move.after, move.square, heading=voice.played(move), paragraphs=said)
        scene = scene._replace(threats=move.threats)
        if self.turn in self.mistakes:
            scene = scene._replace(
                heading=words.heading(note, lost_the_game=self.turn == losing_turn(self.notes)),
                is_blamed=True,
                advised=note.instead,
                advice=_("Block") if note.is_about_a_block else _("Better"),
                threats=dangers(move.after, move.after.to_move),
            )
        if not self.mistakes and self.turn == self._opening_turn():
            heading = _("No mistake was found") if self.is_complete else _("Studying the game…")
            scene = scene._replace(heading=heading, paragraphs=[voice.played(move), *said])
        scene = self.coach.with_outcomes(scene, move.board)
        free = [each for each in scene.outcomes if move.after.mark(each) == EMPTY]
        return scene._replace(outcomes={each: scene.outcomes[each] for each in free})


class Continuation:
    """What could follow a move of the review, or the better move in its place."""

    def __init__(self, review: Review, before: History, note: Note, of_the_better: bool) -> None:
        self._review, self._before, self._note = review, before, note
        self._line: Line | None = None  # until it has been worked out
        self._better = note.instead[0] if note.instead else note.best
        self._is_of_the_better = of_the_better or bool(note.move.after.outcome())

    def resume(self) -> None:
        if not self._line:
            self._review.coach.worker.start("line", self._work_it_out, self._show)
        self._review.coach.display.show()

    def pause(self) -> None:
        self._review.coach.worker.cancel("line")

    def click(self, square: int) -> None:
        """A line is only stepped through."""

    def view(self) -> View:
        line, game = self._line, self._review.game._replace(id=PRACTICE, undone=())
        if not line:
            scene = Scene.after(self._before.play(self._note.move.square), _("Studying the game…"))
            return View(scene, _("Review"), game, name=_("Review"))
        game = game._replace(history=line.history.until(line.turn + 1))
        moves = line.moves(self._review.coach.display.show)
        return View(line.scene(), _("Review"), game, moves=moves, name=_("Review"))

    def actions(self) -> list[Action]:
        if not self._line:
            return []
        actions = [*self._line.actions(), self._review.trying(self._line.history, self._line.turn)]
        if self._better != self._note.move.square and not self._is_of_the_better:
            actions.append(Action("better", _("The better move"), self._switch, Place.PANEL))
        return actions

    def _switch(self) -> None:
        self._line, self._is_of_the_better = None, True
        self.resume()

    def _work_it_out(self, should_stop: Stop) -> Line:
        note, first = self._note, len(self._before.moves)
        start = self._before.play(self._better if self._is_of_the_better else note.move.square)
        line = None if self._is_of_the_better else note.punishment
        if not line or not line.moves:
            line = likely_line(start.board, self._review.coach.cache.glancing(should_stop))
        heading = _("The better move") if self._is_of_the_better else _("What could follow")
        if line.moves and not self._is_of_the_better:
            first += 1  # the move itself is the one that the review has just shown
        return Line(extended(start, line), first, Scene(heading=heading), self._review.voice)

    def _show(self, line: Line) -> None:
        self._line = line
        self._review.coach.display.show()
