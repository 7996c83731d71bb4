"""The standard rules on boards larger than 3×3."""

from __future__ import annotations

from functools import cache
from random import Random

from ...deadline import Stop
from ...game import Board, Shape
from ...language import N_
from ...search.estimate import Estimator
from ...strategies import (
    allowing_no_fork,
    at_random,
    best_by,
    noticed_by_easy,
    unless_forced,
)
from ...tactics import forks, is_dead, urgent_moves
from ..depth_limited import DepthLimitedLevel
from ..standard import LEVELS, STANDARD
from ..variant import BEGINNER, Level, Variant, strongest
from . import coaching, search, solver
from .alpha_beta import AlphaBeta

GOMOKU = Shape(15, 15, 5)
OFFERED_SHAPES = [Shape(4, 4, 4), Shape(5, 5, 4), Shape(9, 9, 5), GOMOKU]


def easy(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return at_random(noticed_by_easy(board, rng) or search.promising_moves(board)[:12], rng)


def medium(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return at_random(urgent_moves(board) or search.promising_moves(board)[:4], rng)


def hard(board: Board, rng: Random | None, should_stop: Stop) -> int:
    sharp = urgent_moves(board) or forks(board, board.to_move)
    return at_random(sharp or allowing_no_fork(board, search.promising_moves(board)[:6])[:2], rng)


FOR_SHORT_LINES = {
    "random": BEGINNER,
    "easy": LEVELS["easy"]._replace(strategy=easy),
    "medium": LEVELS["medium"]._replace(strategy=medium),
    "hard": LEVELS["hard"]._replace(strategy=hard),
    "perfect": strongest(unless_forced(best_by(search))),
}
FOR_LONG_LINES = {
    "random": BEGINNER,
    "easy": Level(
        DepthLimitedLevel(AlphaBeta, depth=0, second_best_rate=0.3),
        N_("Easy"),
        N_("Sometimes forgets to block."),
    ),
    "medium": Level(
        DepthLimitedLevel(AlphaBeta, depth=1, second_best_rate=0.16),
        N_("Medium"),
        N_("Blocks you, but can be tricked."),
    ),
    "hard": Level(
        DepthLimitedLevel(AlphaBeta, depth=2, second_best_rate=0.45, slack=280),
        N_("Hard"),
        N_("Sees simple tricks, but can be outplanned."),
    ),
    "expert": Level(
        DepthLimitedLevel(AlphaBeta, depth=4, second_best_rate=0.3, slack=120),
        N_("Expert"),
        N_("Plans ahead, and seldom slips."),
    ),
    "perfect": FOR_SHORT_LINES["perfect"],
}


@cache
def larger_game(shape: Shape) -> Variant:
    game = STANDARD._replace(
        start=Board(shape),
        title=N_("{rows}×{columns}, {k} in a row"),
        # Translators: {k} is a number from 3 to 19.
        rule=N_("{k} in a row wins."),
        search=search,
        estimator=Estimator(AlphaBeta, search.curve_for(shape)),
        levels=FOR_LONG_LINES if shape.k >= 5 else FOR_SHORT_LINES,
        painter="lettered",
        shows_its_rule=True,
        has_lessons=False,
        solver=None,
        borrows_puzzles_from=Board(GOMOKU) if shape.k >= 5 else Board(),
        is_dead=is_dead,
    )
    if shape == GOMOKU:
        game = game._replace(solver=solver, puzzle_file="15x15.txt")
    if shape.k == 5:
        return game._replace(slow_threats=coaching.open_threes, deed=coaching.deed)
    return game
