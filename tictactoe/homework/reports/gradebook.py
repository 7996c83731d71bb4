"""The files that a teacher keeps: a table of the class, and a report for each student."""

from __future__ import annotations

import csv
import io
import os
import re
import shutil
import sys
import unicodedata
from itertools import count
from pathlib import Path

from ...notation.text import printable
from ...storage.files import write_atomically
from ...validation import BadInput
from ..running.sources import is_c_or_header, language
from ..submissions.files import SIGNATURE, is_our_output
from ..submissions.students import Student
from ..submissions.unpacking import NOT_IN_A_NAME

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
        # On Windows, `tempfile` would try again for ever in a folder that cannot be written.
        trial = Path(folder, f"{os.path.basename(path)}.{os.getpid()}.tmp")
        trial.touch()
        trial.unlink()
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
    """A folder that is fit to hand back. Older reports go to another, beside it."""

    def __init__(self, folder: str) -> None:
        self._folder, self._older = Path(folder), Path(older_reports(folder))
        self._names: set[str] = set()
        self.has_moved_some = False
        try:
            os.makedirs(folder, exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot make the folder {folder}: {error.strerror}") from None
        check_path("--reports", str(self._folder / "report.txt"))

    def write(self, whose: str, reports: list[str]) -> None:
        """The reports on one student's programs go in one file."""
        stem = re.sub(r"[^\w .-]+", "_", unicodedata.normalize("NFC", whose)).strip(" ._")
        stem = re.sub(NOT_IN_A_NAME, "_", stem.encode()[-LONGEST_NAME:].decode(errors="ignore"))
        name, number = f"{stem or 'report'}.txt", 1
        while name.casefold() in self._names:
            number += 1
            name = f"{stem} ({number}).txt"
        self._names.add(name.casefold())
        text = "\n\n\n".join(reports) + f"\n\n{SIGNATURE}\n"
        self.has_moved_some |= bool(_replace(self._folder / name, text, self._older))

    def move_the_others(self) -> None:
        """Those of our reports that this run has not written."""
        for path in sorted(self._folder.glob("*.txt")):
            is_current = unicodedata.normalize("NFC", path.name).casefold() in self._names
            if not is_current and is_our_output(str(path)):
                _replace(path, None, self._older)
                self.has_moved_some = True


def older_reports(folder: str) -> str:
    return f"{os.path.abspath(folder)}.old"


def write(path: str, text: str | bytes, keeps_the_old: bool = True) -> None:
    """A file that would change is first kept under another name."""
    kept = _replace(Path(path), text, Path(path).parent if keeps_the_old else None)
    if kept:
        print(printable(f"The earlier {path} is kept as {kept}"), file=sys.stderr)


def _replace(path: Path, text: str | bytes | None, keep_in: Path | None) -> Path | None:
    """Writes the text, or for None removes the file. Returns where the old one is kept."""
    new, kept = text.encode(errors="replace") if isinstance(text, str) else text, None
    try:
        if keep_in and path.is_file() and path.read_bytes() not in (b"", new):
            keep_in.mkdir(exist_ok=True)
            names = (keep_in / f"{path.stem}.old-{number}{path.suffix}" for number in count(1))
            kept = next(name for name in names if not os.path.lexists(name))
            shutil.copy(path, kept)
        if new is None:
            path.unlink()
        else:
            write_atomically(str(path), new)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
    return kept


def _cell(value: object) -> object:
    """Nothing that a spreadsheet would take for a formula."""
    if not isinstance(value, str):
        return value
    text = "\n".join(map(printable, value.splitlines()))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
