"""From the bytes that people save or paste to clean text."""

from __future__ import annotations

import codecs
import json
import unicodedata

from ..validation import BadInput

SIZE_LIMIT = 1_000_000
# What keyboards and word processors put in place of our marks.
LOOKALIKES: dict[int, str | int | None] = dict(
    str.maketrans(
        "×✕✖✗✘❌❎хХ○◯⭕🅾оО−–—➖·•⬜⬛◻◼◽◾▫▪□■🔲🔳“”‘’",
        "xxxxxxxxxoooooo----..............\"\"''",
        "\ufeff\u200b\ufe0f\u20e3",
    )
)
LOST = "\uffff"  # stands for a byte that cannot be read. Unlike U+FFFD, it is in nobody's name
codecs.register_error("tictactoe.lost", lambda error: (LOST, getattr(error, "end", 0)))
# These cannot be seen, but join or order the letters of some names, and the parts of an emoji.
JOINERS = {*"\u200c\u200d\u200e\u200f", *map(chr, range(0xE0020, 0xE0080))}
SAVE_AS_UTF_8 = "one of its characters cannot be read: save it as UTF-8"


def read_file(path: str) -> str:
    """A file's text. Raises OSError or BadInput."""
    with open(path, "rb") as file:
        return decode(file.read(SIZE_LIMIT + 1))


def decode(data: bytes) -> str:
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), "tictactoe.lost")
    if "\0" in text:
        raise BadInput("it is not a text file")
    return text


def tidy(text: str) -> list[str]:
    """The lines of a text, with our own characters in place of those that look like them."""
    check_size(len(text))
    text = text.translate(LOOKALIKES).replace("\x1a", "")
    # Only wide forms and odd spaces: full normalising would turn ² into the square 2.
    for char in set(text):
        if "\uff00" <= char <= "\uffef" or unicodedata.category(char) == "Zs":
            text = text.replace(char, unicodedata.normalize("NFKC", char))
    # A chat's code fence, and the line with which Excel names its separator, are not content.
    return [line for line in text.splitlines() if not line.startswith(("```", "sep="))]


def quoted(text: str) -> str:
    """A piece of bad input, short and safe enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "...")


def printable(text: str) -> str:
    """Replaces control characters with ?, so that a file's name cannot command a terminal."""
    return "".join(char if _is_shown(char) else "?" for char in text)


def _is_shown(char: str) -> bool:
    is_a_space_or_new = unicodedata.category(char) in ("Zs", "Cn")  # newer than this Python
    return char != LOST and (char.isprintable() or is_a_space_or_new or char in JOINERS)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise BadInput("it is over the limit of 1 MB")
