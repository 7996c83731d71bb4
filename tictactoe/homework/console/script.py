"""How to play one mode of a console game, and how that is worked out from its first moves.

A way to play is accepted when most first moves each put one mark on a square of their own. It need
not be all of them, since a square that a game gets wrong is a bug to report. Counting from 0 in
place of 1 still matches six squares, so the way that matches most is taken.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ...game import CENTRE, PLAIN, O, Side, X
from ...notation.grids import Layout, layouts_for
from ...search.symmetry import symmetries
from .entries import Entry, Notation
from .reading import Grid, Reading, grids, possible_marks, squares_with
from .typist import Screen

FIRST_TRIED = (2, 9)  # if neither of these entries draws a mark, the notation is wrong
ENOUGH_SQUARES = 6
MOST_LAYOUTS = 6

Typist = Callable[[Screen, Entry], Screen]


class Script(NamedTuple):
    seed: int
    answers: tuple[str, ...]  # to its opening questions
    notation: Notation
    keys: dict[int, tuple[str, ...]]  # by square, as the board is printed
    reading: Reading
    computer: Side | None  # X if its computer moves first, whatever it draws. None for two people
    opening: int | None  # the computer's first move, if it has made one
    misses: int  # how many first moves did not land where they should

    def entry(self, square: int) -> Entry:
        return self.notation.entry(self.keys[square])

    def describe(self) -> str:
        answers = ", ".join(f'"{answer}"' for answer in self.answers)
        opening = f"after the answers {answers}" if answers else "with no questions first"
        players = "It is for two players."
        if self.computer:
            players = f"Its computer draws its marks as {self.reading.mark(self.computer)}."
        return (
            f"It was played as a console game, {opening}. {players} A move is typed as "
            f'{self.notation.name}, and the top left is "{" then ".join(self.entry(1))}".'
        )


class Fit(NamedTuple):
    """A way to read the boards after each first move."""

    layout: Layout
    mark: str  # ours
    moved: dict[int, int]  # the square on which each of the notation's entries lands
    boards: dict[int, Grid]  # after each entry that landed there


class Trial:
    """Tries one notation at one prompt."""

    def __init__(self, screen: Screen, notation: Notation, type_in: Typist) -> None:
        self._screen, self._notation, self._type_in = screen, notation, type_in
        self.after: dict[int, Screen] = {}  # each of the notation's entries that was tried
        self.has_drawn_marks = False  # so the prompt does ask for a move

    def script(self, seed: int, answers: tuple[str, ...]) -> Script | None:
        fits = self._best_fits()[:MOST_LAYOUTS]
        self.has_drawn_marks = bool(fits)
        while fits:
            found = self._computers_mark(fits[0]) or self._second_players_mark(fits[0])
            if found:
                break
            del fits[0]  # it reads a board with one mark, but not with two
        else:
            return None
        fit = fits[0]
        theirs, computer, opening = found
        marks = (theirs, fit.mark) if computer == X else (fit.mark, theirs)
        layouts = [each.layout for each in fits if (each.mark, each.moved) == (fit.mark, fit.moved)]
        reading = Reading(tuple(layouts), *marks)
        keys = {fit.moved[number]: keys for number, keys in enumerate(self._notation.keys, 1)}
        misses = len(PLAIN.squares) - len(fit.boards) - bool(opening)
        return Script(seed, answers, self._notation, keys, reading, computer, opening, misses)

    @property
    def has_only_broken(self) -> bool:
        """Whether every entry that was tried made the program crash or hang."""
        return all(screen.has_broken for screen in self.after.values())

    def _try(self, number: int) -> str:
        if number not in self.after:
            self.after[number] = self._type_in(self._screen, self._notation.entries[number - 1])
        return self.after[number].text

    def _best_fits(self) -> list[Fit]:
        """Those that explain the most first moves, if that is enough of them."""
        candidates = [each for number in FIRST_TRIED for each in self._new_marks(self._try(number))]
        fits = [self._fit(layout, mark) for layout, mark in dict.fromkeys(candidates)]
        most = max((len(fit.boards) for fit in fits), default=0)
        if most < (ENOUGH_SQUARES if self._notation.is_numeric else len(PLAIN.squares) - 1):
            return []
        return [fit for fit in fits if len(fit.boards) == most]

    def _new_marks(self, text: str) -> list[tuple[Layout, str]]:
        """Each sign that stands in just one cell of a board in the text, and did not before."""
        found = []
        for layout in layouts_for(text):
            before = self._board_before(layout)
            for grid in grids(text, layout)[-3:]:
                for mark in possible_marks(grid):
                    if len(squares_with(mark, grid)) == 1 and not squares_with(mark, before):
                        found.append((layout, mark))
        return found

    def _board_before(self, layout: Layout) -> Grid:
        boards = grids(self._screen.text, layout)
        return boards[-1] if boards else []

    def _fit(self, layout: Layout, mark: str) -> Fit:
        boards = {}
        for number in PLAIN.squares:
            marked = [grid for grid in grids(self._try(number), layout) if squares_with(mark, grid)]
            if marked:
                boards[number] = marked[-1]
        fits = []
        for moved in symmetries(PLAIN):
            landed = {
                n: grid for n, grid in boards.items() if squares_with(mark, grid) == {moved[n]}
            }
            fits.append(Fit(layout, mark, moved, landed))
        return max(fits, key=lambda fit: len(fit.boards))

    def _computers_mark(self, fit: Fit) -> tuple[str, Side, int | None] | None:
        """Its mark, its side and its opening, if another mark appears in answer to ours."""
        before, boards = self._board_before(fit.layout), list(fit.boards.values())
        for mark in dict.fromkeys(mark for grid in boards for mark in possible_marks(grid)):
            held = [squares_with(mark, grid) for grid in boards]
            had = squares_with(mark, before)
            # A digit that is missing even once is only a square's label.
            needed = len(boards) if mark.isdecimal() else len(boards) - 2
            sizes = Counter(map(len, held))
            if mark != fit.mark and sizes[1] >= needed and not had:
                return mark, O, None
            if mark != fit.mark and sizes[2] >= needed and len(had) < 2:
                ((opening, _),) = Counter(s for each in (had, *held) for s in each).most_common(1)
                return mark, X, opening
        return None

    def _second_players_mark(self, fit: Fit) -> tuple[str, None, None] | None:
        """The mark that a second move draws, if two people take turns."""
        first, *others = sorted(fit.boards, key=lambda number: fit.moved[number] != CENTRE)
        drawn: Counter[str] = Counter()
        for number in others[:3]:
            after = self._type_in(self.after[first], self._notation.entries[number - 1])
            cell, earlier = fit.moved[number] - 1, fit.boards[first]
            for grid in grids(after.text, fit.layout)[-3:]:
                if fit.mark in grid[fit.moved[first] - 1]:
                    drawn.update(possible_marks([grid[cell] - earlier[cell]]))
        if not drawn or max(drawn.values()) < 2:
            return None
        ((mark, _),) = drawn.most_common(1)
        if mark == fit.mark and "1" in self._screen.typed:
            return None  # we may have told it that there is only one player
        if mark == fit.mark:  # the turn never passes, which the checks will find
            mark = "o" if mark == "x" else "x"
        if any(squares_with(mark, grid) for grid in fit.boards.values()):
            return None  # so this game began before our first move
        return mark, None, None
