"""What `check` and `grade` share: judging submissions side by side, and keeping the results."""

from __future__ import annotations

import json
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import NamedTuple, TypeVar

from ..deadline import Stop, within
from ..homework.reports import gradebook
from ..homework.running import fence, program_in
from ..homework.running.limits import allowed_cores
from ..homework.running.program import RunOptions, SourceProgram
from ..homework.submissions import Row, Submission
from ..notation.text import printable
from ..validation import BadInput
from .output import say

PROGRESS_SECONDS = 0.25
NO_FENCE = (
    "programs cannot be confined on this system, so any of these could change or delete your "
    "files. Run one at a time, or add --unconfined in a virtual machine or a spare account. "
    "In WSL, first move tictactoe and Python out of /mnt/c"
)
CAN_READ = (
    "on this system the programs cannot change your files, unless those are on a FAT disk such as "
    "a USB stick. But any of them could read your files and other students' work, and send them "
    "over the network. Add --allow-reading to accept that. On Windows, running inside WSL avoids it"
)

T = TypeVar("T")


class Report(NamedTuple):
    """One row's result, in each form that may be wanted."""

    in_one_line: str
    in_full: str
    for_the_student: str
    data: dict[str, object]  # for JSON
    cells: dict[str, object]  # for the gradebook


class Batch:
    def __init__(self, options: Namespace, verb: str, usual_limit: float) -> None:
        """The `verb` is for the line of progress, and the limit is in seconds for one program."""
        self._options, self._verb, self._limit = options, verb, options.limit or usual_limit
        self._interrupted = threading.Event()

    def program(self, path: str, folder: str | None) -> SourceProgram:
        return program_in(path, RunOptions(self._options.seconds, self._options.unconfined, folder))

    def time_limit(self) -> Stop:
        """For one program, from now."""
        return within(self._limit, self._interrupted.is_set)

    def run(
        self,
        submissions: list[Submission],
        judge: Callable[[Submission], list[Row[T]]],
        describe: Callable[[str, Row[T]], Report],
        revise: Callable[[Submission, list[Row[T]]], list[Row[T]]] | None = None,
    ) -> list[Row[T]]:
        """`describe` is given what to call the row. `revise` may ask the user about it first."""
        options = self._options
        is_alone = len(submissions) == 1 and not submissions[0].is_in_a_class
        files = [
            each for each in submissions if each.label != getattr(options, "bot_command", None)
        ]
        is_many = len(files) > 1 or any(each.is_in_a_class for each in files)
        if is_many and not options.unconfined:
            if not fence.holds():
                raise BadInput(NO_FENCE)
            if not fence.keeps_secrets() and not options.allow_reading:
                raise BadInput(CAN_READ)
        if options.csv is not None:
            gradebook.check_path("--csv", options.csv)
        folder = gradebook.Reports(options.reports) if options.reports is not None else None
        rows: list[Row[T]] = []
        reports: list[Report] = []
        try:
            with closing(self._judge_all(submissions, judge)) as results:
                for submission, found in zip(submissions, results):
                    new_rows = revise(submission, found) if revise else found
                    new = [describe(_name(row), row) for row in new_rows]
                    rows, reports = rows + new_rows, reports + new
                    if folder:
                        folder.write(_whose(new_rows[0]), [each.for_the_student for each in new])
                    if not options.json:
                        texts = [each.in_full if is_alone else each.in_one_line for each in new]
                        say("\n".join(texts))
        finally:  # after Ctrl-C too, so that the rows so far are kept
            if options.csv is not None and reports:
                gradebook.write_csv(options.csv, [report.cells for report in reports])
            if options.json:
                say(json.dumps([report.data for report in reports]))
        if files and not is_alone and (options.unconfined or not fence.holds()):
            print("The programs were not confined, though each ran in a copy.", file=sys.stderr)
        return rows

    def _judge_all(
        self, submissions: list[Submission], judge: Callable[[Submission], T]
    ) -> Generator[T, None, None]:
        """In the order given, with a line of progress on a terminal."""
        start = time.monotonic()
        with ThreadPoolExecutor(allowed_cores()) as pool:
            try:
                futures = [pool.submit(judge, submission) for submission in submissions]
                for number, (submission, future) in enumerate(zip(submissions, futures), 1):
                    while not wait([future], PROGRESS_SECONDS).done:
                        clock = f"{number}/{len(futures)}, {time.monotonic() - start:.0f} s"
                        _show_progress(f"{self._verb} ({clock}) {printable(submission.label)}")
                    _show_progress("")
                    yield future.result()
            finally:
                self._interrupted.set()
                pool.shutdown(cancel_futures=True)


def _name(row: Row[T]) -> str:
    return printable(f"{row.student.name}, {row.program}" if row.student else row.program)


def _whose(row: Row[T]) -> str:
    return row.student.name if row.student else row.program


def outputs(options: Namespace) -> list[str]:
    """The paths that both commands may write to."""
    return [path for path in (options.csv, options.reports) if path]


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)
