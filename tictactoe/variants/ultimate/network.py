"""A small neural network that estimates a position. `scripts/train.py` makes its weights.

Each of its 64 neurons adds up one weight for each feature of the position. A loop over 64 neurons
would be slow in Python, so we lay their sums side by side in one long int. In decimal, that goes:

      012 030 007     three sums, with three digits each
    + 001 005 020     three weights
    = 013 035 027     one addition has made all three new sums

Here each sum has 16 bits. It starts in the middle of their range, so that a negative weight never
borrows from the sum next door. A move changes one small board, so we subtract that board's weights
as it was, and add them as it is now.
"""

from __future__ import annotations

import pkgutil
import struct
from functools import cache, lru_cache, partial
from math import copysign, hypot
from zlib import adler32

from .features import ROLES, features_of, mirror_images

# A feature has a row of eight weights. The rows of its eight mirror images make 64 in all.
ROW = struct.Struct("<8h")
NEURONS, BITS, MIDDLE = 64, 16, 32_768
# One more sum than there are neurons, so that no freak position can make the whole int negative.
START = sum(MIDDLE << (BITS * neuron) for neuron in range(NEURONS + 1))
SIZE = 2 * (NEURONS + 1)  # in bytes

# A neuron is silent while its sum's high byte is near the middle, and then grows louder to a limit.
SILENT, RISE, LOUDEST = 20, 40, 127
SCALE = 254  # the larger, the more neurons it takes to be sure of a win
MOST_REMEMBERED = 8_000  # grids, for each role


def _voice(high_byte: int) -> int:
    """What a neuron says, as a byte: 128 is silence, and more is good for the side to move."""
    distance = high_byte - 127.5
    loudness = min(max((abs(distance) - SILENT) / RISE, 0), 1) ** 2
    return 128 + round(copysign(LOUDEST * loudness, distance))


VOICES = bytes(map(_voice, range(256)))


def estimate(sums: int) -> float:
    """From -1 for a loss to 1 for a win, for the side that has just moved."""
    high_bytes = sums.to_bytes(SIZE, "little")[1:-2:2]  # one for each neuron
    voices = high_bytes.translate(VOICES)
    # The low half of this checksum is the sum of the bytes, and it is far quicker than `sum`.
    lead = 128 * NEURONS - (adler32(voices, 0) & 0xFFFF)
    return lead / hypot(lead, SCALE)  # which nears 1 as the lead grows, but never reaches it


def _weights_of_grid(role: int, grid: int) -> int:
    return sum(map(_weights_of_feature, features_of(grid, role)))


# `WEIGHTS[role](grid)` is what that grid adds to all 64 sums. The caches hold nothing but ints,
# since many thousands of objects would make the garbage collector pause the window.
WEIGHTS = [lru_cache(MOST_REMEMBERED)(partial(_weights_of_grid, role)) for role in range(ROLES)]


@cache
def _weights_of_feature(feature: int) -> int:
    weights: list[int] = []
    for image in mirror_images(feature):
        weights += ROW.unpack_from(_file(), ROW.size * image)
    return sum(weight << (BITS * neuron) for neuron, weight in enumerate(weights))


@cache
def _file() -> bytes:
    return pkgutil.get_data(__package__, "weights.bin") or b""
