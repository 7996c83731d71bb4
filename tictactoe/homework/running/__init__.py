"""Starts a program, talks to it and stops it. Each language has a file, and an adapter."""

from __future__ import annotations

import os

from ...notation.text import SIZE_LIMIT
from ...validation import BadInput
from . import sources
from .c import CProgram
from .java import JavaProgram
from .program import USUAL_OPTIONS, RunOptions, SourceProgram
from .python import PythonProgram

KINDS: dict[str, type[SourceProgram]] = {
    sources.PYTHON: PythonProgram,
    sources.JAVA: JavaProgram,
    sources.C: CProgram,
    sources.CPP: CProgram,
}


def program_in(path: str, options: RunOptions = USUAL_OPTIONS) -> SourceProgram:
    require_a_program(path)
    return KINDS[sources.language(path)](path, options)


def require_a_program(path: str) -> None:
    if not os.path.isfile(path):
        raise BadInput(f"there is no file {path}")
    if not sources.language(path):
        raise BadInput(f"{path} is not a program: its name must end in .py, .java, .c or .cpp")
    if os.path.getsize(path) > SIZE_LIMIT:
        raise BadInput(f"{path} is over the limit of 1 MB for a source file")
