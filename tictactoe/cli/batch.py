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
from typing import Generic, NamedTuple, TypeVar

from ..deadline import Stop
from ..homework.reports import gradebook
from ..homework.running import fence
from ..homework.running.limits import allowed_cores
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


class Batch(Generic[T]):
    """Use it in a `with`, at whose end the results are written, after Ctrl-C too."""

    def __init__(
        self,
        options: Namespace,
        submissions: list[Submission],
        describe: Callable[[Row[T]], Report],
    ) -> None:
        """Refuses now whatever would otherwise stop the run at its end."""
        self._options, self._submissions, self._describe = options, submissions, describe
        self._is_alone = len(submissions) == 1 and not submissions[0].is_in_a_class
        command = getattr(options, "bot_command", None)
        self._files = [each for each in submissions if each.label != command]
        self._is_a_class = any(each.is_in_a_class for each in submissions)
        if (len(self._files) > 1 or self._is_a_class) and not options.unconfined:
            if not fence.holds():
                raise BadInput(NO_FENCE)
            if not fence.keeps_secrets() and not options.allow_reading:
                raise BadInput(CAN_READ)
        if options.csv is not None:
            gradebook.check_path("--csv", options.csv)
        self._folder = gradebook.Reports(options.reports) if options.reports is not None else None
        self._interrupted = threading.Event()
        self.rows: list[list[Row[T]]] = []  # of each submission that has been judged

    def __enter__(self) -> Batch[T]:
        return self

    def judge(self, verb: str, judge: Callable[[Submission, Stop], list[Row[T]]]) -> None:
        """In a class, each row gets a line as soon as it is ready."""
        with closing(self._judge_all(verb, judge)) as results:
            for rows in results:
                self.rows.append(rows)
                self.show(rows)

    def show(self, rows: list[Row[T]]) -> None:
        if not self._options.json and not self._is_alone:
            say("\n".join(self._describe(row).in_one_line for row in rows))

    def __exit__(self, *_error: object) -> None:
        options = self._options
        reports = [self._describe(row) for rows in self.rows for row in rows]
        if options.json:
            say(json.dumps([report.data for report in reports]))
        elif self._is_alone and reports:
            say("\n".join(report.in_full for report in reports))
        if options.csv is not None and reports:
            gradebook.write_csv(options.csv, [report.cells for report in reports])
        if self._folder:
            self._write_reports(self._folder)
        if self._files and not self._is_alone and (options.unconfined or not fence.holds()):
            print("The programs were not confined, though each ran in a copy.", file=sys.stderr)

    def _write_reports(self, folder: gradebook.Reports) -> None:
        for rows in self.rows:
            whose = rows[0].student.name if rows[0].student else rows[0].program
            folder.write(whose, [self._describe(row).for_the_student for row in rows])
        if self._is_a_class and len(self.rows) == len(self._submissions):
            folder.move_the_others()
        if folder.has_moved_some:
            older = printable(gradebook.older_reports(self._options.reports))
            print(f"Earlier reports are kept in {older}", file=sys.stderr)

    def _judge_all(
        self, verb: str, judge: Callable[[Submission, Stop], list[Row[T]]]
    ) -> Generator[list[Row[T]], None, None]:
        """In the order given, with a line of progress on a terminal."""
        start, submissions = time.monotonic(), self._submissions
        with ThreadPoolExecutor(allowed_cores()) as pool:
            try:
                futures = [
                    pool.submit(judge, each, self._interrupted.is_set) for each in submissions
                ]
                for number, (submission, future) in enumerate(zip(submissions, futures), 1):
                    while not wait([future], PROGRESS_SECONDS).done:
                        clock = f"{number}/{len(futures)}, {time.monotonic() - start:.0f} s"
                        _show_progress(f"{verb} ({clock}) {printable(submission.label)}")
                    _show_progress("")
                    yield future.result()
            finally:
                self._interrupted.set()
                pool.shutdown(cancel_futures=True)


def outputs(options: Namespace) -> list[str]:
    """The paths that both commands may write to."""
    older = options.reports and gradebook.older_reports(options.reports)
    return [path for path in (options.csv, options.reports, older) if path]


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)
