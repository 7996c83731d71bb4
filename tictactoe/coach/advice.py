"""What one move does, and which move to advise."""

from __future__ import annotations

from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..game import Board, History, Side, other
from ..search import LOSS, UNKNOWN
from ..tactics import Threat, forks, safe_forks, threats_of
from ..variants import variant_of
from .analysis import Analysis


class Advice(NamedTuple):
    board: Board  # before the move
    square: int
    result: str  # what the move is proved to lead to, for the side that makes it
    blocks: list[Threat]  # the other side's threats that it stops
    threats: list[Threat]  # the threats that it makes, unless the other side wins first
    stopped_forks: list[int]  # where the other side could have forked, and now cannot
    missed_wins: list[int]  # where it could have won at once, and did not
    missed_blocks: list[int]  # where it had to block, and did not

    @property
    def side(self) -> Side:
        return self.board.to_move

    @property
    def after(self) -> Board:
        return self.board.play(self.square)


def hint(board: Board, analysis: Analysis) -> Advice:
    return study_move(board, analysis.best[0], analysis.result)


def study_move(board: Board, square: int, result: str = UNKNOWN) -> Advice:
    return _what_it_does(board, square)._replace(result=result)


@lru_cache(maxsize=1000)  # on a large board it is slow, and a review wants it for every move
def _what_it_does(board: Board, square: int) -> Advice:
    side, rival = board.to_move, other(board.to_move)
    after, game = board.play(square), variant_of(board)
    blocks = [threat for threat in threats_of(board, rival) if threat.square == square]
    threats, stopped_forks = [], []
    missed_wins = [] if after.outcome() else board.wins(side)
    if not after.outcome() and not after.wins(rival) and not missed_wins:
        if not blocks and not game.slow_threats(after, rival):
            blocks = game.slow_threats(board, rival)
        threats = threats_of(after, side)
        if not threats and not game.slow_threats(board, side):
            threats = game.slow_threats(after, side)
        if not forks(after, rival):
            stopped_forks = forks(board, rival)
    is_careless = after.wins(rival) and not blocks and not missed_wins
    missed_blocks = board.wins(rival) if is_careless else []
    return Advice(
        board, square, UNKNOWN, blocks, threats, stopped_forks, missed_wins, missed_blocks
    )


def natural_best(board: Board, analysis: Analysis, rng: Random | None = None) -> int:
    """A best move. Even when all is lost, it blocks, as a person would."""
    blocks = [] if board.wins(board.to_move) else board.wins(other(board.to_move))
    squares = blocks if blocks and analysis.result == LOSS else analysis.best
    return rng.choice(squares) if rng else squares[0]


def punishment(board: Board, analysis: Analysis) -> History:
    """How the side to move starts to win. It is the plainest way, which may not be the best."""
    side = board.to_move
    at_once = board.wins(side) or safe_forks(board)
    if at_once:
        return History.of(board, at_once[:1])
    for square in sorted({square for gap in board.gaps(side, 2) for square in gap}):
        line = threat_and_fork(board, square) if square in board.legal_moves() else None
        if line:
            return line
    return History.of(board, analysis.best[:1])


def threat_and_fork(board: Board, square: int) -> History | None:
    """If this move forces a block, and a fork can follow: those three moves."""
    after = board.play(square)
    threats = after.wins(board.to_move)
    if len(threats) != 1 or after.wins(after.to_move):
        return None
    then = safe_forks(after.play(threats[0]))
    return History.of(board, [square, threats[0], then[0]]) if then else None
