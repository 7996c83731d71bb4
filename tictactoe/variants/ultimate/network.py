"""A small neural network that estimates a position. `scripts/train.py` makes its weights.

Each of its 64 neurons adds up one weight for each feature of the position. A loop over 64 neurons
would be slow in Python, so we lay their sums side by side in one long int. In decimal, that goes:

      012 030 007     three sums, with three digits each
    + 001 005 020     three weights
    = 013 035 027     one addition has made all three new sums

Weights can be negative, so each sum starts in the middle of its range. It then never has to borrow
from the sum next door. The weights 2 and -3 are packed as 2000 - 3, and 500 500 + 1997 = 502 497.

Here each sum has 16 bits in place of three digits. A move changes one small board, so we subtract
that board's weights as it was, and add them as it is now.
"""

from __future__ import annotations

import pkgutil
import struct
from functools import cache, lru_cache, partial
from math import copysign, hypot
from zlib import adler32

from .features import ROLES, features_of, mirror_images

# Only eight neurons are stored, so a feature has a row of eight weights. Each neuron looks at the
# board in all eight turns and mirrors, which makes 64, and gives mirror images the same estimate.
ROW = struct.Struct("<8h")
NEURONS, BITS, MIDDLE = 64, 16, 32_768
# A spare sum on top keeps the whole int positive even if a sum overflows, as `to_bytes` demands.
START = sum(MIDDLE << (BITS * neuron) for neuron in range(NEURONS + 1))
SIZE = 2 * (NEURONS + 1)  # in bytes

# A neuron is silent while its sum's high byte is near the middle, and then grows louder to a limit.
SILENT, RISE, LOUDEST = 20, 40, 127
SCALE = 254  # the larger, the more neurons it takes to be sure of a win
MOST_REMEMBERED = 8_000  # grids, for each role


def _voice(high_byte: int) -> int:
    """The activation function. 128 is silence, and more is good for the side to move."""
    distance = high_byte - 127.5
    loudness = min(max((abs(distance) - SILENT) / RISE, 0), 1) ** 2
    return 128 + round(copysign(LOUDEST * loudness, distance))


VOICES = bytes(map(_voice, range(256)))


def estimate(sums: int) -> float:
    """From -1 for a loss to 1 for a win, for the side that has just moved."""
    # Each sum is a low byte, and then a high one: the sum // 256. We take those, but not the spare.
    high_bytes = sums.to_bytes(SIZE, "little")[1:-2:2]
    voices = high_bytes.translate(VOICES)
    # The low half of this checksum is the sum of the bytes, and it is far quicker than `sum`.
    total = adler32(voices, 0) & 0xFFFF
    lead = 128 * NEURONS - total  # what is bad for the side to move is good for the other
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
    return pkgutil.get_data(__name__, "weights.bin") or b""
