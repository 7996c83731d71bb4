"""All that has been learnt about one mode of a console game."""

from __future__ import annotations

from typing import NamedTuple

from ....game import Side
from ..terminal import Screen
from .board_reader import BoardReader
from .notations import Entry, Notation


class GameProfile(NamedTuple):
    answers: tuple[str, ...]  # to its opening questions
    start: Screen  # after those answers
    notation: Notation
    keys: dict[int, tuple[str, ...]]  # by square, as the board is printed
    reader: BoardReader
    computer: Side | None  # X if its computer moves first, whatever it draws. None for two people
    opening: int | None  # the computer's first move, if it has made one
    unshown: Side | None  # of two people, the one after whose moves it draws no board
    misses: int  # how many first moves did not land where they should

    def entry(self, square: int) -> Entry:
        return self.notation.entry(self.keys[square])

    def describe(self) -> str:
        answers = ", ".join(f'"{answer}"' for answer in self.answers)
        opening = f"after the answers {answers}" if answers else "with no questions first"
        if not self.reader.template:
            return f"It was played as a console game, {opening}, but we found no board in it."
        players = "It is for two players."
        if self.computer:
            players = f"Its computer draws its marks as {self.reader.mark(self.computer)}."
        return (
            f"It was played as a console game, {opening}. {players} A move is typed as "
            f'{self.notation.name}, and the top left is "{" then ".join(self.entry(1))}".'
        )
