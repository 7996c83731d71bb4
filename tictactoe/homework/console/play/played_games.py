"""Plays many games in one mode, and keeps the result of every move for the checks to judge."""

from __future__ import annotations

from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, partial
from itertools import chain, combinations, zip_longest
from random import Random

from ....game import PLAIN, SIDES, Board, History, Line, Side, X, lines
from ...running.process import Cancelled
from ...running.protocol import Kind
from ...walk import Event, MoveResult, walk
from .game import ConsoleGame

MOST_HANGS = 2  # with the same number of marks on the board, after which such moves are skipped
OTHER_DICE = 7  # sets
OPENINGS, QUICK = 24, 0.2  # how many are tried, if each takes less than that many seconds
FULL = len(PLAIN.squares)


class PlayedGames:
    def __init__(self, game: ConsoleGame, is_brief: bool) -> None:
        """A brief one is for a mode that differs from a fully played one only in its marks."""
        self.game = game
        self.results: list[MoveResult] = []
        self._hangs: Counter[int] = Counter()
        self.gap = "the time limit was reached first"  # why some games were not played
        with suppress(Cancelled):
            self._skipped = False
            if game.profile.computer:
                self._play_every_move(game, first_moves=2 if is_brief else FULL)
                if game.conversation.threw_dice and not is_brief:
                    self._throw_other_dice()
                    self._try_other_openings()
            else:
                self._play_games(two_player_games()[:: 4 if is_brief else 1])
            self.gap = "it hangs too often for every game to be tried" if self._skipped else ""

    def with_event(self, *events: Event) -> list[MoveResult]:
        """The results with these events, the shortest game first."""
        found = [result for result in self.results if result.event in events]
        return sorted(found, key=lambda result: len(result.history.moves))

    def _throw_other_dice(self) -> None:
        """Until every line has been made, or a whole set of games has made no new one."""
        usual = self.game.start().screen.transcript()
        for game in self.game.with_other_dice(OTHER_DICE):
            made = self._lines_made()
            if len(made) == len(SIDES) * len(lines(PLAIN)):
                return
            # The dice may have dealt out other marks, unless we have seen the computer's.
            if game.start().history.moves or game.start().screen.transcript() == usual:
                self._play_every_move(game)
                if self._lines_made() == made:
                    return

    def _try_other_openings(self) -> None:
        """A computer that opens at random may draw a square that is not on the board."""
        reply = self.game.profile.start.last
        if self.game.profile.opening and "dice" in reply.flags and reply.seconds < QUICK:
            for game in self.game.with_other_dice(OPENINGS):
                if game.start().event == Event.BREAKS:
                    self.results.append(game.start())
                    return

    def _lines_made(self) -> set[tuple[object, Line]]:
        return {line for result in self.results for line in lines_made(result.history)}

    def _play(
        self, game: ConsoleGame, result: MoveResult, square: int, is_last_try: bool
    ) -> MoveResult | None:
        marks = len(result.history.moves) + 1
        if self._hangs[marks] >= MOST_HANGS:
            self._skipped |= marks < FULL
            return None
        after = game.play(result, square, is_last_try)
        self._hangs[marks] += after.screen.last.kind == Kind.SLOW
        self.results.append(after)
        return after

    def _play_every_move(self, game: ConsoleGame, first_moves: int = FULL) -> None:
        """In each position, however many games lead to it."""
        seen: set[Board] = set()

        def choose(result: MoveResult) -> list[int]:
            squares = [] if result.board in seen else result.board.legal_moves()
            seen.add(result.board)
            return squares[:first_moves] if result is game.start() else squares

        walk(game.start(), choose, partial(self._play, game))

    def _play_games(self, games: list[tuple[int, ...]]) -> None:
        next_moves: dict[tuple[int, ...], set[int]] = defaultdict(set)
        for moves in games:
            for length, square in enumerate(moves):
                next_moves[moves[:length]].add(square)

        def choose(result: MoveResult) -> list[int]:
            return sorted(next_moves[result.history.moves])

        walk(self.game.start(), choose, partial(self._play, self.game))


@cache
def two_player_games() -> list[tuple[int, ...]]:
    """Games in which each side takes every three squares, and every kind of full board.

    A line is completed at each of its squares in turn, since some programs look only at the last.
    """
    rng, games = Random(0), []
    for side in SIDES:
        for three in combinations(PLAIN.squares, 3):
            turns = range(3) if frozenset(three) in lines(PLAIN) else [0]
            games += [_game_with(three[turn:] + three[:turn], side, rng) for turn in turns]
    for five in combinations(PLAIN.squares, 5):
        games += _game_that_fills_the_board(five)
    return sorted(games)


def _game_with(three: tuple[int, ...], side: Side, rng: Random) -> tuple[int, ...]:
    """The other side's moves are drawn at random, and make no line."""
    while True:
        others = rng.sample([s for s in PLAIN.squares if s not in three], 2 if side == X else 3)
        if frozenset(others) not in lines(PLAIN):
            return _in_turn(three, others) if side == X else _in_turn(others, three)


def _game_that_fills_the_board(five: tuple[int, ...]) -> list[tuple[int, ...]]:
    """One in which X takes these squares and nobody wins before the last, if there is one."""
    four = [square for square in PLAIN.squares if square not in five]
    for last in five:
        earlier = [square for square in five if square != last]
        if not any(line <= set(earlier) or line <= set(four) for line in lines(PLAIN)):
            return [_in_turn([*earlier, last], four)]
    return []


def _in_turn(
    firsts: tuple[int, ...] | list[int], seconds: tuple[int, ...] | list[int]
) -> tuple[int, ...]:
    return tuple(square for square in chain(*zip_longest(firsts, seconds)) if square)


def lines_made(history: History) -> set[tuple[object, Line]]:
    """The winner's lines, each with the winner."""
    return {(history.board.outcome(), line) for line in history.board.completed_lines}
