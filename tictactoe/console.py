"""The game in a terminal."""

from __future__ import annotations

import os
import re
import shutil
import sys
import textwrap
from random import Random

from .coach.review import review
from .coach.terminal import TerminalVoice
from .game import History, O, Taken, X
from .notation.text import quoted
from .play.controller import Controller
from .play.lineup import Lineup
from .play.seats import CannotMove, LevelSeat
from .play.worker import Worker
from .squares import Names, Numbers, names_for
from .validation import BadInput
from .variants import draw, level_name, variant_of

ENTRY_LIMIT = 200  # characters
COLOURS = {X: "\x1b[1;34mX\x1b[0m", O: "\x1b[1;33mO\x1b[0m"}
OTHER_ANSWERS = "You can also answer x or o, 2 for two players, or a level's name."
COMMANDS_HELP = """\
hint   a best square, and why
undo   take back your move
level  list the levels, or choose one, as in: level easy
help   show this again
quit   leave the game"""


class Quit(Exception):
    """The user has left, or the input has ended."""


class Console:
    """Plays a game in the terminal: it reads the user's moves, and prints the boards."""

    def __init__(self, lineup: Lineup, rng: Random | None, seconds: float | None) -> None:
        self.controller = Controller(lineup, self, Worker(), rng=rng, seconds=seconds)
        self._printed: History | None = None  # the game as it was last drawn
        self.on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.uses_numbers = not sys.stdin.isatty()  # a program that pipes us moves expects them
        self.has_had_input = False
        self.has_colour = _has_colour()

    def run(self, ask_side: bool) -> None:
        try:
            lineup = self._ask_side() if ask_side else self.controller.lineup
            if self.on_terminal:
                self._say(f"{self._how_to_move()}\nType help for more.\n")
            self.controller.start(lineup)
            self._play()
            while self.on_terminal and self._wants_rematch():
                self._play()
        except Quit:
            pass
        finally:
            self.controller.close()

    def show(self) -> None:
        """Does nothing: a terminal cannot redraw, so each command prints its own result."""

    def show_move(self) -> None:
        controller = self.controller
        history = controller.history
        if not controller.lineup.seat(history.boards[-2].to_move).is_person:
            print(f"Computer Plays {self._voice().name(history.moves[-1])}.")
        if controller.is_users_turn or controller.is_over:
            self._show_board()

    def show_failure(self, error: CannotMove) -> None:
        raise BadInput(f"{self.controller.lineup.opponent_title} cannot go on: {error}")

    def _ask_side(self) -> Lineup:
        lineup = self.controller.lineup
        if self.on_terminal:
            self._say(f"Your opponent is {lineup.opponent_title}. {OTHER_ANSWERS} {self._levels()}")
        while True:
            answer = self._ask("Press 0 to play X and 1 to play O: ")
            if answer in ("0", "x"):
                return Lineup.against(lineup.opponent, lineup.start, X)
            if answer in ("1", "o"):
                return Lineup.against(lineup.opponent, lineup.start, O)
            if answer == "2":
                return Lineup.of_two_people(("", ""), lineup.start)
            seat = self._level_called(answer.removeprefix("level").strip())
            if seat:
                lineup = Lineup.against(seat, lineup.start)
                print(f"Your opponent is {lineup.opponent_title}.")
            else:
                print("Type 0 or x to play X, 1 or o to play O, or 2 for two players.")

    def _play(self) -> None:
        if self._printed is not self.controller.history:
            self._show_board()
        while not self.controller.is_over:
            self._take_turn()
        print(self.controller.lineup.status(self.controller.history.board))
        if self.on_terminal and self.controller.praise:
            self._say(self.controller.praise)

    def _take_turn(self) -> None:
        board = self.controller.history.board
        game = variant_of(board)
        if self.on_terminal and game.is_dead(board):
            print("Nobody can win any more.")
        where = game.where_to_play(board)
        if where:
            print(where)
        player = board.to_move if self.controller.lineup.opponent.is_person else "User"
        entry = self._ask(f"{player} Move> ")
        if entry == "hint":
            self._hint()
        elif entry == "undo":
            self._undo()
        elif entry in ("help", "?"):
            self._say(f"{self._how_to_move()}\n{COMMANDS_HELP}")
        elif entry.startswith("level"):
            self._change_level(entry.removeprefix("level").strip())
        else:
            self._move(entry)

    def _move(self, entry: str) -> None:
        try:
            square = self._square(entry)
            self.controller.history.board.play(square)  # to learn whether it is allowed
        except Taken:
            print("Illegal move. That square is taken." if self.on_terminal else "Illegal move.")
        except BadInput as error:
            cause = str(error)
            self._say(f"Illegal move. {cause[0].upper()}{cause[1:]}.")
        else:
            self.controller.click(square)

    def _change_level(self, name: str) -> None:
        controller, seat = self.controller, self._level_called(name)
        if controller.lineup.opponent.is_person:
            print("Two people are playing, so there is no level.")
        elif seat:
            controller.change_opponent(seat)
            self._say(
                " ".join(controller.scene().paragraphs)
                or f"Your opponent is {controller.lineup.opponent_title}."
            )
        else:
            self._say(f"Your opponent is {controller.lineup.opponent_title}. {self._levels()}")

    def _level_called(self, typed: str) -> LevelSeat | None:
        name = level_name(typed)
        return LevelSeat(name) if name in variant_of(self.controller.lineup.start).levels else None

    def _levels(self) -> str:
        levels = variant_of(self.controller.lineup.start).levels.values()
        return f"The levels are {', '.join(level.title for level in levels)}."

    def _say(self, text: str) -> None:
        """On a terminal, long lines are broken between words."""
        width = max(shutil.get_terminal_size().columns or 80, 20) - 1  # some report 0
        for text_line in text.split("\n"):
            print(textwrap.fill(text_line, width) if self.on_terminal else text_line)

    def _hint(self) -> None:
        self.controller.hint()
        advice = self.controller.coach.advice(self.controller.history.board)
        assert advice  # the console's worker has already finished
        self._say(" ".join(self._voice().hint(advice)))

    def _square(self, entry: str) -> int:
        if re.fullmatch(r"-?[0-9]{1,9}", entry):
            return int(entry)
        square = names_for(self.controller.history.board.shape).square(entry)
        if square:
            return square
        cause = f"{quoted(entry)} is not a square" if entry else "nothing was typed"
        raise BadInput(f"{cause}: type one from {' to '.join(self._names().ends)}, or help")

    def _names(self) -> Names:
        shape = self.controller.history.board.shape
        return Numbers(shape) if self.uses_numbers else names_for(shape)

    def _undo(self) -> None:
        if self.controller.can_undo:
            self.controller.undo()
            self._show_board()
        else:
            print("There is no move of yours to undo.")

    def _how_to_move(self) -> str:
        board, game = self.controller.history.board, variant_of(self.controller.lineup.start)
        aim = game.introduction.format(
            title=game.shown_title, rule=game.shown_rule, k=board.shape.k
        )
        return f"{aim} {self._names().how_to_type}"

    def _wants_rematch(self) -> bool:
        """Starts the next game, or goes back into this one, unless the user has had enough."""
        controller, lineup = self.controller, self.controller.lineup
        controller.rng = controller.rng or Random()  # so that rematches vary
        wins, draws, losses = controller.scorekeeper.score
        if lineup.opponent.is_person:
            print(f"Player 1 has {wins}, Player 2 has {losses}, drawn {draws}.")
            question = "Play again? (y, n, review, undo) "
        else:
            print(f"You {wins}, Computer {losses}, drawn {draws}.")
            question = "Play again? (y, n, swap, review, undo, or a level) "
        while True:
            answer = self._ask(question)
            if answer in ("n", "no"):
                return False
            if answer in ("y", "yes"):
                controller.start(lineup.for_rematch())
                if lineup.opponent.is_person:
                    print(f"Player {1 if controller.lineup.side == X else 2} starts, as X.")
                return True
            if answer in ("s", "swap") and not lineup.opponent.is_person:
                controller.start(lineup.swapped())
                return True
            seat = self._level_called(answer.removeprefix("level").strip())
            if seat and not lineup.opponent.is_person:
                controller.start(Lineup.against(seat, lineup.start, lineup.side))
                return True
            if answer == "undo":
                self.controller.undo()
                return True
            if answer in ("r", "review"):
                seconds, notebook = controller.coach.review_seconds, controller.coach.notebook
                for note in review(controller.history, seconds, notebook=notebook):
                    self._say(self._voice().comment(note))

    def _voice(self) -> TerminalVoice:
        shape = self.controller.history.board.shape
        return TerminalVoice(shape, self.controller.lineup.players, self.uses_numbers)

    def _show_board(self) -> None:
        self._printed = self.controller.history
        drawing = draw(self.controller.history.board, self.uses_numbers)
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
