"""Makes the puzzles of Ultimate and of 15×15, from games between the levels.

The games are seeded, and the proofs are limited by work and not by the clock, so the files come
out the same on any machine. Name "ultimate" or "15x15" to make only that one.
"""

from __future__ import annotations

import sys
from collections import Counter
from contextlib import suppress
from random import Random

from environment import ROOT

sys.path.insert(0, str(ROOT))

from tictactoe import Computer, new_board
from tictactoe.deadline import Stopped, after_work
from tictactoe.game import Board, History, Shape
from tictactoe.puzzles import Puzzle, is_sharp, quickest_win
from tictactoe.variants import variant_of

GAMES = {"ultimate": new_board("ultimate"), "15x15": Board(Shape(15, 15, 5))}
WANTED = {1: 40, 2: 70, 3: 80, 4: 70, 5: 45}  # of each length. Longer ones count as five
MOST_WORK = 12_000  # positions for a proof, which also keeps the window's verdicts quick
LAST_MOVES, MOST_FROM_A_GAME = 14, 2
HEADING = '# Made by scripts/make_puzzles.py. "3: 41 31" is a win in three, after those squares.'


def game_between_levels(start: Board, rng: Random) -> History:
    history, levels = History.of(start), rng.choices(["easy", "medium", "medium", "hard"], k=2)
    while not history.board.outcome():
        side = len(history.moves) % 2
        history = history.play(Computer(side, levels[side], rng=rng).play(history.board))
    return history


def puzzles_in(game: History, have: Counter[int]) -> list[Puzzle]:
    """The longest that are still wanted. It works back until a win is out of sight."""
    found, misses = [], 0
    for turn in range(len(game.moves) - 1, max(len(game.moves) - LAST_MOVES, 0), -1):
        puzzle = None
        with suppress(Stopped):
            puzzle = quickest_win(game.until(turn), after_work(MOST_WORK))
        found += [puzzle] if puzzle else []
        misses = 0 if puzzle else misses + 1
        if misses == 2:
            break
    chosen: dict[int, Puzzle] = {}
    for puzzle in sorted(found, reverse=True):
        length, board = min(puzzle.moves, 5), game.boards[len(puzzle.played)]
        if (
            len(chosen) < MOST_FROM_A_GAME
            and have[length] < WANTED[length]
            and length not in chosen
        ):
            with suppress(Stopped):
                if is_sharp(board, puzzle.moves, after_work(MOST_WORK)):
                    chosen[length] = puzzle
    return list(chosen.values())


def make(start: Board) -> None:
    rng, puzzles, have = Random(2026), [], Counter[int]()
    while len(puzzles) < sum(WANTED.values()):
        for puzzle in puzzles_in(game_between_levels(start, rng), have):
            puzzles.append(puzzle)
            have[min(puzzle.moves, 5)] += 1
        print(sorted(have.items()), flush=True)
    path = ROOT / "tictactoe" / "puzzles" / variant_of(start).puzzle_file
    path.write_bytes("\n".join([HEADING, *map(str, sorted(puzzles)), ""]).encode())


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        make(GAMES[name])
