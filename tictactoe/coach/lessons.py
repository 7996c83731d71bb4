"""The course: three first steps, ten positions, and a game from each side.

Someone who wins when they can, blocks when they must, and knows these ten never loses.
"""

from __future__ import annotations

from typing import NamedTuple

from ..game import PLAIN, Board, History, O, Side, X
from ..search.symmetry import symmetries

CORNERS, EDGES = (1, 3, 7, 9), (2, 4, 6, 8)


class Lesson(NamedTuple):
    id: str
    title: str
    moves: tuple[int, ...]  # that lead to its position
    answers: tuple[int, ...]  # the moves that the course builds on
    question: str
    rule: str

    def turned(self, moved: dict[int, int]) -> Lesson:
        """The same lesson, with the board rotated or reflected."""
        return self._replace(
            moves=tuple(moved[square] for square in self.moves),
            answers=tuple(sorted(moved[square] for square in self.answers)),
        )

    @property
    def history(self) -> History:
        return History.of(Board(), self.moves)


class Final(NamedTuple):
    """A whole game against the unbeatable level."""

    id: str
    side: Side


FIRST_STEPS = [
    Lesson(
        "win",
        "Win",
        (1, 4, 2, 5),
        (3,),
        "You have two in a row, and so has O. Where do you play?",
        "If you can win, win. That comes before everything else.",
    ),
    Lesson(
        "block",
        "Block",
        (1, 5, 2),
        (3,),
        "X has two in a row. That is a threat. Where do you play?",
        "If you cannot win, block their threat.",
    ),
    Lesson(
        "fork",
        "Fork",
        (1, 2, 5, 9),
        (4, 7),
        "A fork is one move that makes two threats. Can you find one?",
        "A fork wins, because only one threat can be blocked.",
    ),
]
TEN = [
    Lesson(
        "open",
        "Going first",
        (),
        (5,),
        "The board is empty. Where do you start?",
        "Going first, take the centre.",
    ),
    Lesson(
        "they took a side",
        "O takes a side",
        (5, 2),
        CORNERS,
        "You have the centre, and O has taken a side. Where do you play?",
        "If they answer your centre with a side, take a corner.",
    ),
    Lesson(
        "they took a corner",
        "O takes a corner",
        (5, 1),
        (3, 7),
        "You have the centre, and O has taken a corner. Where do you play?",
        "If they answer your centre with a corner, take a corner on the same edge as theirs.",
    ),
    Lesson(
        "centre",
        "Against the centre",
        (5,),
        CORNERS,
        "X has opened in the centre. Where do you play?",
        "Against the centre, take a corner.",
    ),
    Lesson(
        "corner",
        "Against a corner",
        (1,),
        (5,),
        "X has opened in a corner. Where do you play?",
        "Against a corner, take the centre.",
    ),
    Lesson(
        "side",
        "Against a side",
        (2,),
        (5,),
        "X has opened on a side. Where do you play?",
        "Against a side, take the centre.",
    ),
    Lesson(
        "opposite corners",
        "Opposite corners",
        (1, 5, 9),
        EDGES,
        "X has two opposite corners. Where do you play?",
        "Against opposite corners, take a side.",
    ),
    Lesson(
        "diagonal",
        "A full diagonal",
        (5, 9, 1),
        (3, 7),
        "X has the centre, and the corner opposite yours. Where do you play?",
        "Against the centre and the far corner, take another corner.",
    ),
    Lesson(
        "two sides",
        "Two sides",
        (2, 5, 4),
        (1,),
        "X has two sides next to each other. Where do you play?",
        "Against two sides next to each other, take the corner between them.",
    ),
    Lesson(
        "corner and side",
        "A corner and a side",
        (1, 5, 6),
        (3,),
        "X has a corner, and a side far from it. Where do you play?",
        "Against a corner and a far side, take the corner between them.",
    ),
]
FINALS = [Final("game as X", X), Final("game as O", O)]


def lesson_for(board: Board) -> Lesson | None:
    """The one of the ten that is about this position, turned to match it."""
    for lesson in TEN:
        for moved in symmetries(PLAIN):
            if lesson.turned(moved).history.board == board:
                return lesson.turned(moved)
    return None
