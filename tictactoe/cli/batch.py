"""What `check` and `grade` share: judging submissions side by side, and keeping the results."""

from __future__ import annotations

import json
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import Generic, TypeVar

from ..deadline import Stop, within
from ..homework.reports import gradebook
from ..homework.running import fence
from ..homework.running.limits import allowed_cores
from ..homework.running.program import Terms
from ..homework.submissions import Row, Submission
from ..notation.text import printable
from ..validation import BadInput
from .output import say

PROGRESS_SECONDS = 0.25
NO_FENCE = (
    "programs cannot be confined on this system, so any of these could change or delete your "
    "files. Run one at a time, or add --unconfined in a virtual machine or a spare account"
)

T = TypeVar("T")


class Batch(Generic[T]):
    """A command fills in the methods that say how one submission is judged and reported."""

    verb = ""  # for the line of progress
    usual_limit = 0.0  # seconds for one program

    def __init__(self, options: Namespace) -> None:
        self.options = options
        self._interrupted = threading.Event()

    def judge(self, submission: Submission) -> list[Row[T]]:
        raise NotImplementedError

    def in_words(self, name: str, found: T, in_full: bool) -> str:
        raise NotImplementedError

    def for_the_student(self, name: str, found: T) -> str:
        raise NotImplementedError

    def as_data(self, row: Row[T]) -> dict[str, object]:
        raise NotImplementedError

    def as_table_row(self, row: Row[T]) -> dict[str, object]:
        raise NotImplementedError

    def terms(self, folder: str | None) -> Terms:
        return Terms(self.options.seconds, self.options.unconfined, folder)

    def time_limit(self) -> Stop:
        """For one program, from now."""
        return within(self.options.limit or self.usual_limit, self._interrupted.is_set)

    def run(self, submissions: list[Submission]) -> list[Row[T]]:
        options = self.options
        files = [
            each for each in submissions if each.label != getattr(options, "bot_command", None)
        ]
        is_many = len(files) > 1 or any(each.is_in_a_class for each in files)
        if is_many and not options.unconfined and not fence.holds():
            raise BadInput(NO_FENCE)
        if options.csv is not None:
            gradebook.check_path("--csv", options.csv)
        reports = gradebook.Reports(options.reports) if options.reports is not None else None
        is_alone = len(submissions) == 1 and not submissions[0].is_in_a_class
        rows: list[Row[T]] = []
        try:
            with closing(self._judge_all(submissions)) as results:
                for new_rows in results:
                    rows += new_rows
                    if reports:
                        texts = [
                            self.for_the_student(printable(each.program), each.found)
                            for each in new_rows
                        ]
                        reports.write(_whose(new_rows[0]), texts)
                    if not options.json:
                        say(
                            "\n".join(
                                self.in_words(_name(each), each.found, is_alone)
                                for each in new_rows
                            )
                        )
        finally:  # after Ctrl-C too, so that the rows so far are kept
            if options.csv is not None and rows:
                gradebook.write_csv(options.csv, [self.as_table_row(row) for row in rows])
            if options.json:
                say(json.dumps([self.as_data(row) for row in rows]))
        if files and not is_alone and (options.unconfined or not fence.holds()):
            print("The programs were not confined, though each ran in a copy.", file=sys.stderr)
        return rows

    def _judge_all(self, submissions: list[Submission]) -> Generator[list[Row[T]], None, None]:
        """In the order given, with a line of progress on a terminal."""
        start = time.monotonic()
        with ThreadPoolExecutor(allowed_cores()) as pool:
            try:
                futures = [pool.submit(self.judge, submission) for submission in submissions]
                for number, (submission, future) in enumerate(zip(submissions, futures), 1):
                    while not wait([future], PROGRESS_SECONDS).done:
                        clock = f"{number}/{len(futures)}, {time.monotonic() - start:.0f} s"
                        _show_progress(f"{self.verb} ({clock}) {printable(submission.label)}")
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
    """The paths that this run will write to."""
    return [path for path in (options.csv, options.reports) if path]


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)
