"""Lays out one student's files in a folder of their own, with zips and notebooks opened.

Files that would get the same name are versions of one file. The work is then laid out once for
each version, so that every program is tried, and has its neighbours beside it.
"""

from __future__ import annotations

import io
import re
import unicodedata
import zipfile
from pathlib import Path
from typing import NamedTuple

from ...validation import BadInput
from .files import File, files_in_zip, is_zip
from .notebooks import NOTEBOOK, code_of_notebook

MOST_FILES, MOST_MEGABYTES, MOST_NESTED_ZIPS, MOST_VERSIONS = 2000, 50, 3, 20
# Where Windows needs a _ in a name: for a sign that it forbids, or before the name of a device.
NOT_IN_A_NAME = r'(?i)[:*?"<>|\\\x00-\x1f]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))'


class Unpacked(NamedTuple):
    label: str  # where a person would find it
    own_name: str  # its path as the student gave it
    parts: tuple[str, ...]  # of its path on our disk
    data: bytes


class Version(NamedTuple):
    folder: Path
    files: dict[str, Unpacked]  # by path, those that no newer version has


def unpack(files: list[File], folder: Path) -> list[Version]:
    """The newest first. Raises BadInput."""
    reader = Reader()
    reader.read(files)
    by_name = _by_name(reader.found)
    count = max(map(len, by_name), default=1)
    if count > MOST_VERSIONS:
        raise BadInput(f"it has more than {MOST_VERSIONS} files of one name")
    versions = [Version(folder / str(number) / "work", {}) for number in range(count)]
    for number, version in enumerate(versions):
        version.folder.mkdir(parents=True)
        for namesakes in by_name:
            file = namesakes[min(number, len(namesakes) - 1)]
            path = version.folder.joinpath(*file.parts)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.data)
            except OSError as error:
                raise BadInput(f"{file.own_name} cannot be unpacked: {error.strerror}") from None
            if number < len(namesakes):
                version.files[str(path)] = file
    return versions


class Reader:
    """Reads files, and the files in their zips, up to the limits."""

    def __init__(self) -> None:
        self.found: list[Unpacked] = []
        self._files_left, self._bytes_left = MOST_FILES, MOST_MEGABYTES * 1_000_000

    def read(
        self, files: list[File], into: tuple[str, ...] = (), zips: tuple[str, ...] = ()
    ) -> None:
        """`zips` are the names of the student's zips that these files lie in."""
        for file in files:
            own_name = "/".join((*zips, *file.parts))
            if file.leaves_its_folder:
                raise BadInput(f"the path of {own_name} leaves its folder")
            if not file.open or not file.parts:
                continue
            try:
                with file.open() as stream:
                    data = stream.read(self._bytes_left + 1)
                self._keep(Unpacked(file.label, own_name, (*into, *file.parts), data), zips)
            except BadInput:
                raise
            except Exception as error:  # a damaged zip can raise almost anything
                cause = error.strerror if isinstance(error, OSError) else "it is damaged or locked"
                raise BadInput(f"{own_name} cannot be unpacked: {cause}") from None

    def _keep(self, file: Unpacked, zips: tuple[str, ...]) -> None:
        label, own_name, parts, data = file
        self._files_left -= 1
        self._bytes_left -= len(data)
        if self._files_left < 0 or self._bytes_left < 0:
            raise BadInput(f"it has more than {MOST_FILES} files, or {MOST_MEGABYTES} MB")
        *folders, name = (re.sub(NOT_IN_A_NAME, "_", part) for part in parts)
        if is_zip(name):
            if len(zips) == MOST_NESTED_ZIPS:
                raise BadInput(f"it has zips more than {MOST_NESTED_ZIPS} deep")
            members = files_in_zip(zipfile.ZipFile(io.BytesIO(data)), label)
            self.read(members, (*folders, f"{name[:-4]}-zip"), (*zips, parts[-1]))
            return
        if name.lower().endswith(NOTEBOOK):
            name, data = f"{name[: -len(NOTEBOOK)]}-notebook.py", code_of_notebook(data)
        self.found.append(Unpacked(label, own_name, (*folders, name), data))


def _by_name(files: list[Unpacked]) -> list[list[Unpacked]]:
    """Groups those that some disk would take for one. A file gives way to a folder of its name."""
    folders = {
        _as_on_any_disk(file.parts[:end]) for file in files for end in range(len(file.parts))
    }
    groups: dict[str, list[Unpacked]] = {}
    for file in files:
        while _as_on_any_disk(file.parts) in folders:
            file = file._replace(parts=(*file.parts[:-1], f"_{file.parts[-1]}"))
        groups.setdefault(_as_on_any_disk(file.parts), []).append(file)
    return list(groups.values())


def _as_on_any_disk(parts: tuple[str, ...]) -> str:
    """Windows and macOS ignore case, and macOS also how an accent is written."""
    return unicodedata.normalize("NFD", "/".join(parts).casefold())
