"""Smooth shapes as PNG data, since Tk's own lines are jagged on X11 and Windows.

A pixel at the edge of a shape is partly covered by it, and gets one of 16 shades to match.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from math import hypot, sqrt
from typing import NamedTuple

from ...game import O, X

# The X's reach from its centre, the O's radius, and half a stroke's width, in image widths.
CROSS_REACH, RING_RADIUS, STROKE = 0.375, 0.425, 0.065
SHADES = 16
FULL = SHADES - 1


class Shade(NamedTuple):
    colour: str  # such as "#0969b3"
    opacity: int = 255


def mark(side: str, size: int, colour: str) -> bytes:
    return _png(_mark_rows(side, size, STROKE), _fading_in(colour))


def panel(
    width: int, height: int, radius: int, fill: str, edge: str = "", thickness: int = 0
) -> bytes:
    """A rounded rectangle, with a border `thickness` pixels wide. With no `fill` it is hollow."""
    edge = edge or fill
    inwards = _blending(edge, fill) if fill else _fading_in(edge)[::-1]
    return _png(_panel_rows(width, height, radius, thickness), _fading_in(edge) + inwards)


def stroke(across: int, down: int, width: float, colour: str) -> bytes:
    """A straight line with round ends. It runs this far across, either way, and down."""
    margin, length = int(width), hypot(across, down)
    start = margin + max(-across, 0)
    rows = []
    for y in range(-margin, down + margin + 1):
        row = bytearray(abs(across) + 2 * margin + 1)
        near: range = range(-start, len(row) - start)
        if down:  # only the pixels near the line are worked out
            middle = round(across * min(max(y / down, 0), 1))
            near = range(max(middle - 2 * margin, near.start), min(middle + 2 * margin, near.stop))
        for x in near:
            along = min(max((x * across + y * down) / length**2, 0), 1)
            row[start + x] = _shade(width / 2 + 0.5 - hypot(x - along * across, y - along * down))
        rows.append(row)
    return _png(rows, _fading_in(colour))


def arrow(size: int, colour: str) -> bytes:
    """A triangle that points down."""
    middle = (size - 1) / 2
    rows = []
    for y in range(size // 2):
        rows.append(bytes(_shade(middle - y + 0.5 - abs(x - middle)) for x in range(size)))
    return _png(rows, _fading_in(colour))


def tick(size: int, colour: str) -> bytes:
    """Two strokes that meet at the bottom, a little to the left."""

    def shade(x: int, y: int) -> int:
        return _shade(size / 7 + 0.5 - abs(0.75 * size - abs(x - 0.35 * size) - y))

    return _png([bytes(shade(x, y) for x in range(size)) for y in range(size)], _fading_in(colour))


def icon(size: int, ground: str, cross: str, ring: str) -> bytes:
    """Two crosses and two rings on a rounded tile."""
    rows = [bytearray(row) for row in _panel_rows(size, size, size // 5, 0)]
    shades = _fading_in(ground) + _blending(ground, ground)
    small = size * 3 // 8
    near, far = size // 10, size - size // 10 - small
    for side, ink, top, left in (
        (X, cross, near, near),
        (O, ring, near, far),
        (O, ring, far, near),
        (X, cross, far, far),
    ):
        for y, row in enumerate(_mark_rows(side, small, 0.09)):
            rows[top + y][left : left + small] = bytes(len(shades) + shade for shade in row)
        shades += _blending(ground, ink)
    return _png(rows, shades)


@lru_cache(maxsize=1024)
def mix(ground: str, ink: str, amount: float) -> str:
    """The colour that is this far along the way from `ground` to `ink`."""
    channels = zip(bytes.fromhex(ground[1:]), bytes.fromhex(ink[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()


def _fading_in(colour: str) -> list[Shade]:
    return [Shade(colour, 255 * step // FULL) for step in range(SHADES)]


def _blending(first: str, last: str) -> list[Shade]:
    return [Shade(mix(first, last, step / FULL)) for step in range(SHADES)]


def _shade(cover: float) -> int:
    """The shade for a pixel, given the fraction of it that the shape covers."""
    if cover <= 0:
        return 0
    return FULL if cover >= 1 else round(FULL * cover)


@lru_cache(maxsize=32)
def _mark_rows(side: str, size: int, weight: float) -> list[bytes]:
    """The pixels of an X or an O. It works out the top left quarter, and mirrors that."""
    stroke = max(size * weight, 0.9)
    reach, radius = size * CROSS_REACH, min(size * RING_RADIUS, size / 2 - stroke)

    def distance(x: float, y: float) -> float:
        """How far the pixel at (x, y) from the centre is from the middle of the stroke."""
        if side == O:
            return abs(hypot(x, y) - radius)
        is_beside_the_arm = x + y < 2 * reach
        return abs(x - y) / sqrt(2) if is_beside_the_arm else hypot(x - reach, y - reach)

    offsets = [(size - 1) / 2 - step for step in range((size + 1) // 2)]
    top = []
    for y in offsets:
        left = bytes([_shade(stroke + 0.5 - distance(x, y)) for x in offsets])
        top.append(left + left[: size // 2][::-1])
    return top + top[: size // 2][::-1]


@lru_cache(maxsize=32)
def _panel_rows(width: int, height: int, radius: int, thickness: int) -> list[bytes]:
    """A panel's pixels. Shades 0 to 15 fade the border in, and 16 to 31 blend to the fill."""

    def shade(x: float, y: float) -> int:
        depth = radius + 0.5 - hypot(x, y)
        return _shade(depth) if depth < 1 else SHADES + _shade(depth - thickness)

    def row(y: float) -> bytes:
        left = bytes(shade(x, y) for x in offsets)
        return left + bytes([shade(0, y)]) * (width - 2 * radius) + left[::-1]

    offsets = [radius - 0.5 - step for step in range(radius)]  # from a corner's centre
    top = [row(y) for y in offsets]
    return top + [row(0)] * (height - 2 * radius) + top[::-1]


def _png(rows: Sequence[bytes | bytearray], shades: Sequence[Shade]) -> bytes:
    """A PNG file. Each pixel in the `rows` is an index into the `shades`."""
    width, height, bits_a_pixel, has_palette = len(rows[0]), len(rows), 8, 3
    chunks = [
        b"IHDR" + struct.pack(">2I5B", width, height, bits_a_pixel, has_palette, 0, 0, 0),
        b"PLTE" + bytes.fromhex("".join(shade.colour[1:] for shade in shades)),
        b"tRNS" + bytes(shade.opacity for shade in shades),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 1),  # 0: no filter
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(_framed(chunk) for chunk in chunks)


def _framed(chunk: bytes) -> bytes:
    """PNG puts a length before each chunk (less its 4-byte name), and a checksum after it."""
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
