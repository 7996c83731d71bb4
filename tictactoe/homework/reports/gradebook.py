"""The files that a teacher keeps: a table of the class, and a report for each student."""

from __future__ import annotations

import csv
import io
import os
import re
import shutil
import sys
import tempfile
import unicodedata
from itertools import count
from pathlib import Path

from ...notation.text import printable
from ...storage.files import write_atomically
from ...validation import BadInput
from ..running.sources import is_c_or_header, language
from ..submissions.files import SIGNATURE
from ..submissions.students import Student

LONGEST_NAME = 200  # bytes. Most disks allow 255, and a draft's name is a little longer


def check_path(option: str, path: str) -> None:
    """Refuses now what could not be written at the end of a long run."""
    folder = os.path.dirname(os.path.realpath(path))
    if language(path) or is_c_or_header(path) or path.lower().endswith((".ipynb", ".zip")):
        raise BadInput(f"{option} would write over {path}: name a file for the results")
    if os.path.isdir(path) or not os.path.basename(path):
        raise BadInput(f"{option} needs a file's name, and {path!r} is a folder's")
    if not os.path.isdir(folder):
        raise BadInput(f"cannot write {path}: there is no folder {os.path.dirname(path)}")
    try:
        if os.path.exists(path):
            open(path, "ab").close()  # Windows refuses while a spreadsheet has it open
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


def about(student: Student | None) -> dict[str, object]:
    """Who a row is for. Each value is None where the download does not say."""
    if not student:
        return dict.fromkeys(["student", "student_id", "late"])
    return {"student": student.name, "student_id": student.id or None, "late": student.is_late}


def write_csv(path: str, rows: list[dict[str, object]]) -> None:
    table = io.StringIO()
    table.write("\ufeff")  # which tells Excel that this is UTF-8
    writer = csv.writer(table)
    writer.writerow(rows[0])
    writer.writerows([_cell(value) for value in row.values()] for row in rows)
    write(path, table.getvalue())


class Reports:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._names: set[str] = set()
        try:
            os.makedirs(folder, exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot make the folder {folder}: {error.strerror}") from None

    def write(self, whose: str, reports: list[str]) -> None:
        """The reports on one student's programs go in one file."""
        stem = re.sub(r"[^\w .-]+", "_", unicodedata.normalize("NFC", whose)).strip(" ._")
        stem = stem.encode()[-LONGEST_NAME:].decode(errors="ignore")
        name, number = stem or "report", 1
        while name.casefold() in self._names:
            number += 1
            name = f"{stem} ({number})"
        self._names.add(name.casefold())
        text = "\n\n\n".join(reports)
        write(os.path.join(self._folder, f"{name}.txt"), f"{text}\n\n{SIGNATURE}\n")


def write(path: str, text: str | bytes, keeps_the_old: bool = True) -> None:
    """A file that would change is first kept under another name."""
    new = text.encode(errors="replace") if isinstance(text, str) else text
    try:
        old = Path(path).read_bytes() if os.path.isfile(path) else b""
        if keeps_the_old and old and old != new:
            kept = _keep(Path(path))
            print(printable(f"The earlier {path} is kept as {kept}"), file=sys.stderr)
        write_atomically(path, new)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


def _keep(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.old-{number}{path.suffix}") for number in count(1))
    kept = next(name for name in names if not os.path.lexists(name))
    shutil.copy(path, kept)
    return kept


def _cell(value: object) -> object:
    """Nothing that a spreadsheet would take for a formula."""
    if not isinstance(value, str):
        return value
    text = "\n".join(map(printable, value.splitlines()))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
