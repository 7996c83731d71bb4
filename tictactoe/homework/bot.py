"""A bot, which is given a board and answers with a square. It is trusted with nothing."""

from __future__ import annotations

import re

from ..game import SIDES, Board, History, Side, X
from ..variants.drawing import one_line
from . import Diverged
from .console.terminal import Screen
from .running.conversation import Conversation
from .running.protocol import Kind, Reply, Request
from .walk import Event, MoveResult


class BotGame:
    def __init__(self, conversation: Conversation, side: Side) -> None:
        self.conversation, self._side = conversation, side
        self._remembered: dict[Board, Reply] = {}

    def start(self) -> MoveResult:
        history = History.of(Board())
        if self._side == X:
            return self.reply_to(history, is_last_try=True)
        return MoveResult(Event.GOES_ON, history, Screen((), (Reply(Kind.WAITING),), ""))

    def play(self, result: MoveResult, square: int, is_last_try: bool) -> MoveResult:
        history = result.history.play(square)
        if history.board.outcome():  # a bot is not told how a game ends
            return MoveResult(Event.ENDS, history, result.screen)
        after = self.reply_to(history, is_last_try)
        earlier = [reply.text for reply in after.screen.replies[1:-1]]
        own_moves = [str(move) for move in history.moves[len(history.moves) % 2 :: 2]]
        if earlier != own_moves and len(after.screen.replies) > 1:
            raise Diverged
        return after

    def guess(self, history: History) -> MoveResult | None:
        """What it once answered on this board."""
        board = history.board
        if board.outcome():
            return None
        if board not in self._remembered:
            self._remembered[board] = self.conversation.reply_out_of_turn(self._request(board))
        return _result(history, [self._remembered[board]])

    def reply_to(self, history: History, is_last_try: bool = False) -> MoveResult:
        """As a freshly started program that has been shown each of its turns in this game."""
        requests = [self._request(board) for board in history.boards[len(history.moves) % 2 :: 2]]
        return _result(history, self.conversation.replies_to(requests, uncopied=int(is_last_try)))

    def _request(self, board: Board) -> Request:
        if self.conversation.program.has_adapter:
            return Request(f"{SIDES.index(board.to_move)} {one_line(board)}")
        return Request(one_line(board).replace("/", ""))


def _result(history: History, replies: list[Reply]) -> MoveResult:
    reply = _checked(replies[-1], history.board)
    screen = Screen((), (*replies[:-1], reply), "")
    if not screen.is_waiting:
        return MoveResult(Event.BREAKS, history, screen)
    after = history.play(int(reply.text))
    return MoveResult(Event.ENDS if after.board.outcome() else Event.GOES_ON, after, screen)


def _checked(reply: Reply, board: Board) -> Reply:
    """A fault takes the place of a square that is not a legal move."""
    square = int(reply.text) if re.fullmatch(r"-?[0-9]{1,9}", reply.text) else -1
    if reply.kind != Kind.WAITING or square in board.legal_moves():
        return reply
    squares = board.shape.squares
    wrong = "which is taken" if square in squares else f"not a square from 1 to {squares[-1]}"
    if square + 1 in board.legal_moves():
        wrong += f". Did it mean {square + 1}? Here squares count from 1"
    return Reply(Kind.FAULT, f"it returned {reply.text[:24]}, {wrong}", reply.where)
