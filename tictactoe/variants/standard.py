"""The plain game: three in a row on 3×3."""

from ..game import Board
from ..language import N_
from ..search import traps
from ..search.solver import Solved
from ..strategies import best_by, classic, easy, hard, medium
from .variant import BEGINNER, Level, Variant

LEVELS = {
    "random": BEGINNER,
    "easy": Level(easy, N_("Easy"), N_("Takes a win, but often forgets to block.")),
    "medium": Level(medium, N_("Medium"), N_("Blocks you, but can be tricked.")),
    "hard": Level(hard, N_("Hard"), N_("Sees simple tricks, but can be outplanned.")),
    "classic": Level(
        classic,
        N_("Classic"),
        N_("Never loses, by rules that you can learn."),
        long_title=N_("Classic (by the book)"),
        is_on_the_ladder=False,
        never_loses=True,
    ),
    "perfect": Level(
        best_by(traps),
        N_("Unbeatable"),
        N_("Never loses, and sets every trap it can."),
        long_title=N_("Unbeatable (sets traps)"),
        never_loses=True,
    ),
}

STANDARD = Variant(
    Board(),
    title=N_("Tic-tac-toe"),
    rule=N_("Three in a row wins."),
    search=traps,
    levels=LEVELS,
    bots_can_play=True,
    painter="plain",
    introduction=N_("Get {k} in a row."),
    shows_its_rule=False,
    is_sizable=True,
    has_lessons=True,
    solver=Solved(traps),
)
