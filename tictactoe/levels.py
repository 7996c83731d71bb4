"""The levels that each game offers: a name, a strategy, and what the user is told about it."""

from __future__ import annotations

from typing import NamedTuple

from . import strategies
from .game import PLAIN, STANDARD, Board
from .strategies import Strategy, looking_ahead, mixed, sensible, whimsical
from .variants import RULES


class Level(NamedTuple):
    strategy: Strategy
    title: str
    summary: str


LEVELS = {
    "random": Level(strategies.anywhere, "Beginner", "Takes any empty square."),
    "easy": Level(strategies.easy, "Easy", "Takes a win, but often forgets to block."),
    "medium": Level(strategies.medium, "Medium", "Wins and blocks, but falls for a fork."),
    "hard": Level(strategies.hard, "Hard", "Sees forks coming, but can be outplanned."),
    "classic": Level(strategies.classic, "Classic", "Never loses, by rules that you can learn."),
    "perfect": Level(strategies.perfect, "Unbeatable", "Never loses, and sets every trap it can."),
}
# These take the place of their namesakes in other games.
FOR_LARGE_BOARDS = {
    "perfect": Level(strategies.strongest, "Strongest", "Looks as far ahead as its time allows.")
}
# In a long game the plain levels are so far apart that each would always beat the one below.
FOR_FIVE_IN_A_ROW = {
    "medium": Level(
        mixed(strategies.easy, strategies.medium, 0.4), "Medium", "Blocks when it notices."
    ),
    "hard": Level(
        mixed(strategies.easy, strategies.hard, 0.6), "Hard", "Sees most threats coming."
    ),
}
FOR_OTHER_RULES = {
    "easy": Level(looking_ahead(1), "Easy", "Thinks only of the move that it is making."),
    "medium": Level(looking_ahead(3), "Medium", "Looks three moves ahead."),
    "hard": Level(looking_ahead(5), "Hard", "Looks five moves ahead."),
}
FOR_ULTIMATE = {
    "easy": Level(mixed(whimsical, sensible, 0.18), "Easy", "Plays mostly by whim."),
    "medium": Level(
        mixed(whimsical, sensible, 0.5), "Medium", "Often thinks about where it sends you."
    ),
    "hard": Level(mixed(whimsical, sensible, 0.9), "Hard", "Weighs its move and your reply."),
}
FOR_UNFAIR_RULES = {
    "perfect": Level(strategies.perfect, "Strongest", "Makes no mistakes, but X can force a win.")
}


def levels_for(board: Board) -> dict[str, Level]:
    if board.rules == STANDARD and board.shape == PLAIN:
        return LEVELS
    levels = {name: LEVELS[name] for name in LEVELS if name != "classic"}
    if board.rules == STANDARD:
        return levels | FOR_LARGE_BOARDS | (FOR_FIVE_IN_A_ROW if board.shape.k >= 5 else {})
    if board.rules == "ultimate":
        return levels | FOR_LARGE_BOARDS | FOR_ULTIMATE
    if board.rules in RULES and RULES[board.rules].is_fair:
        return levels | FOR_OTHER_RULES
    return levels | FOR_OTHER_RULES | FOR_UNFAIR_RULES


def level(name: str, board: Board) -> Level:
    """The level of that name, as it plays this game."""
    if not isinstance(name, str) or name not in LEVELS:
        raise ValueError(f"there is no level {name!r}: choose from {', '.join(LEVELS)}")
    if name not in levels_for(board):
        raise ValueError(
            f"{name} plays only on the 3x3 board, by the standard rules: choose another level"
        )
    return levels_for(board)[name]


def level_name(typed: str) -> str:
    """People also type the titles that the window shows."""
    name = typed.lower()
    return {"beginner": "random", "unbeatable": "perfect", "strongest": "perfect"}.get(name, name)
