"""Reads a translator's .po file, so that nothing has to be compiled beforehand."""

from __future__ import annotations

import gettext
import json
import pkgutil
import re
from collections.abc import Callable
from typing import NamedTuple

from ..validation import BadInput


class Entry(NamedTuple):
    english: list[str]  # a message, and its plural if it has one. The header's is ""
    translated: list[str]  # one for each plural form
    is_draft: bool  # which translators call "fuzzy"


def load(language: str) -> tuple[dict[str, list[str]], Callable[[int], int]]:
    """The finished translations, and the rule that picks a plural form."""
    name = f"{language}.po"
    text = (pkgutil.get_data(__name__, name) or b"").decode("utf-8-sig", "replace")
    try:
        entries = read_po(text)
        rule = re.search(r"plural=([^;\n]+)", "".join(entries[0].translated) if entries else "")
        form_for = gettext.c2py(rule[1] if rule else "n != 1")
    except ValueError as error:
        raise BadInput(f"{name} cannot be read: {error}") from None
    ready = [entry for entry in entries if all(entry.translated) and not entry.is_draft]
    return {entry.english[0]: entry.translated for entry in ready if entry.english[0]}, form_for


def read_po(text: str) -> list[Entry]:
    entries: list[Entry] = []
    is_draft = False
    texts: list[str] = []  # the list whose last text may go on in the next line
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        keyword, _, rest = line.partition(" ")
        if keyword == "msgid":
            entries.append(Entry([], [], is_draft))
        if keyword in ("msgid", "#~"):  # "#~" marks an entry that is no longer used
            is_draft = False
        if not line or line.startswith("#"):
            is_draft = is_draft or (keyword == "#," and "fuzzy" in rest)
        elif keyword == "msgctxt":
            # None of our messages needs a context, so it is read and dropped.
            texts = [_unquoted(rest, number)]
        elif entries and keyword.startswith(("msgid", "msgstr")):
            texts = entries[-1].english if keyword.startswith("msgid") else entries[-1].translated
            texts.append(_unquoted(rest, number))
        elif texts:
            texts[-1] += _unquoted(line, number)
        else:
            raise BadInput(f"line {number} comes before any msgid")
    return entries


def _unquoted(text: str, line_number: int) -> str:
    """A .po file writes a text in quotes just as JSON does."""
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise BadInput(f"line {line_number} has a stray quotation mark, or lacks one") from None
