"""Ultimate: nine small boards, where each move names the board in which the reply must go."""

from __future__ import annotations

from ...language import N_
from ...search.estimate import Estimator
from ...strategies import best_by, unless_forced
from .. import curves
from ..depth_limited import DepthLimitedLevel
from ..variant import BEGINNER, Level, Variant, strongest
from . import search, solver, words
from .alpha_beta import AlphaBeta
from .rules import UltimateBoard, ultimate

LEVELS = {
    "random": BEGINNER,
    "easy": Level(
        DepthLimitedLevel(AlphaBeta, depth=0, second_best_rate=0.9),
        N_("Easy"),
        N_("Thinks only of the move that it is making."),
    ),
    "medium": Level(
        DepthLimitedLevel(AlphaBeta, depth=1, second_best_rate=0.68),
        N_("Medium"),
        N_("Thinks about where it sends you."),
    ),
    "hard": Level(
        DepthLimitedLevel(AlphaBeta, depth=2, second_best_rate=0.58, slack=0.18),
        N_("Hard"),
        N_("Sees simple tricks, but can be outplanned."),
    ),
    "expert": Level(
        DepthLimitedLevel(AlphaBeta, depth=6, second_best_rate=0.5, slack=0.045),
        N_("Expert"),
        N_("Plans ahead, and seldom slips."),
    ),
    "perfect": strongest(unless_forced(best_by(search))),
}

ULTIMATE = Variant(
    UltimateBoard(),
    title=N_("Ultimate"),
    rule=N_("Win three small boards in a row. The square that you pick names the next board."),
    search=search,
    estimator=Estimator(AlphaBeta, curves.ULTIMATE),
    levels=LEVELS,
    draw=words.draw,
    details=words.details,
    changes=words.changes,
    painter="ultimate",
    is_told_by_its_marks=False,
    solver=solver,
    puzzle_file="ultimate.txt",
    deed=words.deed,
    catch=words.catch,
    rule_now=words.rule_now,
    where_to_play=words.where_to_play,
    why_refused=words.why_refused,
    is_dead=lambda board: not ultimate(board).can_be_won(),
)
