"""From the bytes that people save or paste to clean text."""

from __future__ import annotations

import codecs
import unicodedata

SIZE_LIMIT = 1_000_000
# What keyboards and word processors put in place of our marks.
LOOKALIKES = str.maketrans(
    "×✕✖✗✘❌❎хХ○◯⭕🅾оО−–—➖·•⬜⬛◻◼◽◾▫▪□■🔲🔳“”‘’",
    "xxxxxxxxxoooooo----..............\"\"''",
    "\ufeff\u200b\ufe0f\u20e3",
)


class Unreadable(ValueError):
    """The text is not a position or a game at all, or could mean more than one."""


def read_file(path: str) -> str:
    """A file's text. Raises OSError or Unreadable."""
    with open(path, "rb") as file:
        return decode(file.read(SIZE_LIMIT + 1))


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 as Notepad saves it, or failing those the old Windows code page."""
    check_size(len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise Unreadable("it is not a text file")
    return text


def tidy(text: str) -> list[str]:
    """The lines of a text, with our own characters in place of those that look like them."""
    check_size(len(text))
    text = text.translate(LOOKALIKES).replace("\x1a", "")
    # Only wide forms and odd spaces: full normalising would turn ² into the square 2.
    for odd in {
        char for char in text if "\uff00" <= char <= "\uffef" or unicodedata.category(char) == "Zs"
    }:
        text = text.replace(odd, unicodedata.normalize("NFKC", odd))
    # A chat's code fence, and the line with which Excel names its separator, are not content.
    return [line for line in text.splitlines() if not line.startswith(("```", "sep="))]


def quoted(text: str) -> str:
    """A piece of bad input, short and safe enough for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "...")


def printable(text: str) -> str:
    """Without the control characters with which a file's name could take over a terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise Unreadable("it is over the limit of 1 MB")
