"""What the coach, the status bar and the console say about Ultimate's small boards."""

from __future__ import annotations

from typing import NamedTuple

from ..game import Board
from ..language import gettext as _
from ..variants.ultimate import BOARD_NAMES, UltimateBoard, board_and_place


class Journey(NamedTuple):
    """What a move does among the small boards, by their English names."""

    wins: str  # empty if it wins none
    sends_to: str  # empty if the other side may then pick


def journey_of(board: Board, square: int) -> Journey | None:
    after = board.play(square)
    if not isinstance(after, UltimateBoard):
        return None
    small_board = board_and_place(square)[0]
    is_won = after.result_of(small_board) == board.to_move
    return Journey(BOARD_NAMES[small_board] if is_won else "", _only_open_board(after))


def where_to_play(board: Board) -> str:
    """Empty under other rules, and once the game is over."""
    if not isinstance(board, UltimateBoard) or board.outcome():
        return ""
    name = _only_open_board(board)
    return (
        _("Play in the {board} board.").format(board=_(name))
        if name
        else _("Play in any open board.")
    )


def why_refused(board: Board, square: int) -> str:
    """About an empty square that cannot be played."""
    if not isinstance(board, UltimateBoard):
        return ""
    if board.result_of(board_and_place(square)[0]):
        return _("That board is closed.")
    name = _only_open_board(board)
    return _("The last move sends you to the {board} board.").format(board=_(name))


def _only_open_board(board: UltimateBoard) -> str:
    open_boards = board.open_boards()
    return BOARD_NAMES[open_boards[0]] if len(open_boards) == 1 else ""
