"""Writes a PNG picture whose pixels are numbers in a list of up to 256 shades."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple


class Shade(NamedTuple):
    colour: str  # such as "#0969b3"
    opacity: int = 255


def png(rows: Sequence[bytes | bytearray], shades: Sequence[Shade]) -> bytes:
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
    """A chunk goes between its length, without its four-letter name, and its checksum."""
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
