"""Goes through a game and finds its mistakes."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from .. import search
from ..deadline import ANALYSIS_SECONDS, Stop, never, within
from ..game import Board, History, Side
from ..search.value import LOSS, OPPOSITE, RANK, UNKNOWN, WIN, final_value
from .advice import Advice, study_move


class Note(NamedTuple):
    """One move of a game. It is a mistake if other squares are proved to do better."""

    move: Advice
    had: str  # the result that its player could have had
    better: list[int]
    allowed_wins: list[int]  # where the other side can now win at once
    allowed_forks: list[int]

    @property
    def is_mistake(self) -> bool:
        return bool(self.better)

    @property
    def lost_here(self) -> bool:
        """It is proved to lose, but whether any move held is unknown."""
        return self.had == UNKNOWN and self.move.result == LOSS


def review(
    history: History, seconds: float = ANALYSIS_SECONDS, should_stop: Stop = never
) -> list[Note]:
    """Works back from the end, where proofs are quick, so their spare time goes to the rest."""
    deadline = time.perf_counter() + seconds
    if history.board.outcome():
        result = final_value(history.board).result
    else:
        share = seconds / len(history.boards)
        result = search.verdict(history.board, within(share, should_stop)).result
    notes: list[Note] = []
    for turn in reversed(range(len(history.moves))):
        share = (deadline - time.perf_counter()) / (turn + 2)
        board, square = history.boards[turn], history.moves[turn]
        notes.insert(0, _note(board, square, OPPOSITE[result], share, should_stop))
        result = notes[0].had
    return notes


def _note(board: Board, square: int, got: str, seconds: float, should_stop: Stop) -> Note:
    """`got` is the result that the move is known to lead to."""
    had, better = WIN, set()
    if got != WIN:
        had, best = search.verdict(board, within(seconds, should_stop))
        if UNKNOWN not in (had, got) and RANK[had] > RANK[got]:
            values = search.values(board, within(seconds, should_stop))
            better = set(best) | {move for move in values if values[move].result == had}
    after = board.play(square)
    move = study_move(board, square, got)
    return Note(move, had, sorted(better), after.wins(after.to_move), after.safe_forks())


def first_to_show(notes: list[Note], sides: Sequence[Side]) -> int:
    """The first mistake by one of these sides, else the first by anyone, else the last move."""
    mistakes = [turn for turn, note in enumerate(notes) if note.is_mistake or note.lost_here]
    own = [turn for turn in mistakes if notes[turn].move.side in sides]
    return min(own or mistakes, default=len(notes) - 1)
