"""Runs other people's programs, each in a process of its own, and referees them."""

from ..game import STANDARD, Board


class Fault(Exception):
    """A bot did something other than make a legal move."""


def require_standard_rules(start: Board) -> None:
    if start.rules != STANDARD:
        raise ValueError(f"a bot knows only the standard rules, so it cannot play {start.rules}")
