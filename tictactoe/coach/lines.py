"""Lines of play. The reason for a move lies where its forced line ends, and seldom at the start."""

from __future__ import annotations

from random import Random

from ..game import Board, History, other
from ..search import LOSS, WIN
from ..tactics import safe_forks
from .analysis import Analysis, Look

LONGEST, GUESSED = 21, 6  # moves: of a line that is forced, and of one that is only likely


def natural_best(board: Board, analysis: Analysis, rng: Random | None = None) -> int:
    """A best move. Even when all is lost, it blocks, as a person would."""
    blocks = [] if board.wins(board.to_move) else board.wins(other(board.to_move))
    squares = blocks if blocks and analysis.result == LOSS else analysis.best
    return rng.choice(squares) if rng else squares[0]


def is_decided(board: Board) -> bool:
    """Whether the game is over, or the last move has made more threats than can be blocked."""
    threats = board.wins(other(board.to_move))
    return bool(board.outcome()) or (len(threats) > 1 and not board.wins(board.to_move))


def winning_line(board: Board, look: Look) -> History:
    """How the side to move wins, in the plainest way. It stops short if the proof is lost."""
    line, winner = History.of(board), board.to_move
    while len(line.moves) < LONGEST and not (line.moves and is_decided(line.board)):
        now = line.board
        plain = _plain_wins(now) if now.to_move == winner else now.wins(winner)
        if not plain and now.to_move == winner and look(now).result != WIN:
            break
        line = line.play(plain[0] if plain else natural_best(now, look(now)))
    return line


def likely_line(board: Board, look: Look) -> History:
    """How the game could go on with best play: until it is decided, or else for a few moves."""
    line = History.of(board)
    while len(line.moves) < GUESSED and not is_decided(line.board):
        if look(line.board).result == WIN:
            return extended(line, winning_line(line.board, look))
        line = line.play(natural_best(line.board, look(line.board)))
    return line


def extended(history: History, line: History) -> History:
    """The `line` starts where the `history` ends."""
    return History(history.moves + line.moves, history.boards + line.boards[1:])


def threat_and_fork(board: Board, square: int) -> History | None:
    """If this move forces a block, and a fork can follow: those three moves."""
    after = board.play(square)
    threats = after.wins(board.to_move)
    if len(threats) != 1 or after.wins(after.to_move):
        return None
    then = safe_forks(after.play(threats[0]))
    return History.of(board, [square, threats[0], then[0]]) if then else None


def _plain_wins(board: Board) -> list[int]:
    """The moves that win at once, or else fork, or else force the way to a fork."""
    near = {square for gap in board.gaps(board.to_move, 2) for square in gap}
    forcing = sorted(near.intersection(board.legal_moves()))
    at_once = board.wins(board.to_move) or safe_forks(board)
    return at_once or [square for square in forcing if threat_and_fork(board, square)]
