"""A puzzle's goal: to win in time, against a computer that holds out for as long as it can."""

from __future__ import annotations

from ..deadline import Stop
from ..game import Board, History
from ..language import gettext as _
from ..language import ngettext
from ..puzzles import Puzzle
from ..search import DRAW, LOSS, WIN
from ..tactics import urgent_moves
from ..variants import variant_of
from .advice import natural_best, punishment
from .goals import Feedback, Goal, State
from .scene import Scene

QUICK_LOOK = 0.3  # seconds, in which to see what a wrong move leads to


class PuzzleGoal(Goal):
    def __init__(self, start: Board, puzzle: Puzzle) -> None:
        history, solver = History.of(start, puzzle.played), variant_of(start).solver
        super().__init__(history, history.board.to_move, seconds=QUICK_LOOK)
        assert solver
        self.puzzle, self._solver = puzzle, solver
        self.is_missed = False

    def question(self, history: History) -> Scene:
        left = self._moves_left(history)
        task = ngettext(
            "You are {side}. Win in {count} move.", "You are {side}. Win in {count} moves.", left
        )
        heading = task.format(side=self.side, count=left)
        game = variant_of(history.board)
        said = [] if game.has_lessons or game.estimator else [game.shown_rule]
        said += [_("The computer will defend as well as it can.")] if left > 1 else []
        return Scene.after(history, heading, *said)

    def judge(self, history: History, should_stop: Stop) -> Feedback:
        before, board = history.until(len(history.moves) - 1), history.board
        square, left = history.moves[-1], self._moves_left(before)
        if self._solver.wins_with(before.board, square, left, should_stop):
            return Feedback(State.WAITING, self.question(history))
        theirs = self.analysis(board, should_stop)
        heading = {
            WIN: _("That loses. Try again."),
            LOSS: _("That wins too, but more slowly."),
            DRAW: _("That throws away a sure win."),
        }.get(theirs.result, _("That does not win in time."))
        scene = Scene.after(history, heading)._replace(is_blamed=theirs.result != LOSS)
        if board.outcome():
            return Feedback(State.FAILED, scene)
        if theirs.result == WIN:
            return Feedback(State.FAILED, scene, self._how_it_is_lost(board, should_stop))
        defence = self._defence(board, self._moves_left(history), should_stop)
        return Feedback(State.FAILED, scene, History.of(board, [defence]))

    def reply(self, history: History, should_stop: Stop) -> int:
        return self._defence(history.board, self._moves_left(history) - 1, should_stop)

    def ending(self, history: History) -> Feedback:
        said = [_("Only a first try without help counts, so it will come back.")]
        scene = Scene.after(history, _("Solved!"), *(said if self.is_missed else []))
        return Feedback(State.SOLVED, scene)

    def hint(self, history: History, should_stop: Stop) -> Scene:
        square = self._winning_move(history, should_stop)
        return self.question(history)._replace(advised=[square], advice=_("Hint"))

    def solution(self, should_stop: Stop) -> Feedback:
        history = self.start
        while not history.board.outcome():
            choose = self._winning_move if history.board.to_move == self.side else self.reply
            history = history.play(choose(history, should_stop))
        line = History.of(self.start.board, history.moves[len(self.start.moves) :])
        return Feedback(State.SOLVED, Scene.after(self.start, _("This is how to win.")), line)

    def _how_it_is_lost(self, board: Board, should_stop: Stop) -> History:
        """A solved game is played on, until the loss can be seen."""
        line = punishment(board, self.analysis(board, should_stop))
        while not (variant_of(board).estimator or line.board.outcome()):
            line = line.play(natural_best(line.board, self.analysis(line.board, should_stop)))
        return line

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
