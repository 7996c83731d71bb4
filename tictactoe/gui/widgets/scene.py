"""What the board is to show."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ...coach.threats import Threat
from ...game import Board, Side
from ...search.value import Value


@dataclass(frozen=True)
class Scene:
    board: Board = Board()
    last: int | None = None  # the square that was just played
    playable: bool = False
    # The rest is the coach's.
    advised: Sequence[int] = ()
    advice: str = ""  # the word on each advised square
    named: Collection[int] = ()  # the squares that it speaks of
    threats: Sequence[Threat] = ()
    future: dict[int, Side] = field(default_factory=dict)  # marks that would come
    outcomes: dict[int, Value] = field(default_factory=dict)
