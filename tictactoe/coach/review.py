"""Goes through a game and finds its mistakes."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .. import variants
from ..deadline import ANALYSIS_SECONDS, Stop, never, within
from ..game import Board, History, Side, X, other
from ..search import CHANCES, DRAW, LOSS, OPPOSITE, RANK, UNKNOWN, WIN
from .advice import Advice, study_move
from .analysis import Analysis, AnalysisCache
from .lessons import lesson_for
from .lines import winning_line

NEARLY_EVEN = 0.45  # a side with this chance is still in the game
FAR_BEHIND = 0.2  # and one with less than this may have lost already
WEAK = 0.1  # a move that costs this much of the chance is pointed out
LEAST_TURN = 0.05  # a smaller drop in a side's chance does not turn a game


class Note(NamedTuple):
    """One move of a game. It is a mistake if other squares are proved to do better."""

    move: Advice
    had: str  # the result that its player could have had
    had_chance: float  # that player's chance before the move
    chance: float  # and after it
    best: int  # the search's choice
    better: list[int]
    lost_here: bool  # it is proved to lose, while nothing is proved of the position before
    answer: int | None  # the search's reply to the move
    punishment: History | None  # how the other side wins after it, if it is the move to blame
    passed_over: int | None  # a proved win, where the move itself is not proved to win
    rule: str  # from the course, if it has one for this position
    turned: bool = False  # in a long game: the chances say that it was decided here

    @property
    def x_chance(self) -> float:
        return self.chance if self.move.side == X else 1 - self.chance

    @property
    def is_mistake(self) -> bool:
        return bool(self.better)

    @property
    def went_wrong(self) -> bool:
        return self.is_mistake or self.lost_here

    @property
    def may_have_lost_earlier(self) -> bool:
        """The first move that is proved to lose need not be the one to blame."""
        return self.lost_here and not self.turned and self.had_chance < FAR_BEHIND

    @property
    def is_weak(self) -> bool:
        """It seems to cost much of the chance. Only a proof would make it a mistake."""
        is_costly = round(self.had_chance - self.chance, 6) >= WEAK or self.turned
        return is_costly and self.best != self.move.square and not self.is_mistake

    @property
    def stands_out(self) -> bool:
        """A missed win or block is pointed out even where it made no difference."""
        missed = self.move.missed_wins or self.move.missed_blocks or self.passed_over
        return self.went_wrong or self.is_weak or bool(missed)

    @property
    def instead(self) -> list[int]:
        """What could have been played, by the surest reason that there is."""
        passed_over = [self.passed_over] if self.passed_over else []
        guess = [self.best] if self.stands_out and self.best != self.move.square else []
        sure = self.move.missed_wins or self.better or passed_over
        return sure or self.move.missed_blocks or guess

    @property
    def is_about_a_block(self) -> bool:
        """Whether `instead` has only a block, which is not proved to do any better."""
        return bool(self.instead) and self.instead == self.move.missed_blocks and not self.better


def review(
    history: History,
    seconds: float = ANALYSIS_SECONDS,
    should_stop: Stop = never,
    cache: AnalysisCache | None = None,
) -> list[Note]:
    """A note on each move. It starts at the end, where proofs are quick and leave time over.

    A position that the `cache` knows well enough takes no time.
    """
    cache, deadline = cache or AnalysisCache(), time.perf_counter() + seconds
    after = cache.look(history.board, seconds / len(history.boards), should_stop)
    notes: list[Note] = []
    later: dict[Board, Analysis] = {}  # with proofs that come from the rest of the game
    for turn in reversed(range(len(history.moves))):
        share = (deadline - time.perf_counter()) / (turn + 2)
        board, square = history.boards[turn], history.moves[turn]
        note = note_on(board, square, after, cache, share, should_stop, later)
        notes.insert(0, note)
        after = later[board] = Analysis(note.had, [note.best], note.had_chance)
    notes = _losing_only_once(notes)
    turned = _turning_point(notes) if variants.variant_of(history.start).estimator else None
    if turned is not None:
        notes[turned] = notes[turned]._replace(turned=True)
    return notes


def turning_turn(notes: list[Note]) -> int | None:
    return next((turn for turn, note in enumerate(notes) if note.turned), None)


def losing_turn(notes: list[Note]) -> int | None:
    """In a game that was won, the move after which its loser never had a way out again."""
    outcome = notes[-1].move.after.outcome()
    losing = [
        turn
        for turn, note in enumerate(notes)
        if note.went_wrong and note.move.result == LOSS and other(note.move.side) == outcome
    ]
    return max(losing, default=None)


def turn_to_open_at(notes: list[Note], sides: Sequence[Side]) -> int | None:
    """The move that lost the game for one of these sides, or else their last mistake, if any."""
    for turn in turning_turn(notes), losing_turn(notes):
        if turn is not None and notes[turn].move.side in sides:
            return turn
    own = [turn for turn, note in enumerate(notes) if note.stands_out and note.move.side in sides]
    return max(own, default=None)


def _turning_point(notes: list[Note]) -> int | None:
    """The move that cost the loser most, since it was last in the game. In a draw, any move."""
    drops: dict[int, float] = {}
    final = notes[-1].x_chance if notes else 0.5
    for turn, note in enumerate(notes):
        ends_with = final if note.move.side == X else 1 - final
        if ends_with < 0.5 and note.had_chance >= NEARLY_EVEN:
            drops.clear()
        drop = note.had_chance - note.chance
        if ends_with <= 0.5 and drop >= LEAST_TURN and note.best != note.move.square:
            drops[turn] = drop
    return max(drops, key=lambda turn: drops[turn], default=None)


def _losing_only_once(notes: list[Note]) -> list[Note]:
    """A side that is lost does not lose again, just because a proof was missing in between."""
    lost: set[Side] = set()
    for turn, note in enumerate(notes):
        side = note.move.side
        if note.lost_here and side in lost:
            notes[turn] = note._replace(lost_here=False)
        if note.move.result == LOSS:
            lost.add(side)
        if note.move.result == DRAW or note.chance < 0.5:
            lost.discard(other(side))
        if note.move.result == DRAW or note.chance > 0.5:
            lost.discard(side)
    return notes


def note_on(
    board: Board,
    square: int,
    reply: Analysis,
    cache: AnalysisCache,
    seconds: float,
    should_stop: Stop,
    later: Mapping[Board, Analysis] = {},
) -> Note:
    """Compares a move with the best there was. `reply` is about the position after it."""

    def look(position: Board) -> Analysis:
        found = cache.glancing(should_stop)(position)
        return later.get(position, found) if found.result == UNKNOWN else found

    after, got, chance = board.play(square), OPPOSITE[reply.result], 1 - reply.chance
    before = Analysis(WIN, [square], 1) if got == WIN else cache.look(board, seconds, should_stop)
    if got == UNKNOWN and square in before.values:
        got = before.values[square].result
        chance = CHANCES.get(got, chance)
    had, best = before.result, before.best
    if had != UNKNOWN:
        chance = min(chance, before.chance)  # no move does better than what is proved
    better: set[int] = set()
    if UNKNOWN not in (had, got) and RANK[had] > RANK[got]:
        values = before.values or variants.values(board, within(seconds, should_stop))
        better = set(best) | {move for move in values if values[move].result == had}
    move, lesson = study_move(board, square, got), lesson_for(board) if better else None
    lost_here = (had, got) == (UNKNOWN, LOSS)
    is_punished = got == LOSS and (had != LOSS or bool(move.missed_blocks)) and not after.outcome()
    return Note(
        move=move,
        had=had,
        had_chance=before.chance if had != UNKNOWN else max(before.chance, chance),
        chance=chance,
        best=square if square in best else best[0],
        better=sorted(better),
        lost_here=lost_here,
        answer=reply.best[0] if reply.best else None,
        punishment=winning_line(after, look) if is_punished else None,
        passed_over=best[0] if (had, got) == (WIN, UNKNOWN) and square not in best else None,
        rule=lesson.rule if lesson and set(lesson.answers) <= better else "",
    )
