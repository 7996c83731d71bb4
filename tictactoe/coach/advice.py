"""What one move does."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ..game import Board, Side, other
from ..search import UNKNOWN
from ..tactics import Threat, forks, threats_of
from ..variants import variant_of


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
    missed_blocks = [] if missed_wins or after.outcome() else _missed_blocks(board, after)
    return Advice(
        board, square, UNKNOWN, blocks, threats, stopped_forks, missed_wins, missed_blocks
    )


def _missed_blocks(board: Board, after: Board) -> list[int]:
    """A threat counts only if one mark could have stopped it."""
    side, rival, slow_threats = board.to_move, after.to_move, variant_of(board).slow_threats
    if board.wins(rival):
        return board.wins(rival) if len(board.wins(rival)) == 1 and after.wins(rival) else []
    if after.wins(side) or not slow_threats(after, rival):
        return []
    near = sorted({square for gap in board.gaps(rival, 2) for square in gap})
    return [square for square in near if not slow_threats(board.play(square), rival)]


def dangers(board: Board, side: Side) -> list[Threat]:
    """That side's most urgent threats."""
    if board.outcome():
        return []
    return threats_of(board, side) or variant_of(board).slow_threats(board, side)
