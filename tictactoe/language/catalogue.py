"""Reads a translator's .po file for `gettext`, so that nothing has to be compiled beforehand."""

from __future__ import annotations

import io
import json
import pkgutil
import struct
from gettext import GNUTranslations
from typing import NamedTuple

MO_SIGNATURE, MO_HEADER_SIZE = 0x950412DE, 28


class Entry(NamedTuple):
    english: list[str]  # a message, and its plural if it has one. The header's is ""
    translated: list[str]  # one for each plural form
    is_draft: bool  # which translators call "fuzzy"


def load(language: str) -> GNUTranslations:
    name = f"{language}.po"
    try:
        entries = read_po((pkgutil.get_data(__package__, name) or b"").decode("utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{name} cannot be read: {error}") from None
    ready = [entry for entry in entries if all(entry.translated) and not entry.is_draft]
    return GNUTranslations(io.BytesIO(_as_mo(ready)))


def read_po(text: str) -> list[Entry]:
    entries: list[Entry] = []
    is_draft = False
    texts: list[str] = []  # the list whose last text may go on in the next line
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        keyword, _, rest = line.partition(" ")
        if keyword == "msgid":
            entries.append(Entry([], [], is_draft))
        if keyword in ("msgid", "#~"):  # the second is an entry that is no longer used
            is_draft = False
        if not line or line.startswith("#"):
            is_draft = is_draft or (keyword == "#," and "fuzzy" in rest)
        elif entries and keyword.startswith(("msgid", "msgstr")):
            texts = entries[-1].english if keyword.startswith("msgid") else entries[-1].translated
            texts.append(_unquoted(rest, number))
        elif texts:
            texts[-1] += _unquoted(line, number)
        else:
            raise ValueError(f"line {number} comes before any msgid")
    return entries


def _unquoted(text: str, line_number: int) -> str:
    """A .po file writes a text in quotes just as JSON does."""
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise ValueError(f"line {line_number} has a stray quotation mark, or lacks one") from None


def _as_mo(entries: list[Entry]) -> bytes:
    """The form that `gettext` reads: a header, each text's length and place, then the texts."""
    originals = ["\0".join(entry.english).encode() for entry in entries]
    translations = ["\0".join(entry.translated).encode() for entry in entries]
    count = len(entries)
    second_table, place = MO_HEADER_SIZE + 8 * count, MO_HEADER_SIZE + 16 * count
    numbers = [MO_SIGNATURE, 0, count, MO_HEADER_SIZE, second_table, 0, 0]
    for text in originals + translations:
        numbers += [len(text), place]
        place += len(text) + 1
    return struct.pack(f"<{len(numbers)}I", *numbers) + b"\0".join([*originals, *translations, b""])
