"""Finds the programs in a folder, and passes over the files that only help them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from ..running import sources
from ..running.sources import JAVA, PYTHON, is_wanted, language
from .files import is_our_output

Texts = dict[str, str]  # by path


def find_games(folder: str) -> list[str]:
    """The console games, for `grade`."""
    return [
        path
        for texts, imported in _each_folder(folder)
        for path in texts
        if _is_a_game(path, texts[path], imported)
    ]


def find_players(folder: str) -> list[str]:
    """For `check`: the bots, and the console games that are not just a way to run one of them."""
    return [path for texts, imported in _each_folder(folder) for path in _players(texts, imported)]


def without_programs(folder: str, programs: list[str]) -> list[str]:
    """The top-level entries that contain no program."""
    if len(programs) < 2:  # so it is one student's folder, whose other files are only helpers
        return [] if programs else [folder]
    used = {Path(os.path.relpath(program, folder)).parts[0] for program in programs}
    names = sorted(filter(is_wanted, os.listdir(folder)))
    unused = [os.path.join(folder, name) for name in names if name not in used]
    return [path for path in unused if not is_our_output(path)]


def _each_folder(top: str) -> Iterator[tuple[Texts, set[str]]]:
    """The source files in each folder, and the names that are imported there or further up."""
    imported_in: dict[str, set[str]] = {}
    for folder, inner, names in os.walk(os.path.normpath(top)):
        inner[:] = sorted(filter(is_wanted, inner))
        paths = [os.path.join(folder, name) for name in sorted(filter(is_wanted, names))]
        texts = {path: sources.read_source(path) for path in paths if language(path)}
        imported = set(imported_in.get(os.path.dirname(folder), ()))
        for path, text in texts.items():
            imported |= set() if _is_a_test(path) else _imports(path, text)
        imported_in[folder] = imported
        yield texts, imported


def _imports(path: str, text: str) -> set[str]:
    return sources.imported_names(text) - {Path(path).stem} if language(path) == PYTHON else set()


def _is_a_test(path: str) -> bool:
    return sources.has(r"^test_|_test$|Test$", Path(path).stem)


def _is_a_game(path: str, text: str, imported: set[str]) -> bool:
    if language(path) != PYTHON:
        return sources.has_main(text) and not _is_a_test(path)
    if Path(path).stem in imported or _is_a_test(path):
        return False
    return any(
        sources.reads_input(sources.read_source(each)) for each in sources.files_used_by(path)
    )


def _players(texts: Texts, imported: set[str]) -> list[str]:
    computers = [path for path in texts if sources.defines_computer(path, texts[path])]
    bots = [path for path in texts if sources.is_surely_a_bot(path, texts[path])]
    helpers = {name for path in computers for name in _imports(path, texts[path])}
    bot_names = {Path(path).stem for path in bots}

    def is_a_player(path: str) -> bool:
        name, text = Path(path).stem, texts[path]
        if path in bots:
            return path in computers or name not in helpers
        if language(path) == JAVA and not sources.has_main(text):
            return path in computers and not any(map(sources.has_main, texts.values()))
        if language(path) == JAVA and bots and sources.has(r"\bComputer\b", text):
            return False
        if _imports(path, text) & bot_names:
            return False
        may_be_a_bot = sources.defines_bot(path, text) and name not in imported
        return may_be_a_bot or _is_a_game(path, text, imported)

    return [path for path in texts if is_a_player(path)]
