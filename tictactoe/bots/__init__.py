"""Runs other people's programs, each in a process of its own, and referees them."""

from ..game import STANDARD, Board

LAST_PRINTED = "It last printed:"  # after which a cause goes on with lines of the program's own


class Fault(Exception):
    """A bot did something other than make a legal move."""


class Untestable(Fault):
    """We cannot run or follow this program. That is no verdict on it."""


class Diverged(Exception):
    """A game was played again, and the bot did not answer as it had before."""


def bots_can_play(start: Board) -> bool:
    return start.rules == STANDARD


def require_standard_rules(start: Board) -> None:
    if not bots_can_play(start):
        raise ValueError(f"a bot knows only the standard rules, so it cannot play {start.rules}")
