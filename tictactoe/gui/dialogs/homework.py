"""Choosing a student's program, testing it, and telling what was found."""

from __future__ import annotations

import os
from collections.abc import Callable

from ...deadline import Stop, within
from ...homework.grader import FAIL, LIMIT, PASS, UNKNOWN, Grade, Grader, best_grade
from ...homework.reports import grades
from ...homework.reports import strength as report
from ...homework.running import program_in
from ...homework.running.program import Terms
from ...homework.seat import ProgramSeat
from ...homework.strength import checker
from ...homework.strength.finding import Finding
from ...homework.submissions import submissions_in
from ...homework.submissions.folders import find_games
from ...language import gettext as _
from ...language import ngettext
from ...play.worker import T, Worker
from ...validation import BadInput
from ..look.theme import Theme
from ..preferences import Options
from ..widgets.timer import Timer
from .files import Files
from .message import Message, show_message
from .reader import Reader

PROGRESS_MS = 100
PROGRAMS = "*.py *.java *.c *.cpp *.cc"
SIGNS = {PASS: "✓", FAIL: "✗", UNKNOWN: "?"}


class Homework:
    def __init__(self, files: Files, worker: Worker, options: Options) -> None:
        self._files, self._theme, self._worker = files, files.theme, worker
        self._terms, self._seed = Terms(options.seconds, options.unconfined), options.seed

    def grade_a_game(self) -> None:
        """Asks for a console game's file, and shows which rules it keeps."""
        path = self._files.choose(_("Test my program"), [(_("Programs"), f"{PROGRAMS} *.ipynb")])
        if not path:
            return
        try:
            submissions = submissions_in(path, False, find_games)
        except BadInput as error:
            show_message(self._theme, _("Cannot use this file"), f"{error}.")
            return

        def job(should_stop: Stop) -> Grade:
            def grade_one(path: str, folder: str | None) -> Grade:
                program = program_in(path, self._terms._replace(folder=folder))
                return Grader(program).run(within(LIMIT, should_stop))

            return best_grade(submissions[0], grade_one).found

        name = os.path.basename(path)
        grade = self._wait_for(job, name, lambda: _("We are playing your game many times."))
        if grade:
            _show_checklist(self._theme, name, grade)

    def ask_for_bot(self, title: str) -> ProgramSeat | None:
        path = self._files.choose(title, [(_("Programs"), PROGRAMS)])
        try:
            return ProgramSeat(path, self._terms, self._seed) if path else None
        except BadInput as error:
            show_message(self._theme, _("Cannot use this file"), f"{error}.")
            return None

    def check_a_bot(self) -> tuple[ProgramSeat | None, Finding | None]:
        """Tells what was found. Returns the bot, and the finding whose game is worth showing."""
        bot = self.ask_for_bot(_("Check a bot"))
        if not bot:
            return None, None
        check = checker.Checker(program_in(bot.path, self._terms))

        def progress() -> str:
            text = ngettext("{count} move tried", "{count} moves tried", check.moves_tried)
            return text.format(count=check.moves_tried)

        findings = self._wait_for(
            lambda stop: check.run(within(checker.LIMIT, stop)), bot.name, progress
        )
        if not findings:
            return None, None
        with_moves = [finding for finding in findings if finding.game and finding.game.moves]
        shown = min(with_moves, key=_losses_first_and_then_the_shortest, default=None)
        paragraphs = [report.in_brief(side, finding) for side, finding in report.by_side(findings)]
        if shown:
            paragraphs.append(_("The review shows its game as {side}.").format(side=shown.side))
        title = report.conclusion(bot.name, findings)  # in English, like every report on a program
        show_message(self._theme, title, "\n\n".join(paragraphs))
        return bot, shown

    def _wait_for(
        self, job: Callable[[Stop], T], name: str, progress: Callable[[], str]
    ) -> T | None:
        """Runs the job while a dialog shows its progress. Returns None if the user cancels."""
        heading = _("Checking {bot}").format(bot=name)
        dialog = Message(self._theme, heading, progress(), close=_("Cancel"))
        timer = Timer(dialog)

        def show_progress() -> None:
            dialog.label.show(progress())
            timer.start(PROGRESS_MS, show_progress)

        show_progress()
        self._worker.start("check", job, dialog.finish)
        result: T | None = dialog.wait()
        self._worker.cancel("check")
        return result


def _losses_first_and_then_the_shortest(finding: Finding) -> tuple[bool, int]:
    return bool(finding.fault), len(finding.game.moves) if finding.game else 0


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
