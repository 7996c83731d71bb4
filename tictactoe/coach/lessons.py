"""The course: three first steps, ten positions, and a game from each side.

Someone who wins when they can, blocks when they must, and knows these ten never loses.
"""

from __future__ import annotations

from typing import NamedTuple, Union

from ..game import CORNERS, EDGES, PLAIN, Board, History, O, Side, X
from ..language import N_
from ..search.symmetry import symmetries


class Lesson(NamedTuple):
    id: str
    title: str
    moves: tuple[int, ...]  # the moves that lead to its position
    answers: tuple[int, ...]  # the moves that the course builds on
    question: str
    rule: str
    in_brief: str = ""  # its answer, for the page of all ten
    reason: str = ""  # what that answer prepares or prevents
    missed: str = ""  # what a first step says after a wrong answer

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


Step = Union[Lesson, Final]
MOTTO = N_("Win if you can. Block if you must. At other times, use these rules.")
FIRST_STEPS = [
    Lesson(
        "win",
        N_("Win"),
        (1, 4, 2, 5),
        (3,),
        N_("You have two in a row, and so has O. Where do you play?"),
        N_("If you can win, win. That comes before everything else."),
        missed=N_("{squares} would have made three in a row."),
    ),
    Lesson(
        "block",
        N_("Block"),
        (1, 5, 2),
        (3,),
        N_("X has two in a row. That is a threat. Where do you play?"),
        N_("If you cannot win, block their threat."),
        missed=N_("{squares} would have stopped X from making three in a row."),
    ),
    Lesson(
        "fork",
        N_("Two threats at once"),
        (1, 2, 5, 9),
        (4, 7),
        N_("Can you make two threats with one move?"),
        N_("O can block only one threat. You win with the other. This trick is called a fork."),
        missed=N_("{squares} would have made two threats at once."),
    ),
]
TEN = [
    Lesson(
        "open",
        N_("Going first"),
        (),
        (5,),
        N_("The board is empty. Where do you start?"),
        N_("Going first, take the centre."),
        N_("Take the centre"),
        N_("The centre gives four ways to win. Other squares give fewer."),
    ),
    Lesson(
        "they took a side",
        N_("O takes a side"),
        (5, 2),
        CORNERS,
        N_("O is between two corners. That square is called a side. Where do you play?"),
        N_("You have the centre, and they have a side. Take a corner."),
        N_("Take a corner"),
        N_("O has to block, and then you can make two threats at once."),
    ),
    Lesson(
        "they took a corner",
        N_("O takes a corner"),
        (5, 1),
        (3, 7),
        N_("You have the centre, and O has taken a corner. Where do you play?"),
        N_("You have the centre, and they have a corner. Take a corner near theirs."),
        N_("Take a near corner"),
        N_("That starts a run of blocks on both sides, so O never has time for two threats."),
    ),
    Lesson(
        "centre",
        N_("Against the centre"),
        (5,),
        CORNERS,
        N_("X has opened in the centre. Where do you play?"),
        N_("Against the centre, take a corner."),
        N_("Take a corner"),
        N_("After a side, X could force two threats at once. A corner prevents that."),
    ),
    Lesson(
        "corner",
        N_("Against a corner"),
        (1,),
        (5,),
        N_("X has opened in a corner. Where do you play?"),
        N_("Against a corner, take the centre."),
        N_("Take the centre"),
        N_("After any other move, X could force two threats at once."),
    ),
    Lesson(
        "side",
        N_("Against a side"),
        (2,),
        (5,),
        N_("X has opened on a side. Where do you play?"),
        N_("Against a side, take the centre."),
        N_("Take the centre"),
        N_("The centre blocks four lines, so X cannot force two threats at once."),
    ),
    Lesson(
        "opposite corners",
        N_("Opposite corners"),
        (1, 5, 9),
        EDGES,
        N_("X has two opposite corners. Where do you play?"),
        N_("Against opposite corners, take a side."),
        N_("Take a side"),
        N_("After a corner, X would block in the last corner, and so make two threats at once."),
    ),
    Lesson(
        "diagonal",
        N_("A full diagonal"),
        (5, 9, 1),
        (3, 7),
        N_("X has the centre, and the corner opposite yours. Where do you play?"),
        N_("When X has the centre and the corner opposite yours, take a corner."),
        N_("Take a corner"),
        N_("After a side, X could make two threats at once. A corner prevents that."),
    ),
    Lesson(
        "two sides",
        N_("Two sides"),
        (2, 5, 4),
        (1,),
        N_("X has two sides next to each other. Where do you play?"),
        N_("Against two sides next to each other, take the corner between them."),
        N_("Take the corner between"),
        N_("In that corner, X would have made two threats at once."),
    ),
    Lesson(
        "corner and side",
        N_("A corner and a side"),
        (1, 5, 6),
        (3,),
        N_("X has a corner, and a side far from it. Where do you play?"),
        N_("Against a corner and a side, take the corner closest to both."),
        N_("Take the corner between"),
        N_("In that corner, X would have made two threats at once."),
    ),
]
FINALS = [Final("game as X", X), Final("game as O", O)]
STEPS: list[Step] = [*FIRST_STEPS, *TEN, *FINALS]


def lesson_for(board: Board) -> Lesson | None:
    """The lesson in TEN that is about this position, rotated or reflected to match it."""
    for lesson in TEN:
        for moved in symmetries(PLAIN):
            if lesson.turned(moved).history.board == board:
                return lesson.turned(moved)
    return None
