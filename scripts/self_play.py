"""Games that the package's own search plays against itself, for `train.py` to learn from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import hypot
from pathlib import Path
from random import Random
from typing import NamedTuple

from environment import ROOT

from tictactoe.deadline import after_work
from tictactoe.game import Board
from tictactoe.search.estimate import DECIDED, Ranking
from tictactoe.variants import variant_of
from tictactoe.variants.larger import GOMOKU
from tictactoe.variants.larger.patterns import OPEN_FOUR, Patterns
from tictactoe.variants.ultimate.position import Position
from tictactoe.variants.ultimate.rules import UltimateBoard, ultimate

DEPTH = 12
RANDOM_OPENING, RANDOM_RATE = 4, 0.05  # how many moves, and how often a later one is random
ASIDE_RATE = 0.5  # how often a move that is not played is studied too
HINDSIGHT = 0.6  # the share of a position's worth that comes from how the game went on
PROVED_RATE = 0.25  # the search sees proved positions for itself, so only this share is kept
CLEAR_LEAD = 1000  # in five in a row, the score that is worth about 0.7

# Some numbers that describe a position, and its worth to the side to move: -1 lost, to 1 won.
Sample = tuple[list[int], float]


class Game(NamedTuple):
    start: Board
    weights: Path
    per_round: int  # games
    work: int  # for each move. Many quick games teach more than a few good ones
    candidates: int  # a random move is one of this many best
    worth_of_score: Callable[[float], float]
    describe: Callable[[Board], list[int]]  # empty for a position that is never estimated


def grids_and_where_sent(board: Board) -> list[int]:
    (grids, _sums), sent_to = Position.of(ultimate(board)).me, ultimate(board).sent_to
    return [*grids, sent_to - 1] if sent_to else []


def counts_of_codes(board: Board) -> list[int]:
    """How many squares have each code, for the side to move and then for the other."""
    position = Patterns.of(board)
    sides = position.mine, position.theirs
    if max(map(max, sides)) >= OPEN_FOUR:
        return []
    return [codes.count(code) for codes in sides for code in range(1, OPEN_FOUR)]


GAMES = {
    "ultimate": Game(
        UltimateBoard(),
        ROOT / "tictactoe/variants/ultimate/weights.bin",
        per_round=5000,
        work=32,
        candidates=81,
        worth_of_score=lambda score: score,
        describe=grids_and_where_sent,
    ),
    "15x15": Game(
        Board(GOMOKU),
        ROOT / "tictactoe/variants/larger/weights.bin",
        per_round=2000,
        work=60,
        candidates=12,
        worth_of_score=lambda score: score / hypot(score, CLEAR_LEAD),
        describe=counts_of_codes,
    ),
}


class SelfPlay:
    def __init__(self, game: Game, seed: int) -> None:
        self._game, self._rng = game, Random(seed)
        self._new_tree = partial(variant_of(game.start).estimator.new_tree, known={})
        self.samples: list[Sample] = []

    def worth_of(self, board: Board, play_on: bool) -> float:
        """To the side to move. With `play_on`, the rest of the game is played, and counts too."""
        if board.outcome():
            return 0 if board.outcome() == "draw" else -1
        game, rng = self._game, self._rng
        ranking = Ranking(self._new_tree, board, after_work(game.work))
        ((best, score),) = ranking.look_until(DEPTH).items()
        is_proved = abs(score) > DECIDED
        worth = score / abs(score) if is_proved else game.worth_of_score(score)
        if play_on:
            candidates = ranking.order[: game.candidates]
            if rng.random() < ASIDE_RATE:
                self.worth_of(board.play(rng.choice(candidates)), play_on=False)
            is_random = len(board.x | board.o) < RANDOM_OPENING or rng.random() < RANDOM_RATE
            later = -self.worth_of(board.play(rng.choice(candidates) if is_random else best), True)
            if not is_random and not is_proved:
                worth += HINDSIGHT * (later - worth)
        if (not is_proved or rng.random() < PROVED_RATE) and (numbers := game.describe(board)):
            self.samples.append((numbers, worth))
        return worth


def play_game(name: str, seed: int) -> list[Sample]:
    self_play = SelfPlay(GAMES[name], seed)
    self_play.worth_of(GAMES[name].start, play_on=True)
    return self_play.samples
