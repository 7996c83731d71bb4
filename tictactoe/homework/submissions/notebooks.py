"""Turns a Jupyter notebook into a Python file."""

from __future__ import annotations

import ast
import json
import re

from ..running.sources import has, reads_input

NOTEBOOK = ".ipynb"
TIMED = r"(?m)^([ \t]*)%(?:time|timeit|prun)(?: +-[nr] ?\d+)* +"  # which runs the rest of its line
ONLY_FOR_JUPYTER = r"(?m)^([ \t]*)(%%?[a-z]|!(?!=)|pip ).*"


def code_of_notebook(data: bytes) -> bytes:
    """Its code cells, one after another, without what only Jupyter understands."""
    try:
        cells = json.loads(data)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return b""
    return "\n".join(map(_as_python, sources)).encode(errors="replace")


def _as_python(cell: str) -> str:
    """In Jupyter a syntax error spoils no other cell, so it is kept only in the game itself."""
    if _compiles(cell):
        return cell
    cell = re.sub(ONLY_FOR_JUPYTER, r"\1pass", re.sub(TIMED, r"\1", cell))
    is_needed = reads_input(cell) or has(r"^(class|def) ", cell)
    return cell if is_needed or _compiles(cell) else ""


def _compiles(code: str) -> bool:
    try:
        ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
