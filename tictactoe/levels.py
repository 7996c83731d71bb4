"""The levels that each game offers: a name, a strategy, and what the user is told about it."""

from __future__ import annotations

from typing import NamedTuple

from . import strategies
from .game import PLAIN, STANDARD, Board
from .language import N_
from .strategies import Strategy, looking_ahead, mixed, sensible, whimsical
from .variants import RULES


class Level(NamedTuple):
    strategy: Strategy
    title: str
    summary: str


LEVELS = {
    "random": Level(strategies.anywhere, N_("Beginner"), N_("Takes any empty square.")),
    "easy": Level(strategies.easy, N_("Easy"), N_("Takes a win, but often forgets to block.")),
    "medium": Level(strategies.medium, N_("Medium"), N_("Wins and blocks, but falls for a fork.")),
    "hard": Level(strategies.hard, N_("Hard"), N_("Sees forks coming, but can be outplanned.")),
    "classic": Level(
        strategies.classic, N_("Classic"), N_("Never loses, by rules that you can learn.")
    ),
    "perfect": Level(
        strategies.perfect, N_("Unbeatable"), N_("Never loses, and sets every trap it can.")
    ),
}
# These take the place of their namesakes in other games.
NOT_UNBEATABLE = {
    "perfect": Level(
        strategies.strongest, N_("Strongest"), N_("Looks as far ahead as its time allows.")
    )
}
# In a long game the plain levels are so far apart that each would always beat the one below.
FOR_FIVE_IN_A_ROW = {
    "medium": Level(
        mixed(strategies.easy, strategies.medium, 0.4), N_("Medium"), N_("Blocks when it notices.")
    ),
    "hard": Level(
        mixed(strategies.easy, strategies.hard, 0.6), N_("Hard"), N_("Sees most threats coming.")
    ),
}
FOR_OTHER_RULES = {
    "easy": Level(looking_ahead(1), N_("Easy"), N_("Thinks only of the move that it is making.")),
    "medium": Level(looking_ahead(3), N_("Medium"), N_("Looks three moves ahead.")),
    "hard": Level(looking_ahead(5), N_("Hard"), N_("Looks five moves ahead.")),
}
FOR_ULTIMATE = {
    "easy": Level(mixed(whimsical, sensible, 0.18), N_("Easy"), N_("Plays mostly by whim.")),
    "medium": Level(
        mixed(whimsical, sensible, 0.5), N_("Medium"), N_("Often thinks about where it sends you.")
    ),
    "hard": Level(
        mixed(whimsical, sensible, 0.9), N_("Hard"), N_("Weighs its move and your reply.")
    ),
}
FOR_VANISHING = {
    "perfect": Level(
        strategies.perfect, N_("Strongest"), N_("Makes no mistakes, but X can force a win.")
    )
}


def levels_for(board: Board) -> dict[str, Level]:
    if board.rules == STANDARD and board.shape == PLAIN:
        return LEVELS
    levels = {name: LEVELS[name] for name in LEVELS if name != "classic"}
    if board.rules == STANDARD:
        return levels | NOT_UNBEATABLE | (FOR_FIVE_IN_A_ROW if board.shape.k >= 5 else {})
    if board.rules == "ultimate":
        return levels | NOT_UNBEATABLE | FOR_ULTIMATE
    if board.rules == "vanishing":
        return levels | FOR_OTHER_RULES | FOR_VANISHING
    if board.rules in RULES and RULES[board.rules].is_fair:
        return levels | FOR_OTHER_RULES
    return levels | FOR_OTHER_RULES | NOT_UNBEATABLE


def level(name: str, board: Board) -> Level:
    """The level of that name, as it plays this game."""
    require_level(name, board)
    return levels_for(board)[name]


def require_level(name: str, board: Board) -> None:
    if not isinstance(name, str) or name not in LEVELS:
        raise ValueError(f"there is no level {name!r}: choose from {', '.join(LEVELS)}")
    if name not in levels_for(board):
        raise ValueError(
            f"{name} plays only on the 3x3 board, by the standard rules: choose another level"
        )


def level_name(typed: str) -> str:
    """People also type the titles that the window shows."""
    name = typed.lower()
    return {"beginner": "random", "unbeatable": "perfect", "strongest": "perfect"}.get(name, name)
