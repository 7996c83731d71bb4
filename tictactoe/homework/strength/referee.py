"""Plays one round against a computer player on 3×3: every game that its opponent could make."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from ...game import Board, History, Side
from ...search import LOSS, WIN, minimax
from ...tactics import is_dead
from .. import Diverged, Fault, Untestable
from ..console.terminal import Screen
from ..running.conversation import Conversation
from ..running.process import Cancelled
from ..walk import Event, Game, MoveResult, walk
from .finding import Answer, Finding

LOST_BECAUSE = {
    Event.ENDS_EARLY: "it ended a game that was not over",
    Event.REFUSES: "it did not take our move",
    Event.COMPUTER_CHEATS: "it printed a board that is not the game so far and one move of its own",
}


class Referee:
    def __init__(self, game: Game, side: Side, seed: int, on_move: Callable[[], None]) -> None:
        self._game, self._on_move = game, on_move
        self._rng = Random(seed)
        self._finding = Finding(side)
        self._screen: Screen | None = None  # after its latest reply

    def run(self, openings: Sequence[int]) -> Finding:
        """As O, it meets only these `openings`."""
        finding, conversation = self._finding, self._game.conversation

        def choose(result: MoveResult) -> Sequence[int]:
            return self._moves_to_try(result.board) if result.history.moves else openings

        try:
            start = self._judge(History.of(Board()), self._game.start)
            if start:
                walk(start, choose, self._play)
        except Untestable as obstacle:
            finding.untested = obstacle
        except Cancelled:
            finding.is_cut_short = True
        finding.throws_dice = conversation.threw_dice
        finding.was_copied = conversation.was_always_copied
        return finding

    def _moves_to_try(self, board: Board) -> list[int]:
        """A bot that varies may never repeat a game, so then the best moves are tried first."""
        squares = board.legal_moves()
        if self._finding.varies:
            self._rng.shuffle(squares)
            values = minimax.move_values(board)
            squares.sort(key=lambda square: values[square].order(), reverse=True)
        wins = _wins_against(board)  # which have been noted already
        return [square for square in squares if square not in wins]

    def _play(self, result: MoveResult, square: int, is_last_try: bool) -> MoveResult | None:
        asked = result.history.play(square)
        return self._judge(asked, lambda: self._game.play(result, square, is_last_try))

    def _judge(self, asked: History, ask: Callable[[], MoveResult]) -> MoveResult | None:
        """Notes what is wrong with its reply. Returns the result to go on from, if there is one."""
        finding = self._finding
        if finding.fault and finding.game and len(asked.moves) >= len(finding.game.moves):
            return None  # nothing here could outrank that fault
        self._on_move()
        try:
            result = self._reply(asked, ask) if asked.board.to_move == finding.side else ask()
        except Diverged:
            finding.varies = True
            return None
        except Untestable:
            raise
        except Fault as fault:
            finding.note_game(asked, str(fault), self._screen)
            return None
        if result and result.history != asked:
            after = result.history.until(len(asked.moves) + 1)
            had, left = minimax.value(asked.board), minimax.value(after.board)
            if had.result == WIN and left.result != LOSS:
                finding.missed.add(asked.board)
            for square in _wins_against(after.board)[:1]:
                finding.note_game(after.play(square))
        return result

    def _reply(self, asked: History, ask: Callable[[], MoveResult]) -> MoveResult | None:
        """For a slow program a guess will do, but only a real game can count against it."""
        if self._game.conversation.is_slow:
            self._finding.is_partial = True
            guess = self._game.guess(asked)
            if not guess or (guess.event != Event.BREAKS and not _wins_against(guess.board)):
                return guess
            if self._finding.game:
                return None
        result = ask()
        self._screen = result.screen
        require_a_reply(self._game.conversation, asked, result)
        for square in result.history.moves[len(asked.moves) :][:1]:
            self._finding.note_answer(asked, Answer(square, result.screen.last.seconds))
        return result


def require_a_reply(conversation: Conversation, asked: History, result: MoveResult) -> None:
    """Raises Fault, Untestable or Diverged, unless it has answered `asked` with a legal move."""
    last, has_replied = result.screen.last, result.history != asked
    if result.event == Event.GOES_ON or (has_replied and result.board.outcome()):
        return
    if result.screen.was_hurried:
        raise Untestable("it had already hung once, so we did not wait for it again")
    if last.has_failed or result.event == Event.BREAKS:
        raise conversation.fault(last)
    if result.board.outcome() or (result.event == Event.ENDS_EARLY and is_dead(result.board)):
        return
    if conversation.threw_dice and not conversation.was_always_copied:
        raise Diverged
    cause = LOST_BECAUSE.get(result.event, "it printed a board that is not the game so far")
    moves = " ".join(map(str, asked.moves))
    raise Untestable(f"after the moves {moves}, {cause}.", result.screen.ending())


def _wins_against(board: Board) -> list[int]:
    """Where the side to move now wins at once."""
    return [] if board.outcome() else board.wins(board.to_move)
