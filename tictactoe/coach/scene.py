"""All that there is to show at one moment: a board, what is drawn on it, and what is said."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..game import Board, History
from ..search import Value
from ..tactics import Threat


class Scene(NamedTuple):
    board: Board = Board()
    last: int | None = None  # the square that was just played
    playable: bool = False  # the user is to move
    heading: str = ""
    paragraphs: Sequence[str] = ()
    # The coach draws the rest.
    is_blamed: bool = False  # the last move went wrong
    advised: Sequence[int] = ()
    advice: str = ""  # the word on each advised square
    threats: Sequence[Threat] = ()
    imagined: Sequence[int] = ()  # the board's latest marks, in order, if they only could be played
    outcomes: dict[int, Value] = {}
    shaded: Sequence[int] = ()  # the best squares, in order

    @classmethod
    def after(cls, history: History, heading: str = "", *paragraphs: str) -> Scene:
        last = history.moves[-1] if history.moves else None
        return cls(history.board, last, heading=heading, paragraphs=paragraphs)
