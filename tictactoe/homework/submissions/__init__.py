"""Turns what is named on the command line into each student's work."""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, NamedTuple, Optional, TypeVar

from ...notation.text import SIZE_LIMIT, printable
from ...storage.crashes import log_crash
from ...validation import BadInput
from ..running import require_a_program, sources
from .files import File, file_on_disk, files_in_folder, is_zip
from .notebooks import NOTEBOOK
from .students import Student, class_files, is_a_class, owner_of, students_of
from .unpacking import MOST_FILES, MOST_MEGABYTES, Unpacked, Version, unpack

NO_PROGRAM = "Your work"
MOST_NAMED = 6  # files, in the row of a student who handed in no program

T = TypeVar("T")
Finder = Callable[[str], list[str]]  # the programs in a folder
Judge = Callable[[str, Optional[str]], T]  # given a program, and its student's folder if known


@dataclass
class Row(Generic[T]):
    """What was found out about one program."""

    program: str  # where the teacher would find it
    own_name: str  # what the student called it
    found: T
    student: Student | None = None  # in a class

    @property
    def title(self) -> str:
        """What to call it for the teacher."""
        return printable(f"{self.student.name}, {self.program}" if self.student else self.program)


class Submission(NamedTuple):
    """A file to judge where it lies, or somebody's work to unpack first."""

    label: str
    work: Student | None = None
    is_in_a_class: bool = False
    only_this_file: bool = False  # the rest of the work is just there to help it

    def rows(self, find: Finder, judge: Judge[T], give_up: Callable[[str], T]) -> list[Row[T]]:
        """There is always at least one. `give_up` is told why there is nothing to `judge`."""
        try:
            rows = self._judge_each(find, judge)
        except BadInput as refusal:
            rows = [Row(self.label, NO_PROGRAM, give_up(str(refusal)))]
        except Exception as error:  # a bug of ours must not cost the rest of a class their rows
            if not self.is_in_a_class:
                raise
            print(log_crash(error), file=sys.stderr)
            rows = [Row(self.label, NO_PROGRAM, give_up("of an error of ours"))]
        return [replace(row, student=self.work) for row in rows] if self.is_in_a_class else rows

    def digest(self, program: str = "") -> str:
        """Changes whenever the work does. `program` is the path of one of its programs."""
        files = self.work.files if self.work else _files_beside(self.label)
        digest = hashlib.sha256(sources.read_source(program).encode() if program else b"")
        room = MOST_MEGABYTES * SIZE_LIMIT
        for file in files[:MOST_FILES]:
            digest.update(ascii(file.parts).encode())
            if file.open:
                with suppress(Exception), file.open() as stream:  # a zip may be damaged
                    data = stream.read(room)
                    digest.update(data)
                    room -= len(data)
        return digest.hexdigest()[:20]

    def _judge_each(self, find: Finder, judge: Judge[T]) -> list[Row[T]]:
        if not self.work:
            return [Row(self.label, os.path.basename(self.label), judge(self.label, None))]
        with TemporaryDirectory(prefix="tictactoe-") as folder:
            versions = unpack(self.work.files, Path(folder))
            rows = [
                Row(file.label, file.own_name, judge(path, str(version.folder)))
                for version in versions
                for path, file in self._programs(version, find).items()
            ]
            if not rows:
                labels = {
                    path: file.label for each in versions for path, file in each.files.items()
                }
                if self.only_this_file and self.label in labels.values():
                    labels = {path: label for path, label in labels.items() if label == self.label}
                raise BadInput(_what_was_there(labels))
            return rows

    def _programs(self, version: Version, find: Finder) -> dict[str, Unpacked]:
        files = version.files
        paths = [path for path in find(str(version.folder)) if path in files]
        if self.only_this_file:
            named = [path for path in files if files[path].label == self.label]
            inside = [path for path in paths if files[path].label.startswith(f"{self.label}/")]
            paths = list(filter(sources.language, named)) or inside
        return {path: files[path] for path in paths}


def submissions_in(
    path: str, is_class: bool, find: Finder, outputs: Sequence[str] = ()
) -> list[Submission]:
    """For a folder that is not a class's, each program under it. Raises BadInput."""
    try:
        owner = None if is_class and os.path.exists(path) else owner_of(path)
        is_a_bundle = os.path.isdir(path) or (is_zip(path) and os.path.exists(path) and not owner)
        files = class_files(path, outputs) if is_a_bundle else []
        students = students_of(files) if is_class or is_a_class(files) else []
    except Exception as error:  # a damaged zip can raise almost anything
        if is_class or not os.path.isdir(path):
            raise BadInput(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
        owner, is_a_bundle, students = None, False, []
    if owner:
        return [Submission(path, owner, only_this_file=True)]
    if students or (is_class and is_a_bundle):
        return [Submission(each.label, each, is_in_a_class=True) for each in students]
    if os.path.isdir(path):
        return [Submission(program) for program in find(path)]
    if os.path.isfile(path) and (is_zip(path) or path.lower().endswith(NOTEBOOK)):
        file = file_on_disk(path, (os.path.basename(path),))
        return [Submission(path, Student("", "", path, [file]))]
    require_a_program(path)
    return [Submission(path)]


def whole_folder(path: str) -> Submission:
    """A folder as one student's work, with any zips and notebooks in it opened."""
    return Submission(path, Student("", "", path, files_in_folder(path)))


def _files_beside(program: str) -> list[File]:
    """The program, and the sources and headers that may be part of it."""
    paths = sources.files_used_by(program)
    if sources.language(program) in (sources.C, sources.CPP):
        beside = sorted(Path(program).parent.iterdir())
        paths += [str(each) for each in beside if sources.is_c_or_header(each.name)]
    return [file_on_disk(path, (os.path.basename(path),)) for path in paths]


def _what_was_there(labels: dict[str, str]) -> str:
    names = []
    for path, label in labels.items():
        name = os.path.basename(label if label.lower().endswith(NOTEBOOK) else path)
        lack = _why_it_is_no_game(path) if sources.language(path) else ""
        names.append(f"{name} (which {lack})" if lack else name)
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    there = f"only {', '.join(names)}" if names else "and no file at all"
    return f"no Python, Java, C or C++ program to test was found, {there}"


def _why_it_is_no_game(path: str) -> str:
    if os.path.getsize(path) > SIZE_LIMIT:
        return "is over the limit of 1 MB"
    text = sources.read_source(path)
    if sources.language(path) != sources.PYTHON:
        return "" if sources.has_main(text) else "has no main"
    if sources.has(sources.WINDOW, text):
        return "opens a window"
    return "" if sources.reads_input(text) else "asks for no input"
