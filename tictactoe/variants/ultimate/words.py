"""Ultimate as text: its drawing, and what is said about its small boards."""

from __future__ import annotations

from ...game import EMPTY, PLAIN, SIDES, Board, lines_through, other
from ...language import gettext as _
from ...squares import PLACE_NAMES, names_for, row_name
from ...tactics import Threat
from .. import drawing
from ..variant import Deed, Naming
from .rules import board_and_place, square_at, ultimate


def draw(board: Board, numbers: bool) -> str:
    text = drawing.draw(board, numbers) if numbers else _small_boards(board)
    results = ultimate(board).results
    if any(results):
        signs = ["-" if result == "draw" else result or EMPTY for result in results]
        boards = "{}{}{}/{}{}{}/{}{}{}".format(*signs)
        text += "\n" + _("Boards won: {boards}").format(boards=boards)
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


def details(board: Board) -> list[str]:
    said = [_result(board, each) for each in PLAIN.squares if ultimate(board).result_of(each)]
    if _only_open_board(board):
        free = ", ".join(map(names_for(board.shape).typed, board.legal_moves()))
        said.append(_("You can choose from {squares}.").format(squares=free))
    return said


def changes(board: Board, square: int) -> list[str]:
    after, small_board = board.play(square), board_and_place(square)[0]
    return [_result(after, small_board)] if ultimate(after).result_of(small_board) else []


def _result(board: Board, small_board: int) -> str:
    winner = ultimate(board).result_of(small_board)
    if winner in SIDES:
        return _("{side} has the {board} board.").format(side=winner, board=_name(small_board))
    return _("The {board} board is drawn.").format(board=_name(small_board))


def deed(
    board: Board, square: int, blocks: list[Threat], threats: list[Threat], name: Naming
) -> Deed | None:
    small_board, place = board_and_place(square)
    rows = [
        [board.mark(square_at(small_board, each)) for each in line]
        for line in lines_through(PLAIN, place)
    ]
    if board.play(square).outcome() == board.to_move:
        sentence, tag = _("That wins the {board} board, and with it the game."), _("wins the game")
    elif _wins_a_small_board(board, square):
        sentence, tag = _("That wins the {board} board."), _("wins a board")
    elif any(row.count(other(board.to_move)) == 2 for row in rows):
        sentence, tag = _("That blocks a line in the {board} board."), _("blocks")
    elif any(row.count(board.to_move) == 1 and row.count(EMPTY) == 2 for row in rows):
        sentence, tag = _("That makes two in a row in the {board} board."), ""
    else:
        return None
    return Deed(sentence.format(board=_name(small_board)), tag)


def catch(after: Board) -> str:
    for reply in after.legal_moves():
        if _wins_a_small_board(after, reply):
            lost = _name(board_and_place(reply)[0])
            return _("That gives the other side the {board} board.").format(board=lost)
    sent_to = ultimate(after).sent_to
    if sent_to and len(ultimate(after).open_boards()) > 1:
        sentence = _("The {board} board is finished, so that gives the other side a free move.")
        return sentence.format(board=_name(sent_to))
    return ""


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
    return _name(open_boards[0]) if len(open_boards) == 1 else ""


def _name(small_board: int) -> str:
    return _(PLACE_NAMES[small_board])
