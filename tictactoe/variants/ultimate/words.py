"""Ultimate as text: its drawing, and what is said about its small boards."""

from __future__ import annotations

from ...game import EMPTY, PLAIN, Board, lines_through, other
from ...language import N_
from ...language import gettext as _
from ...squares import PLACE_NAMES, row_name
from ...tactics import Threat
from .. import drawing
from ..variant import Forms
from .rules import board_and_place, square_at, ultimate

WINS_A_BOARD = N_("You win a small board."), N_("{player} wins a small board.")
SAVES_A_BOARD = (
    N_("You block a line in a small board."),
    N_("{player} blocks a line in a small board."),
)
GETS_TWO = (
    N_("You get two in a row in a small board."),
    N_("{player} gets two in a row in a small board."),
)
CANNOT_WIN_A_BOARD = (
    N_("You cannot win a small board in reply."),
    N_("{player} cannot win a small board in reply."),
)
CAN_WIN_A_BOARD = (
    N_("You can then win a small board, but other moves look worse."),
    N_("{player} can then win a small board, but other moves look worse."),
)
GETS_A_FREE_MOVE = (
    N_("You then get a free move, but other moves look worse."),
    N_("{player} then gets a free move, but other moves look worse."),
)


def draw(board: Board, numbers: bool) -> str:
    text = drawing.draw(board, numbers) if numbers else _small_boards(board)
    results = ultimate(board).results
    if any(results):
        signs = ["-" if result == "draw" else result or EMPTY for result in results]
        text += "\nBoards won: {}{}{}/{}{}{}/{}{}{}".format(*signs)
    return text


def _small_boards(board: Board) -> str:
    """Where the next move must go into one board, its empty squares are stars."""
    rows, lit = [], board.legal_moves() if _only_open_board(board) else []
    for row in range(board.shape.rows):
        squares = [board.shape.square(row, column) for column in range(board.shape.columns)]
        marks = ["*" if square in lit else board.mark(square) for square in squares]
        if row in (3, 6):
            rows.append("   ------+-------+------")
        rows.append(" {} {} {} {} | {} {} {} | {} {} {}".format(row_name(board.shape, row), *marks))
    return "\n".join([*rows, "   a b c   d e f   g h i"])


def gain(board: Board, square: int, blocks: list[Threat], threats: list[Threat]) -> Forms | None:
    small_board, place = board_and_place(square)
    if _wins_a_small_board(board, square):
        return WINS_A_BOARD
    rows = [
        [board.mark(square_at(small_board, each)) for each in line]
        for line in lines_through(PLAIN, place)
    ]
    if any(row.count(other(board.to_move)) == 2 for row in rows):
        return SAVES_A_BOARD
    has_two = any(row.count(board.to_move) == 1 and row.count(EMPTY) == 2 for row in rows)
    return GETS_TWO if has_two else None


def catch(after: Board) -> Forms:
    if any(_wins_a_small_board(after, reply) for reply in after.legal_moves()):
        return CAN_WIN_A_BOARD
    return CANNOT_WIN_A_BOARD if _only_open_board(after) else GETS_A_FREE_MOVE


def rule_now(board: Board) -> str:
    sent_to = ultimate(board).sent_to
    if sent_to and ultimate(board).result_of(sent_to) and not board.outcome():
        return _("The last move named a finished board, so the next may be in any open one.")
    return ""


def where_to_play(board: Board) -> str:
    name = _only_open_board(board)
    if name:
        return _("Play in the {board} board.").format(board=name)
    return _("Play in any open board.")


def why_refused(board: Board, square: int) -> str:
    if ultimate(board).result_of(board_and_place(square)[0]):
        return _("That board is finished.")
    return _("The last move sends you to the {board} board.").format(board=_only_open_board(board))


def _wins_a_small_board(board: Board, square: int) -> bool:
    return ultimate(board.play(square)).result_of(board_and_place(square)[0]) == board.to_move


def _only_open_board(board: Board) -> str:
    """The name of the board in which the next move must go, or "" if there is a choice."""
    open_boards = ultimate(board).open_boards()
    return _(PLACE_NAMES[open_boards[0]]) if len(open_boards) == 1 else ""
