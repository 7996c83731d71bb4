"""Ways to choose a square. A strategy is a plain function of (board, rng, should_stop)."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Optional

from . import search
from .deadline import Stop
from .game import CENTRE, CORNERS, EDGES, PLAIN, Board, X, lines_through, other
from .search import small
from .search.value import DRAW, Value, best_of

Strategy = Callable[[Board, Optional[Random], Stop], int]

# The classic rules: O's first reply to each opening.
FIRST_REPLY = {1: CENTRE, 3: CENTRE, 7: CENTRE, 9: CENTRE, 2: 3, 6: 9, 8: 7, 4: 1, CENTRE: 3}


def anywhere(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return _any_of(board.legal_moves(), rng)


def easy(board: Board, rng: Random | None, should_stop: Stop) -> int:
    """Takes a win, but notices only one threat in five."""
    is_watchful = (rng or Random()).random() < 0.2
    seen = _urgent(board) if is_watchful else board.wins(board.to_move)
    return _any_of(seen or search.natural_moves(board, 12), rng)


def medium(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return _any_of(_urgent(board) or search.natural_moves(board, 4), rng)


def hard(board: Board, rng: Random | None, should_stop: Stop) -> int:
    """Makes forks and sees the other side's coming, but plans no further."""
    sharp = _urgent(board) or board.forks(board.to_move)
    if sharp:
        return _any_of(sharp, rng)
    natural = search.natural_moves(board, 6)
    careful = [square for square in natural if not board.play(square).safe_forks()] or natural
    if board.shape != PLAIN:
        return _any_of(careful[:2], rng)
    # Like a person, it likes the centre best, and then the corners.
    liking = [len(lines_through(PLAIN, square)) ** 2 for square in careful]
    return (rng or Random()).choices(careful, liking)[0]


def classic(board: Board, rng: Random | None, should_stop: Stop) -> int:
    allowed = _urgent(board) or _classic_reply(board) or board.legal_moves()
    return _one_of(small.best_among(board, allowed), rng)


def perfect(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return _one_of(search.verdict(board, should_stop).best, rng)


def strongest(board: Board, rng: Random | None, should_stop: Stop) -> int:
    """For boards on which a search takes time: it spends none on a forced move."""
    urgent = _urgent(board)
    if len(urgent) == 1:
        return _one_of(urgent, rng)
    return perfect(board, rng, should_stop)


def looking_ahead(plies: int) -> Strategy:
    """A player for any rules, to whom whatever happens after that many moves looks like a draw."""

    def strategy(board: Board, rng: Random | None, should_stop: Stop) -> int:
        seen = {}
        for square, value in search.values(board, should_stop).items():
            in_sight = value.plies is not None and value.plies <= plies
            seen[square] = value if in_sight else Value(DRAW)
        return _any_of(best_of(seen), rng)

    return strategy


def mixed(weaker: Strategy, stronger: Strategy, share: float) -> Strategy:
    """A player who makes this share of its moves as the stronger one would."""

    def strategy(board: Board, rng: Random | None, should_stop: Stop) -> int:
        chosen = stronger if (rng or Random()).random() < share else weaker
        return chosen(board, rng, should_stop)

    return strategy


def whimsical(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return _any_of(board.wins(board.to_move) or board.legal_moves(), rng)


def sensible(board: Board, rng: Random | None, should_stop: Stop) -> int:
    return _any_of(search.natural_moves(board, 1), rng)


def _any_of(squares: list[int], rng: Random | None) -> int:
    return (rng or Random()).choice(squares)


def _one_of(squares: list[int], rng: Random | None) -> int:
    """At random only if there is an `rng`."""
    return rng.choice(squares) if rng else min(squares)


def _urgent(board: Board) -> list[int]:
    """Win if you can; otherwise block if you must."""
    return board.wins(board.to_move) or board.wins(other(board.to_move))


def _classic_reply(board: Board) -> list[int]:
    """O's first two replies. The square that O took first tells where X opened."""
    if board.to_move == X or len(board.x) > 2:
        return []
    for opening in sorted(board.x):
        if not board.o:
            return [FIRST_REPLY[opening]]
        if FIRST_REPLY[opening] in board.o:
            return [square for square in board.legal_moves() if square in _second_reply(opening)]
    return []


def _second_reply(opening: int) -> tuple[int, ...]:
    if opening in CORNERS:
        return EDGES
    return (CENTRE,) if opening in EDGES else CORNERS
