"""One game for a program that pipes us its moves: in English, and storing nothing."""

from __future__ import annotations

import re
import sys
from random import Random

from ..game import History, O, Shape, Taken, X
from ..notation.text import quoted
from ..play.activity import Scene
from ..play.coaching import Coach
from ..play.controller import Controller
from ..play.display import Display
from ..play.lineup import Lineup
from ..play.seats import LevelSeat
from ..play.worker import Worker
from ..squares import Names, Numbers, names_for
from ..storage.store import Store
from ..validation import BadInput
from ..variants import level_name, variant_of
from .screen import Screen, how_to_move

COMMANDS_HELP = """\
hint   a best square, and why
undo   take back your move
level  list the levels, or choose one, as in: level easy
help   show this again
quit   leave the game"""


class PipedGame(Display):
    def __init__(
        self, screen: Screen, lineup: Lineup, rng: Random | None, seconds: float | None
    ) -> None:
        self._screen, coach = screen, Coach(Worker(), seconds, self)
        self._game = Controller(lineup, coach, Store(keeps_records=False), rng)
        self._uses_numbers = not sys.stdin.isatty() and not screen.in_words
        shape = lineup.start.shape
        self._names: Names = Numbers(shape) if self._uses_numbers else names_for(shape)

    def run(self, ask_side: bool) -> None:
        game = self._game
        try:
            game.start(self._ask_side() if ask_side else game.lineup)
            if not game.history.moves:
                self._show_the_board()
            while not game.is_over:
                self._take_a_turn()
            print(game.lineup.status(game.history.board))
        finally:
            game.lineup.opponent.close()

    def show_move(self, history: History, is_by_a_person: bool) -> None:
        if not is_by_a_person:
            print(f"Computer Plays {self._names.typed(history.moves[-1])}.")
        if self._screen.in_words:
            for change in variant_of(history.board).changes(history.boards[-2], history.moves[-1]):
                print(change)
        elif self._game.is_users_turn or self._game.is_over:
            self._show_the_board()

    def show_failure(self, bot: str, cause: str) -> None:
        raise BadInput(f"{bot} cannot go on: {cause}")

    def name_of_square(self, shape: Shape, square: int) -> str:
        return self._names.typed(square)

    def _ask_side(self) -> Lineup:
        lineup = self._game.lineup
        while True:
            answer = self._screen.ask("Press 0 to play X and 1 to play O: ").lower()
            if answer in ("0", "x", "1", "o"):
                return Lineup.against(lineup.opponent, lineup.start, X if answer in "0x" else O)
            if answer == "2":
                return Lineup.of_two_people(("", ""), lineup.start)
            if seat := self._level_called(answer):
                lineup = Lineup.against(seat, lineup.start)
                print(f"Your opponent is {lineup.opponent_title}.")
            else:
                print("Type 0 or x to play X, 1 or o to play O, or 2 for two players.")

    def _take_a_turn(self) -> None:
        game, board = self._game, self._game.history.board
        if where := variant_of(board).where_to_play(board):
            print(where)
        player = board.to_move if game.lineup.opponent.is_person else "User"
        entry = self._screen.ask(f"{player} Move> ").lower()
        if entry == "hint":
            game.hint()
            print(*game.coach.add_to(Scene(board), game.lineup.players).paragraphs)
        elif entry == "undo" and game.can_undo:
            game.undo()
            self._show_the_board()
        elif entry == "undo":
            print("There is no move of yours to undo.")
        elif entry == "board" and self._screen.in_words:
            self._show_the_board()
        elif entry in ("help", "?"):
            print(f"{how_to_move(board, self._names, self._screen.in_words)}\n{COMMANDS_HELP}")
        elif entry.startswith("level"):
            self._change_level(entry)
        else:
            self._move(entry)

    def _move(self, entry: str) -> None:
        try:
            square = self._square(entry)
            self._game.history.board.play(square)  # to learn whether it is allowed
        except Taken:
            print("Illegal move.")
        except BadInput as error:
            cause = str(error)
            print(f"Illegal move. {cause[0].upper()}{cause[1:]}.")
        else:
            self._game.click(square)

    def _square(self, entry: str) -> int:
        if re.fullmatch(r"-?[0-9]{1,9}", entry):
            return int(entry)
        if square := names_for(self._names.shape).square(entry):
            return square
        cause = f"{quoted(entry)} is not a square" if entry else "nothing was typed"
        raise BadInput(f"{cause}: type one from {' to '.join(self._names.ends)}, or help")

    def _change_level(self, entry: str) -> None:
        game, seat = self._game, self._level_called(entry)
        if game.lineup.opponent.is_person:
            print("Two people are playing, so there is no level.")
        elif seat:
            game.change_opponent(seat)
            print(game.remark or f"Your opponent is {game.lineup.opponent_title}.")
        else:
            levels = ", ".join(each.title for each in variant_of(game.lineup.start).levels.values())
            print(f"Your opponent is {game.lineup.opponent_title}. The levels are {levels}.")

    def _level_called(self, typed: str) -> LevelSeat | None:
        name = level_name(typed.removeprefix("level").strip())
        return LevelSeat(name) if name in variant_of(self._game.lineup.start).levels else None

    def _show_the_board(self) -> None:
        self._screen.show(self._game.history.board, self._uses_numbers)
