"""Works out how to play one mode of a console game, from its first moves.

A way to play is accepted when most first moves each put one mark on a square of their own. It need
not be all of them, since a square that a game gets wrong is a bug to report. Counting from 0 in
place of 1 still matches six squares, so the way that matches most is taken.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ....game import CENTRE, PLAIN, O, Side, X
from ....search.symmetry import symmetries
from ..terminal import Screen
from .board_reader import BoardReader, squares_with
from .notations import Entry, Notation
from .profile import GameProfile
from .template import Grid, Template, may_be_a_mark, templates_in

FIRST_TRIED = (2, 9)  # if these entries lead to the same screen, the notation is wrong
ENOUGH_SQUARES = 6
MOST_FITS = 3

Typist = Callable[[Screen, Entry], Screen]  # types an entry at a screen


class Fit(NamedTuple):
    """A way to read the boards after each first move."""

    template: Template
    mark: str  # ours
    moved: dict[int, int]  # the square on which each of the notation's entries lands
    boards: dict[int, Grid]  # after each entry that landed there


class Rival(NamedTuple):
    """Who answers our first move."""

    mark: str
    computer: Side | None = None
    opening: int | None = None
    unshown: Side | None = None


class Trial:
    """Tries one notation at one prompt."""

    def __init__(
        self, screen: Screen, notation: Notation, type_in: Typist, in_pairs: bool = False
    ) -> None:
        """`in_pairs` also types a reply to each move, for a game that draws only after those."""
        self._screen, self._notation, self._type_in = screen, notation, type_in
        self._in_pairs = in_pairs
        self.after: dict[int, Screen] = {}  # each of the notation's entries that was tried
        self.has_drawn_marks = False  # so the prompt does ask for a move

    def profile(self, answers: tuple[str, ...]) -> GameProfile | None:
        fits = self._best_fits()
        boards = [grid for each in fits for grid in each.boards.values()]
        for fit in fits:
            self.has_drawn_marks = True
            if self._in_pairs:
                rival = self._typed_reply(fit)
            else:
                rival = self._computer(fit) or self._second_player(fit)
            if rival and not rival.computer and not self._in_pairs:
                has_begun = any(squares_with(rival.mark, grid) for grid in boards)
                rival = None if has_begun else rival  # since one of our answers was a move
            if rival:
                marks = (rival.mark, fit.mark) if rival.computer == X else (fit.mark, rival.mark)
                keys = {fit.moved[n]: keys for n, keys in enumerate(self._notation.keys, 1)}
                misses = len(PLAIN.squares) - len(fit.boards) - bool(rival.opening)
                reader = BoardReader(fit.template, *marks)
                start, notation = self._screen, self._notation
                return GameProfile(answers, start, notation, keys, reader, *rival[1:], misses)
        return None

    @property
    def has_only_broken(self) -> bool:
        """Whether every entry that was tried made the program crash or hang."""
        return all(screen.has_broken for screen in self.after.values())

    def _type(self, screen: Screen, number: int) -> Screen:
        return self._type_in(screen, self._notation.entries[number - 1])

    def _try(self, number: int) -> str:
        if number not in self.after:
            screen = self._type(self._screen, number)
            self.after[number] = self._type(screen, _reply(number)) if self._in_pairs else screen
        return self.after[number].text

    def _best_fits(self) -> list[Fit]:
        """Those that explain the most first moves, if that is enough of them."""
        if len({self._try(number) for number in FIRST_TRIED}) == 1:
            return []
        suggested = dict.fromkeys(templates_in([self._try(number) for number in PLAIN.squares]))
        fits = [self._fit(template, mark) for template, mark in suggested]
        most = max((len(fit.boards) for fit in fits), default=0)
        if most < (ENOUGH_SQUARES if self._notation.is_numeric else len(PLAIN.squares) - 1):
            return []
        return [fit for fit in fits if len(fit.boards) == most][:MOST_FITS]

    def _fit(self, template: Template, mark: str) -> Fit:
        boards = {}
        for number in PLAIN.squares:
            grids = template.grids(self._try(number), (mark,))
            for grid in [each for each in grids if squares_with(mark, each)][-1:]:
                boards[number] = grid
        fits = []
        for moved in symmetries(PLAIN):
            landed = {
                n: grid for n, grid in boards.items() if squares_with(mark, grid) == {moved[n]}
            }
            fits.append(Fit(template, mark, moved, landed))
        return max(fits, key=lambda fit: len(fit.boards))

    def _computer(self, fit: Fit) -> Rival | None:
        """If another mark appears in answer to ours."""
        boards = list(fit.boards.values())
        cells = [cell for grid in boards for cell in grid]
        # What shares a square with our own mark is only a label, such as a row's letter.
        labels = {sign for cell in cells if fit.mark in cell for sign in cell}
        for mark in _possible_marks([cell - labels for cell in cells]):
            held = [squares_with(mark, grid) for grid in boards]
            before = fit.template.grids(self._screen.text, (mark,))
            had = squares_with(mark, before[-1] if before else [])
            # A digit that is missing even once is only a square's label.
            needed = len(boards) if mark.isdecimal() else len(boards) - 2
            sizes = Counter(map(len, held))
            if sizes[1] >= needed and not had:
                return Rival(mark, O)
            if sizes[2] >= needed and len(had) < 2:
                ((opening, _),) = Counter(s for each in (had, *held) for s in each).most_common(1)
                return Rival(mark, X, opening)
        return None

    def _second_player(self, fit: Fit) -> Rival | None:
        """If two people take turns."""
        first, *others = sorted(fit.boards, key=lambda number: fit.moved[number] != CENTRE)
        drawn: Counter[tuple[str, Side | None]] = Counter()
        for number in others[:3]:
            after = self._type(self.after[first], number)
            unshown: Side | None = None
            if not fit.template.grids(after.text, (fit.mark,)):
                after, unshown = self._type(after, others[-1]), O
            cell, earlier = fit.moved[number] - 1, fit.boards[first]
            for grid in fit.template.grids(after.text, (fit.mark,))[-3:]:
                if fit.mark in grid[fit.moved[first] - 1]:
                    marks = _possible_marks([grid[cell] - earlier[cell]])
                    drawn.update((mark, unshown) for mark in marks)
        if not drawn or max(drawn.values()) < 2:
            return None
        (((mark, unshown), _),) = drawn.most_common(1)
        if mark == fit.mark and "1" in self._screen.typed:
            return None  # we may have told it that there is only one player
        if mark == fit.mark:  # the turn never passes, which the checks will find
            mark = "o" if mark == "x" else "x"
        return Rival(mark, unshown=unshown)

    def _typed_reply(self, fit: Fit) -> Rival | None:
        """If each reply that we typed has drawn another mark, on its own square."""
        replies = {number: fit.moved[_reply(number)] for number in fit.boards}
        for mark in _possible_marks([fit.boards[n][square - 1] for n, square in replies.items()]):
            if all(squares_with(mark, fit.boards[n]) == {replies[n]} for n in replies):
                return Rival(mark, unshown=X) if self._follows_another_reply(fit, mark) else None
        return None

    def _follows_another_reply(self, fit: Fit, mark: str) -> bool:
        """A pause may have swallowed our reply, and a computer have chosen the same square."""
        first = next(number for number in fit.boards if number != 8)
        after = self._type(self._type(self._screen, first), 8)
        grids = fit.template.grids(after.text, (fit.mark, mark))
        return bool(grids) and squares_with(mark, grids[-1]) == {fit.moved[8]}


def _reply(number: int) -> int:
    return 1 if number == CENTRE else CENTRE


def _possible_marks(cells: list[set[str]]) -> list[str]:
    """With X and O first."""
    marks = {sign for cell in cells for sign in cell if may_be_a_mark(sign)}
    return sorted(marks, key=lambda mark: (mark not in "xo", mark))
