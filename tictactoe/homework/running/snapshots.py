"""Remembers what is in a folder, and puts it back, so that no game sees another game's files."""

from __future__ import annotations

import os
import shutil
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

LONG_AGO = 1_000_000_000  # the date that we give each file, so that the quickest change shows


class Stamp(NamedTuple):
    """Enough to tell whether a file has changed."""

    kind: int  # such as stat.S_IFDIR
    identity: int = 0
    size: int = 0
    date: int = 0


FOLDER = Stamp(stat.S_IFDIR)
Snapshot = Mapping[str, "bytes | Path | None"]  # a Path is a file to copy, and None is a folder


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = str(root)
        self._latest: Snapshot = {}
        self._stamps: dict[str, Stamp] = {}  # of the files in the latest snapshot

    def look(self) -> dict[str, Stamp]:
        """Every path in it, each folder before its contents. No link is followed."""
        found = {}
        folders = [self._root]
        for folder in folders:  # which grows as more are found
            with suppress(OSError):  # the program may be removing files as we look
                for name in os.listdir(folder):
                    path = os.path.join(folder, name)
                    found[path] = _stamp(path)
                    if found[path] == FOLDER:
                        folders.append(path)
        return found

    def snapshot(self, found: dict[str, Stamp]) -> Snapshot:
        """Of what `look` has just found. Only files that have changed are read."""
        if found == self._stamps:
            return self._latest
        contents: dict[str, bytes | Path | None] = {}
        for path, stamp in found.items():
            if stamp == self._stamps.get(path):
                contents[path] = self._latest[path]
            elif stamp == FOLDER:
                contents[path] = None
            elif stamp.kind == stat.S_IFREG:
                contents[path] = Path(path).read_bytes()
                os.utime(path, (LONG_AGO, LONG_AGO))
        self._note(contents)
        return contents

    def restore(self, snapshot: Snapshot) -> None:
        found = self.look()
        if snapshot is self._latest and found == self._stamps:
            return
        for path, stamp in reversed(found.items()):
            kind = stat.S_IFDIR if snapshot.get(path) is None else stat.S_IFREG
            if path not in snapshot or stamp.kind != kind:
                (os.rmdir if stamp == FOLDER else os.remove)(path)
        for path, content in snapshot.items():
            is_untouched = path in found and found[path] == self._stamps.get(path)
            if not is_untouched or content != self._latest[path]:
                _write(path, content)
        self._note(snapshot)

    def _note(self, snapshot: Snapshot) -> None:
        self._latest, self._stamps = snapshot, {path: _stamp(path) for path in snapshot}


def _stamp(path: str) -> Stamp:
    about = os.lstat(path)
    if stat.S_ISDIR(about.st_mode):
        return FOLDER
    return Stamp(stat.S_IFMT(about.st_mode), about.st_ino, about.st_size, about.st_mtime_ns)


def _write(path: str, content: bytes | Path | None) -> None:
    """A file that is there is written in place, since the program may still have it open."""
    if content is None:
        os.makedirs(path, exist_ok=True)
        return
    if isinstance(content, bytes):
        Path(path).write_bytes(content)
    else:
        shutil.copyfile(content, path)
        os.chmod(path, content.stat().st_mode & 0o700 | 0o600)  # a script can still be run
    os.utime(path, (LONG_AGO, LONG_AGO))
