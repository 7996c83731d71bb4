"""A student's dialog: tests their program, and leads on to checking or playing its computer."""

from __future__ import annotations

import os
from collections.abc import Callable
from tkinter import ttk
from typing import NamedTuple

from ...deadline import Stop, within
from ...homework.checks import CHECKS
from ...homework.grader import FAIL, LIMIT, PASS, UNKNOWN, Grade, best_grade, grade_program
from ...homework.reports import grades
from ...homework.reports import strength as report
from ...homework.running import program_in, sources
from ...homework.running.program import RunOptions
from ...homework.seat import ProgramSeat
from ...homework.strength import checker
from ...homework.strength.finding import Finding
from ...homework.submissions import submissions_in
from ...homework.submissions.folders import find_games
from ...language import gettext as _
from ...language import ngettext
from ...play.activity import Action
from ...validation import BadInput
from ..preferences import Options
from ..root import is_closed
from ..widgets.buttons import ButtonBar
from ..widgets.timer import Timer
from ..worker import ThreadWorker
from .files import Files
from .reader import Reader

PROGRESS_MS = 100
PROGRAMS = "*.py *.java *.c *.cpp *.cc *.ipynb"
SIGNS = {PASS: "✓", FAIL: "✗", UNKNOWN: "?"}


class Choice(NamedTuple):
    """The student wants to play their computer, or to review the game in this finding."""

    bot: ProgramSeat
    finding: Finding | None = None


def choose_a_program(files: Files) -> str:
    return files.choose(_("Programming homework"), [(_("Programs"), PROGRAMS)])


class HomeworkDialog(Reader):
    """Its answer is a Choice. What it reports about a program is in English, as in a terminal."""

    def __init__(self, files: Files, options: Options, path: str) -> None:
        super().__init__(files.theme, _("Programming homework"))
        theme, colours = self.theme, self.theme.colours
        self.path, self._files, self._seed = path, files, options.seed
        self._run_options = RunOptions(options.seconds, options.unconfined)
        self.worker, self._timer = ThreadWorker(theme.root), Timer(self)
        self._finding: Finding | None = None
        another = ttk.Button(self.footer, text=_("Another file…"), style="Link.TButton")
        another.configure(command=self._choose_another)
        another.pack(side="left")
        self._buttons = ButtonBar(self.body, theme, 3, lambda action: action.run())
        self._buttons.pack(side="bottom", fill="x", pady=(theme.px(12), 0), after=self.footer)
        for verdict, colour in (PASS, colours.win), (FAIL, colours.loss), (UNKNOWN, colours.muted):
            self.text.tag_configure(verdict, foreground=colour, font=theme.fonts.bold)
            self.text.tag_configure(verdict, tabs=[theme.px(24)])
        self.text.tag_configure("screen", font="TkFixedFont", spacing1=0, lmargin1=theme.px(16))
        self._test()
        self.show()

    def destroy(self) -> None:
        self.worker.close()
        super().destroy()

    def _choose_another(self) -> None:
        path = choose_a_program(self._files)
        if path and not is_closed(self):
            self.path = path
            self._test()

    def _test(self) -> None:
        self._finding = None
        self.worker.cancel("homework")
        try:
            (submission, *_others) = submissions_in(self.path, False, find_games)
        except BadInput as error:
            self._show((_("Cannot use this file"), "heading"), (f"{error}.", ""))
            return
        if sources.is_only_a_bot(self.path):
            self._show((_("This is a computer player, with no game of its own to test."), ""))
            return

        def job(should_stop: Stop) -> Grade:
            def grade(path: str, folder: str | None) -> Grade:
                program = program_in(path, self._run_options._replace(folder=folder))
                return grade_program(program, should_stop=within(LIMIT, should_stop))

            return best_grade(submission.rows(find_games, grade, Grade.unknown)).found

        self.worker.start("homework", job, self._show_checklist)
        self._show_progress(lambda: _("We are playing your game many times."))

    def _check(self) -> None:
        check = checker.Checker(program_in(self.path, self._run_options))

        def progress() -> str:
            text = ngettext("{count} move tried", "{count} moves tried", check.moves_tried)
            return text.format(count=check.moves_tried)

        self.worker.start(
            "homework", lambda stop: check.run(within(checker.LIMIT, stop)), self._show_findings
        )
        self._show_progress(progress)

    def _go_on(self, finding: Finding | None = None) -> None:
        self.finish(Choice(ProgramSeat(self.path, self._run_options, self._seed), finding))

    def _show_progress(self, progress: Callable[[], str]) -> None:
        self._show((progress(), ""))
        self._timer.start(PROGRESS_MS, lambda: self._show_progress(progress))

    def _show_checklist(self, grade: Grade) -> None:
        heading = _("Points: {points} of {total}")
        if grade.undecided:
            heading = _("Points: {points} of {total}, and {undecided} undecided")
        earned, total = grade.total(PASS), grade.total(PASS, FAIL, UNKNOWN)
        lines = [(heading.format(points=earned, total=total, undecided=grade.undecided), "heading")]
        results = {check: grade.results[check] for check in grades.with_points(grade)}
        for check, result in results.items():
            lines += [
                (f"{SIGNS[result.verdict]}\t", result.verdict),
                (_(CHECKS[check].wording), ""),
            ]
        for check, result in results.items():
            if result.verdict == FAIL:
                lines += [(f"{SIGNS[FAIL]} {_(CHECKS[check].wording)}", "heading")]
                paragraphs, printed = grades.how_to_see(grade, result, is_brief=True)
                lines += [*((each, "") for each in paragraphs), (printed, "screen")]
        for why in dict.fromkeys(each.why for each in results.values() if each.verdict == UNKNOWN):
            lines += [(f"{SIGNS[UNKNOWN]} {why}", "heading")]
        if grade.last_screen:
            lines += [(_("The last screen"), "heading"), (grade.last_screen, "screen")]
        self._show(*lines, (grade.caveat, ""))

    def _show_findings(self, findings: list[Finding]) -> None:
        with_moves = [finding for finding in findings if finding.game and finding.game.moves]
        self._finding = min(with_moves, key=_losses_first_and_then_the_shortest, default=None)
        sides = [(report.in_brief(side, finding), "") for side, finding in report.by_side(findings)]
        self._show((report.conclusion(os.path.basename(self.path), findings), "heading"), *sides)

    def _show(self, *lines: tuple[str, str]) -> None:
        """Each has its tag. One that ends in a tab shares its line with the next."""
        self._timer.stop()
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        for words, tag in (os.path.basename(self.path), "title"), *lines:
            self.text.insert("end", words if words.endswith("\t") else f"{words}\n", tag)
        self.text.configure(state="disabled")
        self._buttons.show(self._actions())

    def _actions(self) -> list[Action]:
        can_run = os.path.isfile(self.path) and bool(sources.language(self.path))
        check = Action("check", _("Check its computer"), self._check, is_enabled=can_run)
        if self._finding:
            check = check._replace(label=_("Review"), run=lambda: self._go_on(self._finding))
        play = Action("play", _("Play its computer"), self._go_on, is_enabled=can_run)
        return [Action("test", _("Test again"), self._test), check, play]


def _losses_first_and_then_the_shortest(finding: Finding) -> tuple[bool, int]:
    return bool(finding.fault), len(finding.game.moves) if finding.game else 0
