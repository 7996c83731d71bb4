"""Positions in which the side to move can win in so many moves, and where they come from."""

from __future__ import annotations

import pkgutil
from functools import cache
from random import Random
from typing import NamedTuple, Optional

from ..deadline import Stop, never
from ..game import Board, History
from ..variants import variant_of

LONGEST = 6  # moves
GAMES_SEARCHED, POSITIONS_SEARCHED = 600, 1200  # at most, for the puzzles of a solved game


class Puzzle(NamedTuple):
    moves: int  # the winner's own, in the quickest win
    played: tuple[int, ...]  # the squares that lead to its position

    @classmethod
    def read(cls, text_line: str) -> Puzzle:
        """From a line such as "3: 41 31 11"."""
        moves, _, played = text_line.partition(":")
        return cls(int(moves), tuple(map(int, played.split())))

    def __str__(self) -> str:
        return f"{self.moves}: {' '.join(map(str, self.played))}"


@cache
def puzzles_for(start: Board) -> list[Puzzle]:
    """A long game's are in a file from scripts/make_puzzles.py. A solved game finds its own."""
    name = variant_of(start).puzzle_file
    if not name:
        return _found_in_random_games(start)
    text_lines = (pkgutil.get_data(__name__, name) or b"").decode().splitlines()
    return [Puzzle.read(each) for each in text_lines if each and not each.startswith("#")]


def quickest_win(history: History, should_stop: Stop) -> Puzzle | None:
    """The puzzle that this position sets, if its side to move can win soon. Raises Stopped."""
    solver = variant_of(history.board).solver
    for moves in range(1, LONGEST + 1):
        if solver and solver.can_win(history.board, moves, should_stop):
            return Puzzle(moves, history.moves)
    return None


def is_sharp(board: Board, moves: int, should_stop: Stop) -> bool:
    """Whether only one or two moves win in time, and more than that do not. Raises Stopped."""
    solver, legal, working = variant_of(board).solver, board.legal_moves(), 0
    for square in legal:
        working += bool(solver and solver.wins_with(board, square, moves, should_stop))
        if working > 2:
            return False
    return working > 0 and len(legal) - working > 2


def _found_in_random_games(start: Board) -> list[Puzzle]:
    rng, found = Random(0), dict[object, Optional[Puzzle]]()
    for _ in range(GAMES_SEARCHED):
        history = History.of(start)
        while not history.board.outcome() and len(found) < POSITIONS_SEARCHED:
            marks = history.board.x, history.board.o
            if marks not in found:
                puzzle = quickest_win(history, never)
                is_good = puzzle and is_sharp(history.board, puzzle.moves, never)
                found[marks] = puzzle if is_good else None
            history = history.play(rng.choice(history.board.legal_moves()))
    return [puzzle for puzzle in found.values() if puzzle]
