"""Checks bots, side by side across the cores."""

from __future__ import annotations

import csv
import io
import json
import os
import sys
import threading
from argparse import Namespace
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from time import monotonic

from ..bots import report
from ..bots.bot import BotProcess
from ..bots.finder import find_bots, without_bots
from ..bots.referee import Finding, check
from ..notation.moves import with_sides
from ..storage.files import write_atomically

COLUMNS = ("verdict", "proven", "game", "fault", "missed_wins", "note")

Checked = tuple[str, list[Finding]]


def run(options: Namespace) -> int:
    if not options.words:
        raise ValueError("check needs a bot's file, or a folder of them")
    paths = [path for word in options.words for path in find_bots(word)]
    if not paths:
        folders = " or ".join(options.words)
        raise ValueError(f"no file under {folders} defines `class Computer` or `minimax(board)`")
    passed_over = [entry for word in options.words for entry in without_bots(word, paths)]
    if options.csv and os.path.splitext(options.csv)[1].lower() in (".py", ".java"):
        raise ValueError(f"--csv would write over {options.csv}: name a .csv file")
    results = []
    with closing(_check_all(paths, options.seconds)) as checked:
        for path, findings in checked:
            results.append((path, findings))
            if not options.json:
                print(_summary(path, findings) if len(paths) > 1 else _in_full(path, findings))
    if passed_over:
        print(f"No bot was found in: {', '.join(passed_over)}", file=sys.stderr)
    if options.json:
        print(json.dumps([_as_data(*result) for result in results]))
    if options.csv:
        try:
            write_atomically(options.csv, _as_csv(results))
        except OSError as error:
            raise ValueError(f"cannot write {options.csv}: {error.strerror}") from None
    return int(any(finding.game for _, findings in results for finding in findings))


def _check_all(paths: list[str], seconds: float | None) -> Generator[Checked, None, None]:
    """In the order given, with a line of progress on a terminal."""
    bots = [BotProcess(path, seconds) for path in paths]
    stop, start, doing = threading.Event(), monotonic(), {}

    def job(bot: BotProcess) -> list[Finding]:
        def progress(side: str, lines: int) -> None:
            doing[bot] = f"as {side}, {lines} lines tried"

        return check(bot, stop.is_set, progress)

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text[:79]:79}\r", end="", file=sys.stderr, flush=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            futures = [pool.submit(job, bot) for bot in bots]
            for number, (path, bot, future) in enumerate(zip(paths, bots, futures), 1):
                while not wait([future], 0.25).done:
                    clock = f"{number}/{len(bots)}, {monotonic() - start:.0f} s"
                    show(f"Checking ({clock}) {bot.name} {doing.get(bot, '')}")
                show("")
                yield path, future.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _summary(path: str, findings: list[Finding]) -> str:
    sides = "; ".join(f"as {side} {report.headline(f)}" for side, f in report.by_side(findings))
    missed = sum(len(finding.missed) for finding in findings)
    remembered = "; slow, so answers remembered" * any(f.remembered for f in findings)
    return f"{path}: {sides}; missed wins: {missed}{remembered}"


def _in_full(path: str, findings: list[Finding]) -> str:
    sides = (report.in_full(*pair) for pair in report.by_side(findings))
    return "\n\n".join([report.conclusion(path, findings), *sides])


def _as_data(path: str, findings: list[Finding]) -> dict[str, object]:
    return {"bot": path, **{finding.side.lower(): report.as_data(finding) for finding in findings}}


def _as_csv(results: list[Checked]) -> str:
    table = io.StringIO()
    table.write("\ufeff")  # which tells Excel that this is UTF-8
    writer = csv.writer(table)
    writer.writerow(["bot", *(f"{side}_{column}" for side in "xo" for column in COLUMNS)])
    for path, findings in results:
        sides = map(report.as_data, findings)
        writer.writerow(map(_cell, [path, *(side.get(name) for side in sides for name in COLUMNS)]))
    return table.getvalue()


def _cell(value: object) -> object:
    """Nothing that a spreadsheet would take for a formula or a date."""
    if isinstance(value, list):
        return " ".join(with_sides(value))
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
