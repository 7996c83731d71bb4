"""Reads and writes lists of moves, such as "5 1 2" or "X5, O1, X2"."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..game import MAX_SIDE, PLAIN, SIDES, IllegalMove, Shape
from .text import Unreadable, quoted

LENGTH_LIMIT = 30 * MAX_SIDE * MAX_SIDE  # characters
SEPARATORS = re.compile(
    r"""
      [][(){},;/|'"→]
    | -?>             # an arrow
    | (?<=\d)-(?=\w)  # the dash in 5-1, but not the minus sign in -1
    | \s-\s
    | \.(?!\d)        # a full stop, but not a decimal point
    """,
    re.VERBOSE,
)


def with_sides(moves: Iterable[int]) -> list[str]:
    """Such as X5, O1."""
    return [f"{SIDES[turn % 2]}{square}" for turn, square in enumerate(moves)]


def read_moves(text: str, shape: Shape, played: int = 0) -> list[int]:
    """`played` is the number of moves that come before these."""
    if len(text) > LENGTH_LIMIT:
        raise Unreadable("it has more moves than any board has squares")
    if re.search(r"([\[({]\s*){3}", text):
        raise Unreadable("its brackets are nested too deeply for a list of moves")
    text = SEPARATORS.sub(" ", _without_counters(text).upper())
    words = re.sub(r"([XO])[\s:=]*(?=\d)", r" \1", text).split()  # "X: 5" is the one word X5
    if shape == PLAIN and len(words) == 1 and re.fullmatch("[1-9]{3,}", words[0]):
        words = list(words[0])
    return [_square(word, turn) for turn, word in enumerate(words, played)]


def _without_counters(text: str) -> str:
    """In "1. X5 O1 2. X2", the numbers with a dot that count up from 1 are not moves."""
    counters = re.findall(r"\b(\d+)[.)]\s*(?=[xo]|\d+\b(?![.)]))", text, re.IGNORECASE)
    if counters and counters == [str(n) for n in range(1, len(counters) + 1)]:
        return re.sub(r"\b\d+[.)](?=\s*\w)", " ", text)
    return text


def _square(word: str, turn: int) -> int:
    move = re.fullmatch(r"(?P<side>[XO]?)(?P<square>-?[0-9]{1,9})", word)
    if not move:
        raise Unreadable(f"move {turn + 1}, {quoted(word)}, is not a square such as 5 or X5")
    side = SIDES[turn % 2]
    if move["side"] not in ("", side):
        raise IllegalMove(f"move {turn + 1}, {word}: it is {side}'s turn")
    return int(move["square"])
