"""The game in a terminal."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import replace
from random import Random

from .coach import words
from .coach.advice import hint
from .coach.review import review
from .coach.ultimate import where_to_play
from .controller import Controller
from .deadline import never, within
from .game import STANDARD, IllegalMove, O, Taken, X
from .lineup import Lineup
from .notation.drawing import draw
from .notation.squares import goes_by_number, name_range, named_square
from .notation.text import Unreadable, quoted
from .variants import RULES

ENTRY_LIMIT = 200  # characters
COLOURS = {X: "\x1b[1;34mX\x1b[0m", O: "\x1b[1;33mO\x1b[0m"}
SQUARE_MAP = "1|2|3\n-----\n4|5|6\n-----\n7|8|9"
COMMANDS_HELP = """\
hint   a best square, and why
undo   take back your move
help   show this again
quit   leave the game"""


class Quit(Exception):
    """The user has left, or the input has ended."""


class Console:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.uses_numbers = not sys.stdin.isatty()  # which a program that drives us relies on
        self.has_had_input = False
        self.has_colour = _has_colour()

    def run(self, ask_side: bool) -> None:
        try:
            if ask_side:
                self.controller.new_game(self._ask_side())
            if self.on_terminal:
                print(f"{self._how_to_move()}\nType help for more.\n")
            self._play()
            while self.on_terminal and self._wants_rematch():
                self.controller.rng = self.controller.rng or Random()  # so that rematches vary
                self._play()
        except Quit:
            pass

    def _ask_side(self) -> Lineup:
        lineup = self.controller.lineup
        while True:
            answer = self._ask("Press 0 to play X and 1 to play O: ")
            if answer in ("0", "x"):
                return replace(lineup, side=X)
            if answer in ("1", "o"):
                return replace(lineup, side=O)
            if answer == "2":
                return replace(lineup, two_players=True)
            print("Type 0 or x to play X, 1 or o to play O, or 2 for two players.")

    def _play(self) -> None:
        controller = self.controller
        if controller.is_users_turn:
            self._show_board()
        while not controller.is_over:
            request = controller.request()
            if request:
                square = request.think(never)
                controller.answer(request, square)
                print(f"Computer Plays {self._voice().name(square)}.")
                self._show_board()
            else:
                self._take_turn()
        print(controller.status())

    def _take_turn(self) -> None:
        board = self.controller.history.board
        if self.on_terminal and self.controller.is_dead:
            print("Nobody can win any more.")
        if where_to_play(board):
            print(where_to_play(board))
        player = board.to_move if self.controller.lineup.two_players else "User"
        entry = self._ask(f"{player} Move> ")
        if entry == "hint":
            advice = hint(board, within(self.controller.seconds))
            print(f"Hint: {self._voice().explain(advice)}")
        elif entry == "undo":
            self._undo()
        elif entry in ("help", "?"):
            self._help()
        else:
            self._move(entry)

    def _move(self, entry: str) -> None:
        try:
            self.controller.play(self._square(entry))
        except Taken:
            print("Illegal move.")
        except (IllegalMove, Unreadable) as error:
            cause = str(error)
            print(f"Illegal move. {cause[0].upper()}{cause[1:]}.")
        else:
            if self.controller.is_users_turn or self.controller.is_over:
                self._show_board()

    def _square(self, entry: str) -> int:
        if re.fullmatch(r"-?[0-9]{1,9}", entry):
            return int(entry)
        shape = self.controller.history.board.shape
        square = None if goes_by_number(shape) else named_square(shape, entry)
        if square:
            return square
        cause = f"{quoted(entry)} is not a square" if entry else "nothing was typed"
        if goes_by_number(shape) or self.uses_numbers:
            raise Unreadable(f"{cause}: type a number from 1 to {shape.squares[-1]}, or help")
        raise Unreadable(f"{cause}: type one from {name_range(shape)}, or help")

    def _undo(self) -> None:
        if self.controller.can_undo:
            self.controller.undo()
            self._show_board()
        else:
            print("There is no move of yours to undo.")

    def _help(self) -> None:
        print(f"{self._how_to_move()}\n{COMMANDS_HELP}")

    def _how_to_move(self) -> str:
        board = self.controller.history.board
        aim = f"Get {board.shape.k} in a row."
        if board.rules != STANDARD:
            aim = f"{RULES[board.rules].title}: {RULES[board.rules].summary}"
        if goes_by_number(board.shape):
            return f"{aim} To move, type a square's number:\n\n{SQUARE_MAP}\n"
        if self.uses_numbers:
            return f"{aim} To move, type a square's number, as the board shows it."
        return f"{aim} To move, type a square's letter and number. The bottom left is a1."

    def _wants_rematch(self) -> bool:
        """Starts the next game, or goes back into this one, unless the user has had enough."""
        controller, lineup = self.controller, self.controller.lineup
        wins, draws, losses = controller.score
        if lineup.two_players:
            print(f"Player 1 has {wins}, Player 2 has {losses}, drawn {draws}.")
            question = "Play again? (y, n, review, undo) "
        else:
            print(f"You {wins}, Computer {losses}, drawn {draws}.")
            question = "Play again? (y, n, swap, review, undo) "
        while True:
            answer = self._ask(question)
            if answer in ("n", "no"):
                return False
            if answer in ("y", "yes"):
                controller.new_game(lineup.for_rematch())
                if lineup.two_players:
                    print(f"Player {1 if controller.lineup.side == X else 2} starts, as X.")
                return True
            if answer in ("s", "swap") and not lineup.two_players:
                controller.new_game(lineup.swapped())
                return True
            if answer == "undo":
                controller.undo()
                return True
            if answer in ("r", "review"):
                for note in review(controller.history):
                    print(self._voice().comment_in_a_terminal(note))

    def _voice(self) -> words.Voice:
        return words.Voice(self.controller.history.board.shape, self.uses_numbers)

    def _show_board(self) -> None:
        drawing = draw(self.controller.history.board, numbers=self.uses_numbers)
        if self.has_colour:
            drawing = "".join(COLOURS.get(char, char) for char in drawing)
        print(drawing, end="\n\n")

    def _ask(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        typed = _read_line()
        self.has_had_input = True
        entry = typed.lstrip("\ufeff").strip()
        if not typed or not self.on_terminal:
            print(entry if entry.isprintable() else quoted(entry))  # as a terminal would echo it
        if not typed or entry.lower() in ("quit", "exit", "q"):
            raise Quit
        return entry.lower()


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
