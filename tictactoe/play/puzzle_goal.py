"""A puzzle's goal: to win in time, against a computer that holds out for as long as it can."""

from __future__ import annotations

from ..coach.analysis import AnalysisCache
from ..deadline import Stop
from ..game import Board, History
from ..language import gettext as _
from ..language import ngettext
from ..puzzles import Puzzle
from ..search import DRAW, LOSS, WIN
from ..tactics import urgent_moves
from ..variants import variant_of
from .activity import Scene
from .coaching import Coach
from .goals import Feedback, Goal, State
from .line import Line

QUICK_LOOK = 0.3  # seconds, in which to see what a wrong move leads to


class PuzzleGoal(Goal):
    def __init__(self, start: Board, puzzle: Puzzle, coach: Coach) -> None:
        history, solver = History.of(start, puzzle.played), variant_of(start).solver
        super().__init__(history, history.board.to_move, coach)
        assert solver
        self.puzzle, self._solver = puzzle, solver
        self._cache, self._seconds = AnalysisCache(), QUICK_LOOK
        self.is_missed = False

    def task(self, history: History) -> str:
        left = self._moves_left(history)
        task = ngettext(
            "You are {side}. Win in {count} move.", "You are {side}. Win in {count} moves.", left
        )
        return task.format(side=self.side, count=left)

    def question(self, history: History) -> Scene:
        game = variant_of(history.board)
        said = [] if game.has_lessons or game.estimator else [game.shown_rule]
        said += [_("The computer will defend as well as it can.")] if self.puzzle.moves > 1 else []
        return Scene.after(history, "", *said)

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        before, board = history.until(len(history.moves) - 1), history.board
        square, left = history.moves[-1], self._moves_left(before)
        if self._solver.wins_with(before.board, square, left, should_stop):
            return Feedback(State.WAITING, Scene.after(history, _("Yes!")))
        theirs = self.analysis(board, should_stop).result
        if theirs == WIN:
            return self.refuted(history, _("That loses."), should_stop)
        heading = {
            LOSS: _("That wins too, but more slowly."),
            DRAW: _("That throws away a sure win."),
        }.get(theirs, _("That does not win in time."))
        scene = Scene.after(history, heading)._replace(is_blamed=theirs != LOSS)
        if board.outcome() or left == 1:
            return Feedback(State.FAILED, scene)
        line = self._until_the_time_is_up(history, should_stop)
        moves = ", ".join(map(self.voice.name, line.moves[len(history.moves) :]))
        scene = scene._replace(paragraphs=[_("It could go: {squares}.").format(squares=moves)])
        return Feedback(State.FAILED, scene, Line(line, len(before.moves), scene, self.voice))

    def reply(self, history: History, should_stop: Stop) -> int:
        return self._defence(history.board, self._moves_left(history) - 1, should_stop)

    def ending(self, history: History) -> Feedback:
        said = [_("Only a first try without help counts, so it will come back.")]
        scene = Scene.after(history, _("Solved!"), *(said if self.is_missed else []))
        return Feedback(State.SOLVED, scene)

    def hint(self, history: History, should_stop: Stop) -> Scene:
        return self.pointing_at(history, [self._winning_move(history, should_stop)])

    def solution(self, should_stop: Stop) -> Feedback:
        history = self.start
        while not history.board.outcome():
            choose = self._winning_move if history.board.to_move == self.side else self.reply
            history = history.play(choose(history, should_stop))
        scene = Scene.after(self.start, _("This is how to win"))
        return Feedback(
            State.SOLVED, scene, Line(history, len(self.start.moves), scene, self.voice)
        )

    def _until_the_time_is_up(self, history: History, should_stop: Stop) -> History:
        """How the computer holds out after a wrong move, for all the moves that are left."""
        while self._moves_left(history) and not history.board.outcome():
            board = history.board
            if board.to_move == self.side:
                history = history.play(self._likeliest_first(board, should_stop)[0])
            else:
                history = history.play(self._defence(board, self._moves_left(history), should_stop))
        return history

    def _moves_left(self, history: History) -> int:
        return self.puzzle.moves - (len(history.moves) - len(self.start.moves) + 1) // 2

    def _winning_move(self, history: History, should_stop: Stop) -> int:
        board, left = history.board, self._moves_left(history)
        squares = self._likeliest_first(board, should_stop)
        return next(
            each for each in squares if self._solver.wins_with(board, each, left, should_stop)
        )

    def _defence(self, board: Board, longest: int, should_stop: Stop) -> int:
        """The move that leaves no win within `longest` moves, or else the slowest win."""
        squares = self._likeliest_first(board, should_stop)
        for moves in range(longest, 0, -1):
            for square in squares:
                after = board.play(square)
                has_lost = after.outcome() == self.side
                if not has_lost and not self._solver.can_win(after, moves, should_stop):
                    return square
        return squares[0]

    def _likeliest_first(self, board: Board, should_stop: Stop) -> list[int]:
        """Even when all is lost it blocks, as a person would."""
        best = self.analysis(board, should_stop).best
        return list(dict.fromkeys([*urgent_moves(board), *best, *board.legal_moves()]))
