"""Prints sentences and boards, and reads what is typed."""

from __future__ import annotations

import os
import shutil
import sys
import textwrap

from ..coach.words import joined
from ..game import EMPTY, PLAIN, SIDES, Board, O, X
from ..language import N_
from ..language import gettext as _
from ..notation.text import quoted
from ..squares import Names, Numbers, names_for
from ..variants import draw, variant_of

ENTRY_LIMIT = 200  # characters
COLOURS = {X: "\x1b[1;34mX\x1b[0m", O: "\x1b[1;33mO\x1b[0m"}
ROWS = N_("Top row: {marks}."), N_("Middle row: {marks}."), N_("Bottom row: {marks}.")


class Quit(Exception):
    """The user has left, or the input has ended."""


class Screen:
    def __init__(self, in_words: bool) -> None:
        """With `in_words`, every board is said, and none is drawn."""
        self.in_words, self.has_had_input = in_words, False
        self.is_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self._has_colour = _has_colour()

    def say(self, text: str) -> None:
        """On a terminal, long lines are broken between words. A screen reader needs them whole."""
        width = max(shutil.get_terminal_size().columns or 80, 20) - 1  # some report 0
        for text_line in text.split("\n"):
            is_wrapped = self.is_a_terminal and not self.in_words
            print(textwrap.fill(text_line, width) if is_wrapped else text_line)

    def show(self, board: Board, numbers: bool = False) -> None:
        if self.in_words:
            self.say(in_words(board))
            return
        drawing = draw(board, numbers)
        if self._has_colour:
            drawing = "".join(COLOURS.get(char, char) for char in drawing)
        print(drawing, end="\n\n")

    def ask(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        typed = _read_line()
        self.has_had_input = True
        entry = typed.lstrip("\ufeff").strip()
        if not typed or not self.is_a_terminal:
            print(entry if entry.isprintable() else quoted(entry))  # as a terminal would echo it
        if not typed or entry.lower() in ("quit", "exit", "q"):
            raise Quit
        return entry


def in_words(board: Board) -> str:
    """Row by row on 3×3, and elsewhere each side's marks by name."""
    said = []
    if isinstance(names_for(board.shape), Numbers):
        for row, sentence in enumerate(ROWS):
            marks = [board.mark(PLAIN.square(row, column)) for column in range(PLAIN.columns)]
            marks = [_("empty") if mark == EMPTY else mark for mark in marks]
            said.append(_(sentence).format(marks=", ".join(marks)))
    else:
        for side in SIDES:
            by_column = sorted(
                board.marks(side), key=lambda each: (board.shape.place(each)[1], -each)
            )
            squares = ", ".join(map(names_for(board.shape).typed, by_column))
            sentence = _("{side} has {squares}.") if squares else _("{side} has no marks.")
            said.append(sentence.format(side=side, squares=squares))
    return "\n".join([*said, *variant_of(board).details(board)])


def how_to_move(board: Board, names: Names, is_in_words: bool) -> str:
    game = variant_of(board)
    aim = _(game.introduction).format(title=game.shown_title, rule=game.shown_rule, k=board.shape.k)
    if is_in_words and isinstance(names, Numbers):
        return joined([aim, _("The squares are 1 to 9, row by row from the top left.")])
    return joined([aim, names.how_to_type])


def _read_line() -> str:
    """One line of input, cut short if it is absurdly long. It is empty when the input ends."""
    typed = rest = sys.stdin.readline(ENTRY_LIMIT)
    while len(rest) == ENTRY_LIMIT and not rest.endswith("\n"):
        typed = typed[:40] + "..."
        rest = sys.stdin.readline(ENTRY_LIMIT)
    return typed


def _has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console would print the codes themselves.
    return sys.platform != "win32" or "WT_SESSION" in os.environ
