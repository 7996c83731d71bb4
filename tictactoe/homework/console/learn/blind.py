"""Finds out how to play a game whose board we cannot read, from when its games end."""

from __future__ import annotations

from collections.abc import Sequence

from ....game import PLAIN, lines
from ..terminal import Screen
from .board_reader import NO_BOARD
from .notations import USUAL, Notation
from .profile import GameProfile
from .questions import asks_for_a_move, wording
from .trial import Typist

A_DRAW = (1, 2, 3, 5, 4, 6, 8, 7, 9)
ENOUGH_LINES = 6


def blind_profile(start: Screen, answers: tuple[str, ...], type_in: Typist) -> GameProfile | None:
    """A profile with misses says only that this prompt asks for a move."""

    def profile(notation: Notation, misses: int) -> GameProfile:
        keys = dict(enumerate(notation.keys, 1))
        return GameProfile(answers, start, notation, keys, NO_BOARD, None, None, None, misses)

    def prompts(notation: Notation, moves: Sequence[int]) -> list[str]:
        """Before each move and after the last, for as long as it asks for moves."""
        screen, found = start, [wording(start.prompt)]
        for square in moves:
            screen = type_in(screen, notation.entries[square - 1])
            if not screen.is_waiting or (len(found) > 2 and wording(screen.prompt) not in found):
                break
            found.append(wording(screen.prompt))
        return found

    for notation in USUAL:
        if len(prompts(notation, A_DRAW)) >= len(A_DRAW):
            ended = [game for game in _first_players_wins() if len(prompts(notation, game)) == 5]
            if len(ended) >= ENOUGH_LINES:
                return profile(notation, misses=0)
    for notation in USUAL if asks_for_a_move([start.prompt]) else []:
        # A menu would not come back after two entries, and then come to an end.
        asked = prompts(notation, PLAIN.squares)
        if asked[2:3] == asked[:1] and len(asked) <= len(PLAIN.squares):
            return profile(notation, misses=len(PLAIN.squares))
    return None


def _first_players_wins() -> list[tuple[int, ...]]:
    """A game of five moves for each line."""
    games: list[tuple[int, ...]] = []
    for line in lines(PLAIN):
        (a, b, c), others = sorted(line), [each for each in PLAIN.squares if each not in line]
        games.append((a, others[0], b, others[1], c))
    return games
