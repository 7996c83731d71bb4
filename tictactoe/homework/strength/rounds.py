"""Plays as many rounds against a bot as its verdict needs.

Each round has a number, which fixes its hash seed and its dice, so a file always gets the same
verdict. One round proves a bot that draws no random numbers. The others look for signs
that it does.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from ...game import Side, X
from .. import Fault, Untestable
from ..running.limits import CORES
from ..running.process import Cancelled
from ..walk import Game
from .finding import Finding
from .referee import Referee

HASH_SEEDS, HASH_SEEDS_IF_RESTARTED = 6, 2
ROUNDS_WITH_DICE = 7
HALVES = [1, 2, 3, 4], [5, 6, 7, 8, 9]  # of the openings
AT_A_TIME = 2  # rounds
QUICK = 0.05  # seconds for an answer. Slower ones are asked again under one seed only
OUT_OF_TIME = "the time limit was reached before it had made a move"

GameMaker = Callable[[Side, int], Game]  # for a side and a round's number


class Rounds:
    def __init__(self, make_game: GameMaker, side: Side, on_move: Callable[[], None]) -> None:
        self._make_game, self._side, self._on_move = make_game, side, on_move

    def play_one(self) -> Finding:
        finding = self._round(0)
        if finding.verdict == "untested" and not finding.untested:
            finding.untested = Untestable(
                OUT_OF_TIME if finding.is_cut_short else "it made no move"
            )
        return finding

    def play(self) -> Finding:
        finding = self.play_one()
        if finding.verdict != "unbeaten" or finding.is_partial or finding.is_cut_short:
            return finding
        with ThreadPoolExecutor(AT_A_TIME) as pool:
            if finding.throws_dice or finding.varies:
                numbers = list(range(1, ROUNDS_WITH_DICE))
            else:
                seeds = range(1, HASH_SEEDS if finding.was_copied else HASH_SEEDS_IF_RESTARTED)
                agree = pool.map(lambda number: self._agrees(finding, number), seeds)
                numbers = [number for number, agrees in zip(seeds, list(agree)) if not agrees]
            while numbers:
                for found in pool.map(self._round, numbers[:AT_A_TIME]):
                    finding.add(found)
                is_quick = finding.slowest < 10 * QUICK
                is_open = finding.verdict == "unbeaten" and not finding.proven
                numbers = numbers[AT_A_TIME:] if is_open and is_quick else []
        return finding

    def _round(self, number: int) -> Finding:
        """O has six times as many games as X, so they are played in two halves, side by side."""
        if self._side == X:
            return self._part_of_round(number, [])
        with ThreadPoolExecutor(2) as pool:
            first, second = pool.map(lambda half: self._part_of_round(number, half), HALVES)
        first.add(second)
        return first

    def _part_of_round(self, number: int, openings: list[int]) -> Finding:
        game = self._make_game(self._side, number)
        with CORES, closing(game.conversation):
            return Referee(game, self._side, number, self._on_move).run(openings)

    def _agrees(self, finding: Finding, number: int) -> bool:
        """Whether it gives the same answers under this round's hash seed.

        They are asked out of turn, which is quick. If one differs, that may be only because the
        bot remembers its game, so it takes a real round to tell.
        """
        game = self._make_game(self._side, number)
        with CORES, closing(game.conversation), suppress(Fault, Cancelled):
            for history, answer in finding.answers.items():
                if number == 1 or answer.seconds < QUICK:
                    guess = game.guess(history)
                    if not guess or guess.history != history.play(answer.square):
                        return False
            return True
        return False
