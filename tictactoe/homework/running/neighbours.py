"""Chooses which of the files round a program go into its copy."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from .. import Untestable
from . import sources
from .limits import MEGABYTE

# A folder with more than this in it is more than one piece of work.
USUAL_FILES, USUAL_SIZE, USUAL_OTHER_PROGRAMS = 200, 20 * MEGABYTE, 1
PERSONAL_FOLDERS = ["Desktop", "Documents", "Downloads"]
MOST_FILES, MOST_SIZE = 2000, 500 * MEGABYTE  # that a program's source can name
STRING = r""""[^"\n]*"|'[^'\n]*'"""


def folder_of(program: Path) -> Path:
    """The program's own folder, or the outermost one if it lies in a Python package."""
    folder = program.parent
    while (folder / "__init__.py").is_file() and (folder.parent / "__init__.py").is_file():
        folder = folder.parent
    return folder


def neighbours_of(program: Path, folder: Path) -> list[Path]:
    """All that is in the folder, or if that is crowded, what the program's source names."""
    everything = list(islice(under(folder), USUAL_FILES + 1))
    if not _is_crowded(program, folder, everything):
        return everything
    named = list(islice(_named_by(program, folder), MOST_FILES + 1))
    if len(named) > MOST_FILES or _size(named) > MOST_SIZE:
        most = f"{MOST_FILES} files or {MOST_SIZE // MEGABYTE} MB"
        raise Untestable(f"the files that it names pass the limit of {most}")
    return named


def under(folder: Path) -> Iterator[Path]:
    """Each folder comes before its contents."""
    for path in _entries(folder):
        yield path
        yield from under(path)


def _entries(folder: Path) -> list[Path]:
    """Without hidden files, and without links that lead somewhere else."""
    if not folder.is_dir() or not os.access(folder, os.R_OK | os.X_OK):
        return []
    return [
        path
        for path in sorted(folder.iterdir())
        if sources.is_wanted(path.name)
        and os.access(path, os.R_OK)
        and (path.is_file() or path.is_dir())
        and Path(os.path.realpath(path)).is_relative_to(folder.resolve())
        and not (path.is_dir() and path.is_symlink())
    ]


def _is_crowded(program: Path, folder: Path, everything: list[Path]) -> bool:
    shared = [os.path.realpath(each) for each in (os.path.expanduser("~"), tempfile.gettempdir())]
    if os.path.realpath(folder) in shared or folder.name in PERSONAL_FOLDERS:
        return True
    if len(everything) > USUAL_FILES or _size(everything) > USUAL_SIZE:
        return True
    own = sources.files_used_by(str(program))
    others = [path for path in map(str, everything) if path not in own and _is_a_program(path)]
    return len(others) > USUAL_OTHER_PROGRAMS


def _is_a_program(path: str) -> bool:
    text = sources.read_source(path) if sources.language(path) else ""
    if sources.language(path) != sources.PYTHON:
        return sources.has_main(text)
    return sources.reads_input(text) or sources.defines_bot(path, text)


def _named_by(program: Path, folder: Path) -> Iterator[Path]:
    """A folder that is named is taken whole, and what a named source file names counts too."""
    to_read = list(map(Path, sources.files_used_by(str(program))))
    levels = [each for each in program.parents if each.is_relative_to(folder)]
    beside = [path for level in levels for path in _entries(level) if path not in levels]
    for source in to_read:  # which grows as more are found
        names = _names_in(sources.read_source(str(source))) | {"__init__"}
        named = [path for path in beside if names & {path.name, _module(path)}]
        beside = [path for path in beside if path not in named]
        for top in named:
            yield top
            for path in under(top):
                yield path
                to_read += [path] if _module(path) else []
            to_read += [top] if _module(top) else []


def _names_in(text: str) -> set[str]:
    """What it imports, and each part of each path that it has in quotes."""
    quoted = [string[1:-1] for string in re.findall(STRING, text)]
    parts = {part for string in quoted for part in re.split(r"[/\\]", string)}
    return sources.imported_names(text) | parts


def _module(path: Path) -> str | None:
    """The name by which Python would import it."""
    return path.name.partition(".")[0] if path.suffix in (".py", ".so", ".pyd") else None


def _size(paths: list[Path]) -> int:
    return sum(path.stat().st_size for path in paths)
