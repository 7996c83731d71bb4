"""Choosing a student's program, testing it, and telling what was found."""

from __future__ import annotations

import os

from ...deadline import Stop, within
from ...homework.grader import FAIL, LIMIT, PASS, UNKNOWN, Grade, Grader, best_grade
from ...homework.reports import grades
from ...homework.reports import strength as report
from ...homework.running import program_in
from ...homework.running.program import Terms as Terms
from ...homework.seat import ProgramSeat
from ...homework.strength import checker
from ...homework.strength.finding import Finding
from ...homework.submissions import submissions_in
from ...homework.submissions.folders import find_games
from ...language import gettext as _
from ...language import ngettext
from ...play.worker import Worker
from ...validation import BadInput
from ..look.theme import Theme
from ..widgets.timer import Timer
from .files import Files
from .message import Message, show_message
from .reader import Reader

PROGRESS_MS = 100
PROGRAMS = "*.py *.java *.c *.cpp *.cc"
SIGNS = {PASS: "✓", FAIL: "✗", UNKNOWN: "?"}


def grade_a_game(files: Files, worker: Worker, terms: Terms) -> None:
    """Asks for a console game's file, and shows which rules it keeps."""
    theme = files.theme
    path = files.choose(_("Test my program"), [(_("Programs"), f"{PROGRAMS} *.ipynb")])
    if not path:
        return
    try:
        submission = submissions_in(path, False, find_games)[0]
    except BadInput as error:
        show_message(theme, _("Cannot use this file"), f"{error}.")
        return

    def job(should_stop: Stop) -> Grade:
        limit = within(LIMIT, should_stop)

        def grade_one(path: str, folder: str | None) -> Grade:
            return Grader(program_in(path, terms._replace(folder=folder))).run(limit)

        return best_grade(submission, grade_one).found

    name = os.path.basename(path)
    heading = _("Checking {bot}").format(bot=name)
    waiting = Message(theme, heading, _("We are playing your game many times."), close=_("Cancel"))
    worker.start("check", job, waiting.finish)
    grade: Grade | None = waiting.wait()
    worker.cancel("check")
    if grade:
        _show_checklist(theme, name, grade)


def _show_checklist(theme: Theme, name: str, grade: Grade) -> None:
    """The details are in English, like every report on a program."""
    reader = Reader(theme, name)
    text, colours = reader.text, theme.colours
    for verdict, colour in (PASS, colours.win), (FAIL, colours.loss), (UNKNOWN, colours.muted):
        text.tag_configure(verdict, foreground=colour, font=theme.fonts.bold, tabs=[theme.px(24)])
    text.tag_configure("screen", font="TkFixedFont", spacing1=0, lmargin1=theme.px(16))
    points = {"points": grade.total(PASS), "total": grade.total(PASS, FAIL, UNKNOWN)}
    text.insert("end", _("Points: {points} of {total}").format(**points) + "\n", "title")
    results = {check: grade.results[check] for check in grades.with_points(grade)}
    for check, result in results.items():
        text.insert("end", f"{SIGNS[result.verdict]}\t", result.verdict)
        text.insert("end", f"{_(grades.RULES[check])}\n")
    for check, result in results.items():
        if result.verdict == FAIL:
            text.insert("end", f"{SIGNS[FAIL]} {_(grades.RULES[check])}\n", "heading")
            text.insert("end", "\n".join(grades.how_to_see(grade, result)) + "\n")
            text.insert("end", f"{result.printed}\n", "screen")
    for why in dict.fromkeys(each.why for each in results.values() if each.verdict == UNKNOWN):
        text.insert("end", f"{SIGNS[UNKNOWN]} {why}\n", "heading")
    text.insert("end", grade.caveat)
    reader.show()


def ask_for_bot(files: Files, title: str, terms: Terms, seed: int | None) -> ProgramSeat | None:
    path = files.choose(title, [(_("Programs"), PROGRAMS)])
    try:
        return ProgramSeat(path, terms, seed) if path else None
    except BadInput as error:
        show_message(files.theme, _("Cannot use this file"), f"{error}.")
        return None


def check_with_progress(theme: Theme, worker: Worker, path: str, terms: Terms) -> list[Finding]:
    """Checks the bot while a dialog shows progress. Returns [] if the user cancels."""
    program = program_in(path, terms)
    check = checker.Checker(program)
    dialog = Message(
        theme, _("Checking {bot}").format(bot=program.name), _("Starting…"), close=_("Cancel")
    )
    timer = Timer(dialog)

    def show_progress() -> None:
        count = check.moves_tried
        text = ngettext("{count} move tried", "{count} moves tried", count)
        dialog.label.show(text.format(count=count))
        timer.start(PROGRESS_MS, show_progress)

    worker.start("check", lambda stop: check.run(within(checker.LIMIT, stop)), dialog.finish)
    timer.start(PROGRESS_MS, show_progress)
    findings: list[Finding] = dialog.wait() or []
    worker.cancel("check")
    return findings


def worth_showing(findings: list[Finding]) -> Finding | None:
    """The finding with the shortest lost game, or else the shortest that ends in a fault."""

    def order(finding: Finding) -> tuple[bool, int]:
        return bool(finding.fault), len(finding.game.moves) if finding.game else 0

    with_moves = [finding for finding in findings if finding.game and finding.game.moves]
    return min(with_moves, key=order, default=None)


def show_findings(theme: Theme, name: str, findings: list[Finding]) -> None:
    title = report.conclusion(name, findings)  # in English, like every report on a bot
    paragraphs = [report.in_brief(side, finding) for side, finding in report.by_side(findings)]
    shown = worth_showing(findings)
    if shown:
        paragraphs.append(_("The review shows its game as {side}.").format(side=shown.side))
    show_message(theme, title, "\n\n".join(paragraphs))
