"""Plays many games in one mode, and keeps every moment of them for the checks to judge."""

from __future__ import annotations

from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, partial
from itertools import chain, combinations, zip_longest
from random import Random

from ...game import PLAIN, SIDES, Board, History, Line, Side, X, lines
from .. import Diverged, Undecided
from ..running.process import Cancelled
from ..walk import Event, MoveResult, walk
from .game import ConsoleGame

MOST_HANGS = 2  # with the same number of marks on the board, after which such moves are skipped
MOST_SEEDS = 8
OPENINGS, QUICK = 25, 0.2  # how many are tried, if each takes less than that many seconds
FULL = len(PLAIN.squares)


class Survey:
    def __init__(self, game: ConsoleGame, is_brief: bool) -> None:
        """A brief one is for a mode that differs from a surveyed one only in its marks."""
        self.game = game
        self.moments: list[MoveResult] = []
        self._hangs: Counter[int] = Counter()
        self._gap = "the time limit was reached first"
        with suppress(Cancelled):
            self._skipped = False
            if game.script.computer:
                self._play_every_move(game, first_moves=2 if is_brief else FULL)
                if game.conversation.threw_dice and not is_brief:
                    self._throw_other_dice()
                    self._try_other_openings()
            else:
                self._play_games(two_player_games()[:: 4 if is_brief else 1])
            self._gap = "it hangs too often for every game to be tried" if self._skipped else ""

    def of(self, *events: Event) -> list[MoveResult]:
        """The moments with these events, the shortest game first."""
        found = [moment for moment in self.moments if moment.event in events]
        return sorted(found, key=lambda moment: len(moment.history.moves))

    def require_complete(self) -> None:
        """Raises Undecided unless every game that can be played was followed to its end."""
        if self._gap:
            raise Undecided(self._gap)
        for moment in self.of(Event.UNCLEAR, Event.SHOWS_WRONG_BOARD):
            if moment.screen.last.is_not_its_fault:
                raise Undecided(str(self.game.conversation.fault(moment.screen.last)))
            screen = moment.screen
            raise Undecided("we could not follow this game", screen.typed, screen.last_lines())

    def _throw_other_dice(self) -> None:
        """Until every line has been made, or a whole set of games has made no new one."""
        script, usual = self.game.script, self.game.start().screen.transcript()
        for number in range(1, MOST_SEEDS):
            made = self._lines_made()
            if len(made) == len(SIDES) * len(lines(PLAIN)):
                return
            game = ConsoleGame(self.game.conversation, script, other_dice=number)
            with suppress(Diverged):
                # The dice may have dealt out other marks, unless we have seen the computer's.
                if game.start().history.moves or game.start().screen.transcript() == usual:
                    self._play_every_move(game)
                    if self._lines_made() == made:
                        return

    def _try_other_openings(self) -> None:
        """A computer that opens at random may draw a square that is not on the board."""
        script = self.game.script
        is_random = script.opening and "dice" in script.start.last.flags
        for number in range(1, OPENINGS) if is_random and script.start.last.seconds < QUICK else []:
            with suppress(Diverged):
                start = ConsoleGame(self.game.conversation, script, other_dice=number).start()
                if start.event == Event.BREAKS:
                    self.moments.append(start)
                    return

    def _lines_made(self) -> set[tuple[object, Line]]:
        return {line for moment in self.moments for line in lines_made(moment.history)}

    def _play(
        self, game: ConsoleGame, moment: MoveResult, square: int, is_last_try: bool
    ) -> MoveResult | None:
        marks = len(moment.history.moves) + 1
        if self._hangs[marks] >= MOST_HANGS:
            self._skipped |= marks < FULL
            return None
        after = game.play(moment, square, is_last_try)
        self._hangs[marks] += after.screen.last.kind == "slow"
        self.moments.append(after)
        return after

    def _play_every_move(self, game: ConsoleGame, first_moves: int = FULL) -> None:
        """In each position, however many games lead to it."""
        seen: set[Board] = set()

        def choose(moment: MoveResult) -> list[int]:
            squares = [] if moment.board in seen else moment.board.legal_moves()
            seen.add(moment.board)
            return squares[:first_moves] if moment is game.start() else squares

        walk(game.start(), choose, partial(self._play, game))

    def _play_games(self, games: list[tuple[int, ...]]) -> None:
        next_moves: dict[tuple[int, ...], set[int]] = defaultdict(set)
        for moves in games:
            for length, square in enumerate(moves):
                next_moves[moves[:length]].add(square)

        def choose(moment: MoveResult) -> list[int]:
            return sorted(next_moves[moment.history.moves])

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
