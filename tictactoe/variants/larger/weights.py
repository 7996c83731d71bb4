"""What each square is worth, by what a mark there would make. The weights come from self-play.

Each table has a byte for every code of a square, so `codes.translate(table)` looks up all at once.
"""

from __future__ import annotations

import pkgutil

from .patterns import FOUR, OPEN_FOUR, OPEN_THREE, THREE

MOST = 127  # so that a square's worth in attack and in defence add up to a byte


def _worth(scale: float, open_two: float, three: float, open_three: float, four: float) -> bytes:
    """Each pattern multiplies a square's worth, since patterns that meet there are what wins."""
    table = []
    for code in range(256):
        fours, rest = divmod(code, FOUR)
        open_threes, rest = divmod(rest, OPEN_THREE)
        threes, open_twos = divmod(rest, THREE)
        product = four**fours * open_three**open_threes * three**threes * open_two**open_twos
        table.append(MOST if code >= OPEN_FOUR else min(round(scale * (product - 1)), MOST))
    return bytes(table)


def _at_least(least: int) -> bytes:
    return bytes(code >= least for code in range(256))


def _learnt(worths: bytes) -> bytes:
    """The file has the codes from 1 up to an open four, which is left out: the search sees that."""
    return (b"\0" + worths).ljust(256, b"\xff")


# A position's score is the worth of the squares to the side to move, less that to the other, and a
# little for having the move. `scripts/train.py` learns these.
_FILE = pkgutil.get_data(__name__, "weights.bin") or b""
TEMPO, TO_MOVE, WAITING = _FILE[0], _learnt(_FILE[1:OPEN_FOUR]), _learnt(_FILE[OPEN_FOUR:])

# Moves are tried in the order of their worth in attack and in defence.
ATTACK = _worth(11.3, open_two=2.07, three=1.9, open_three=3.22, four=5.14)
DEFENCE = _worth(14.4, open_two=1.29, three=1.65, open_three=2.62, four=3.74)

# These have 1 for a square that makes at least that, and else 0.
ANYTHING, A_FOUR, A_FOUR_AND_MORE, AN_OPEN_FOUR = map(_at_least, (1, FOUR, FOUR + THREE, OPEN_FOUR))
