"""The record in which a game describes itself. The rest of the program knows a game only by it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..game import Board, Side
from ..language import N_
from ..language import gettext as _
from ..search import Search, alpha_beta
from ..search.estimate import Estimator
from ..search.solver import Solver
from ..strategies import Strategy, anywhere, best_by, looking_ahead
from ..tactics import Threat
from . import drawing

Naming = Callable[[int], str]  # gives a square's name


class Deed(NamedTuple):
    """What a move does, in the terms of its own game."""

    sentence: str
    tag: str = ""  # for a list of moves. A deed that is too slight to be a reason has none


class Level(NamedTuple):
    strategy: Strategy
    title: str
    summary: str
    long_title: str = ""  # for a list in which the title alone does not tell two levels apart
    is_on_the_ladder: bool = True  # it may be offered as the next level up or down
    never_loses: bool = False

    @property
    def listed_title(self) -> str:
        return _(self.long_title or self.title)


BEGINNER = Level(anywhere, N_("Beginner"), N_("Takes any empty square."))


def general_levels(top: Level, solved_by: Search | None = None) -> dict[str, Level]:
    """Levels for any rules. They look up values in `solved_by`, or else use alpha-beta."""
    easy, medium, hard = (looking_ahead(plies, solved_by) for plies in (1, 3, 5))
    return {
        "random": BEGINNER,
        "easy": Level(easy, N_("Easy"), N_("Thinks only of the move that it is making.")),
        "medium": Level(medium, N_("Medium"), N_("Looks three moves ahead.")),
        "hard": Level(hard, N_("Hard"), N_("Looks five moves ahead.")),
        "perfect": top,
    }


def strongest(strategy: Strategy) -> Level:
    return Level(strategy, N_("Strongest"), N_("Looks as far ahead as its time allows."))


class Variant(NamedTuple):
    start: Board  # the empty board, whose class has the rules
    title: str
    rule: str  # one sentence. It and the title may have {rows}, {columns} and {k} in them

    # How the computer plays it
    search: Search = alpha_beta
    estimator: Estimator | None = None  # for a game too long to prove
    levels: dict[str, Level] = general_levels(strongest(best_by(alpha_beta)))
    bots_can_play: bool = False

    # How it is shown
    draw: Callable[[Board, bool], str] = drawing.draw
    # For those who cannot see it: what a position has besides its marks, and what a move changes.
    details: Callable[[Board], list[str]] = lambda board: []
    changes: Callable[[Board, int], list[str]] = lambda board, square: []
    painter: str = "lettered"  # one of those in gui/boards
    introduction: str = "{title}: {rule}"  # in the console
    shows_its_rule: bool = True  # in the window
    is_sizable: bool = False  # it takes --board and --k, and files name its size, not its rules
    is_told_by_its_marks: bool = True  # a drawing of a position shows all that matters
    has_lessons: bool = False

    # Its puzzles
    solver: Solver | None = None
    puzzle_file: str = ""  # in puzzles/. A game with a solver and no file finds its own
    borrows_puzzles_from: Board = Board()  # if it has no solver

    # What the coach notices, beside wins in one and forks
    slow_threats: Callable[[Board, Side], list[Threat]] = lambda board, side: []
    deed: Callable[[Board, int, list[Threat], list[Threat], Naming], Deed | None] = lambda *_: None
    catch: Callable[[Board], str] = lambda after: ""  # what a move leaves to the other side
    rule_now: Callable[[Board], str] = lambda board: ""  # in place of the rule, at times
    where_to_play: Callable[[Board], str] = lambda board: ""
    why_refused: Callable[[Board, int], str] = lambda board, square: _("You cannot play there now.")
    is_dead: Callable[[Board], bool] = lambda board: False  # nobody can win it any more

    @property
    def name(self) -> str:
        return self.start.rules

    @property
    def key(self) -> str:
        """What stored scores and settings call this game."""
        return "{}x{} k{}".format(*self.start.shape) if self.is_sizable else self.name

    @property
    def shown_title(self) -> str:
        return _(self.title).format(**self.start.shape._asdict())

    @property
    def shown_rule(self) -> str:
        return _(self.rule).format(**self.start.shape._asdict())
