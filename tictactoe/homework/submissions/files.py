"""The files in a folder or a zip, listed without unpacking them."""

from __future__ import annotations

import os
import re
import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import IO, NamedTuple

from ...notation.text import SIZE_LIMIT
from ..running.sources import is_wanted

SIGNATURE = "Made by tictactoe."  # the last line of each report
# How a gradebook of ours begins, even after a spreadsheet has saved it, and our two JSON files.
OUR_HEADINGS = (
    r'\W*(student\W+student_id\W+points\W+undecided|bot\W+x_verdict|score": [\d.]+,\s+"output"'
    r'|format": \d+,\s+"decisions")'
)


class File(NamedTuple):
    parts: tuple[str, ...]  # of its path
    label: str  # where a person would find it
    open: Callable[[], IO[bytes]] | None  # None for a folder

    @property
    def leaves_its_folder(self) -> bool:
        return any(part in ("", "..") for part in self.parts)

    def holds(self, path: str) -> bool:
        """Whether the path is this file's, or leads into it because it is a zip."""
        return path == self.label or bool(self.open and path.startswith(f"{self.label}/"))

    def text(self) -> str:
        """Its start, for a site's index or receipt."""
        if not self.open:
            return ""
        with self.open() as stream:
            return stream.read(10 * SIZE_LIMIT).decode(errors="replace")

    def inside(self) -> File:
        """The same file, seen from within its first folder."""
        return self._replace(parts=self.parts[1:])


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def file_on_disk(path: str, parts: tuple[str, ...]) -> File:
    return File(parts, path, lambda: open(path, "rb"))  # noqa: SIM115


def is_our_output(path: str, outputs: Sequence[str] = ()) -> bool:
    """Whether it is one of this run's `outputs`, or holds only what an earlier run wrote."""
    if os.path.realpath(path) in map(os.path.realpath, outputs):
        return True
    with suppress(OSError):
        if os.path.isdir(path):
            entries = [each for each in os.scandir(path) if is_wanted(each.name)]
            return bool(entries) and all(
                each.is_file() and is_our_output(each.path) for each in entries
            )
        if os.path.isfile(path) and path.lower().endswith((".csv", ".json", ".txt")):
            text = file_on_disk(path, ()).text()
            return bool(re.match(OUR_HEADINGS, text)) or text.rstrip().endswith(SIGNATURE)
    return False


def files_in_folder(folder: str, parts: tuple[str, ...] = ()) -> list[File]:
    """Links are left out, since they may lead to another student's work."""
    found = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        inner = (*parts, entry.name)
        if not is_wanted(entry.name):
            continue
        if entry.is_file(follow_symlinks=False):
            found.append(file_on_disk(entry.path, inner))
            continue
        found.append(File(inner, entry.path, None))
        if entry.is_dir(follow_symlinks=False) and os.access(entry.path, os.R_OK):
            found += files_in_folder(entry.path, inner)
    return found


def files_in_zip(archive: zipfile.ZipFile, label: str) -> list[File]:
    found = []
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        path = member.filename.replace("\\", "/").removesuffix("/")
        parts = tuple(part for part in path.split("/") if part != ".")
        wanted = tuple(takewhile(lambda part: part == ".." or is_wanted(part), parts))
        if parts and wanted == parts:
            opener = None if member.is_dir() else partial(archive.open, member)
            found.append(File(parts, f"{label}/{path}", opener))
        elif wanted:  # a folder with only hidden files in it is still somebody's
            found.append(File(wanted, "/".join([label, *wanted]), None))
    return found
