"""Finds the modes of a console program, by answering its opening questions as a person would.

Any line can be tried and taken back, so a wrong guess costs nothing but time.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from ....game import SIDES, Board, Side
from ... import Fault, Untestable
from ...running import sources
from ...running.protocol import Kind
from .. import witness
from ..terminal import GUESS_SECONDS, Screen, Terminal, TimeBudget
from . import questions
from .blind import blind_profile
from .notations import NOTATIONS, USUAL, Entry, Notation, listed_in
from .profile import GameProfile
from .trial import FIRST_TRIED, Trial

MOST_QUESTIONS, MOST_SCREENS, MOST_GUESSES = 9, 50, 2000
MOST_OVERRUNS = 6  # guesses that made it loop in silence
OTHER_SEEDS = range(100, 800, 100)  # for a program that tosses a coin to see who starts


class NotAGame(Exception):
    """The program never asks for anything to be typed."""


class Explorer:
    def __init__(self, terminal: Terminal, is_grading: bool = False) -> None:
        """For grading it picks the computer's weakest level, and otherwise its strongest."""
        self.terminal, self._is_grading = terminal, is_grading
        self.profiles: list[GameProfile] = []  # one for each mode that differs in sides or marks
        self.screens: dict[tuple[str, ...], Screen] = {}  # at which it asked something, by answers
        self.first_screen: Screen | None = None
        self.crash: Screen | None = None  # where it broke on just what it had asked for
        self._guesses = self._overruns = 0
        self._move_prompts: set[tuple[str, ...]] = set()  # what was typed to reach each

    def explore(self, typed: Sequence[str] = ()) -> None:
        """`typed` are the first answers. Raises NotAGame, or a Fault if it cannot even start."""
        first = self.terminal.open()
        if (
            first.last.kind == Kind.FAULT and "dice" in first.last.flags
        ):  # so it may start otherwise
            others = (self.terminal.with_seed(seed).open() for seed in OTHER_SEEDS)
            first = next((each for each in others if each.is_waiting), first)
        self.first_screen, self.terminal = first, self.terminal.with_seed(first.seed)
        if first.last.kind in (Kind.ENDED, Kind.NO_MAIN):
            raise NotAGame
        if first.last.has_failed:
            raise self._why_it_does_not_start(first)
        self._explore(tuple(typed), self.terminal.open(typed), [])
        self._toss_coins()
        with_usual_marks = [profile for profile in self.profiles if _has_usual_marks(profile)]
        self.profiles = (
            with_usual_marks or self.profiles
        )  # the others took a wrong guess for a mark

    @property
    def computers(self) -> dict[Side, GameProfile]:
        """The first mode in which its computer plays each side."""
        return {
            profile.computer: profile for profile in reversed(self.profiles) if profile.computer
        }

    @property
    def furthest(self) -> Screen:
        """The likeliest place at which we were lost."""
        screens = list(self.screens.values())
        asking = [screen for screen in screens if questions.asks_for_a_move(screen.lines)]
        return asking[0] if asking else max(screens[:MOST_QUESTIONS], key=lambda s: len(s.typed))

    def blind_profiles(self) -> list[GameProfile]:
        """For a game in which we found no board: the first way to play it without one."""
        for answers, screen in list(self.screens.items())[:MOST_QUESTIONS]:
            profile = blind_profile(screen, answers, self._guess) if screen.is_waiting else None
            if profile or self._overruns > 2 * MOST_OVERRUNS:
                return [profile] if profile else []
        return []

    def other_levels(self, profile: GameProfile) -> list[GameProfile]:
        """The profile with one answer changed, wherever that may choose another level."""
        found = []
        for number, given in enumerate(profile.answers):
            before, after = profile.answers[:number], profile.answers[number + 1 :]
            question = self.terminal.with_seed(profile.start.seed).open(before)
            for answer in questions.other_levels(question.lines, given):
                screen = question
                for line in answer, *after:
                    screen = self._guess(screen, (line,))
                first_move = profile.reader.move_after(screen.text, Board())
                if screen.is_waiting and bool(first_move) == bool(profile.opening):
                    answers = (*before, answer, *after)
                    found.append(
                        profile._replace(answers=answers, start=screen, opening=first_move)
                    )
        return found

    def _why_it_does_not_start(self, first: Screen) -> Fault:
        fault, conversation = self.terminal.fault(first), self.terminal.conversation
        if first.last.kind != Kind.SYNTAX and sources.takes_arguments(conversation.program.source):
            return Untestable(f"it may need command-line arguments, and without them {fault}")
        if not isinstance(fault, Untestable):
            witness.confirm_plainly(conversation.program, first, conversation.should_stop)
        return fault

    def _explore(self, answers: tuple[str, ...], screen: Screen, asked: list[object]) -> bool:
        """Returns whether a game was found from here. `asked` has the questions that led here."""
        self.screens[answers] = screen
        if not screen.is_waiting:
            return False
        question = questions.Question(screen.lines, answers, self._is_grading)
        named = question.offered if question.is_no_move else []
        if self._try_answers(named, question, answers, screen, asked):
            return True
        known = [*NOTATIONS, *listed_in(screen.transcript())]
        if self.profiles:
            notations = [self.profiles[0].notation]
        else:
            notations = known if questions.asks_for_a_move(screen.lines) else USUAL
        if self._try_notations(answers, screen, notations):
            return True
        if self.crash and self.crash.typed[: len(screen.typed)] == screen.typed:
            return False
        may_draw_late = not self.profiles and questions.asks_for_a_move(screen.lines)
        if may_draw_late and self._try_notations(answers, screen, USUAL, in_pairs=True):
            return True
        others = [each for each in (*question.offered, *question.guesses) if each not in named]
        earlier = list(self.profiles)
        if self._try_answers(others, question, answers, screen, asked):
            # Our answer may have been only a bad move, which cost the first player a turn.
            with_it, self.profiles = self.profiles, earlier
            found = [
                profile.notation for profile in with_it[:1] if profile.notation not in notations
            ]
            if not self._try_notations(answers, screen, found):
                self.profiles = with_it
            return True
        untried = [notation for notation in known if notation not in notations]
        is_worth_it = not self.profiles or questions.asks_for_a_move(screen.lines)
        return is_worth_it and self._try_notations(answers, screen, untried)

    def _try_answers(
        self,
        to_try: list[str],
        question: questions.Question,
        answers: tuple[str, ...],
        screen: Screen,
        asked: list[object],
    ) -> bool:
        if len(answers) >= MOST_QUESTIONS or screen.typed in self._move_prompts:
            return False
        asked = [*asked, question.identity]
        taken: list[str] = []
        broken: dict[str, Screen] = {}
        found = False
        for answer in to_try:
            has_enough = len(taken) >= question.choices or (
                found and answer not in question.offered
            )
            if has_enough or len(self.screens) > MOST_SCREENS:
                break
            if any(questions.are_alike(answer, each) for each in taken):
                continue
            is_a_side = question.asks_x_or_o and answer in question.offered[:2]
            after = self._guess(screen, (answer,), is_a_side)
            following = questions.Question(after.lines, (*answers, answer))
            if (
                after.is_waiting
                and following.identity not in asked
                and not following.is_a_complaint
            ):
                taken.append(answer)
                found |= self._explore((*answers, answer), after, asked)
            elif after.has_broken and is_a_side:
                broken[answer] = after
        for answer, after in broken.items():
            if found and not any(questions.are_alike(answer, each) for each in taken):
                self.crash = self.crash or after  # it plays one side, and breaks as the other
        return found

    def _try_notations(
        self,
        answers: tuple[str, ...],
        screen: Screen,
        notations: list[Notation],
        in_pairs: bool = False,
    ) -> bool:
        found: list[GameProfile] = []
        for notation in notations:
            if self._guesses > MOST_GUESSES or self._overruns > MOST_OVERRUNS:
                break
            is_asked_for = notation.is_asked_for(screen.text) and not in_pairs
            is_asked_for &= questions.asks_for_a_move(screen.lines)
            trial = Trial(
                screen, notation, partial(self._guess, is_asked_for=is_asked_for), in_pairs
            )
            profile = trial.profile(answers)
            found += [profile] if profile else []
            if trial.has_drawn_marks:
                self._move_prompts.add(screen.typed)
            if profile and profile.misses <= 0:
                break
            if is_asked_for and trial.has_only_broken:
                self.crash = self.crash or trial.after[FIRST_TRIED[0]]
                break
        best = min(found, key=lambda profile: profile.misses, default=None)
        if best and _mode(best) not in map(_mode, self.profiles):
            self.profiles.append(best)
        return bool(best)

    def _guess(self, screen: Screen, entry: Entry, is_asked_for: bool = False) -> Screen:
        """A guess gets little time at first, and more if it may have set off real thinking.

        Only an entry that it has asked for can be held against it, so only that needs the whole
        time limit. `check` waits for any, since its games may be slow and still be proved.
        """
        terminal = self.terminal.with_seed(screen.seed)
        self._guesses += 1
        after = terminal.type(screen, entry, TimeBudget.GUESS)
        if after.last.kind == Kind.SLOW and not terminal.has_hung:
            if is_asked_for or not self._is_grading:
                after = terminal.type(screen, entry, TimeBudget.THINKING)
            elif not self._overruns:
                after = terminal.type(screen, entry, TimeBudget.PATIENT)
        self._overruns += after.last.kind == Kind.SLOW and after.last.seconds > GUESS_SECONDS / 2
        return after

    def _toss_coins(self) -> None:
        """Starts the program with other dice, until each of its players has moved first."""
        tossing = [profile for profile in self.profiles if "dice" in profile.start.last.flags]
        for profile in {not profile.computer: profile for profile in reversed(tossing)}.values():
            for seed in OTHER_SEEDS:
                if profile.computer and len(self.computers) == len(SIDES):
                    break
                screen = self.terminal.with_seed(seed).open(profile.answers)
                if screen.is_waiting and _may_have_another_starter(screen, profile):
                    is_found = self._try_notations(profile.answers, screen, [profile.notation])
                    if is_found and not profile.computer:
                        break


def _may_have_another_starter(screen: Screen, profile: GameProfile) -> bool:
    text, usual = screen.transcript(), profile.start.transcript()
    if not profile.computer:
        return text != usual
    has_opened = bool(profile.reader.last_board(screen.text).filled)
    return has_opened != bool(profile.opening) or questions.wording(text) != questions.wording(
        usual
    )


def _mode(profile: GameProfile) -> tuple[object, ...]:
    """Between two people, the same marks may have gone to the other players."""
    choices = [answer.lower() for answer in profile.answers if answer.lower() in ("x", "o")]
    players = None if profile.computer else (choices[:1], profile.start.seed)
    return profile.computer, profile.reader.x_mark, profile.reader.o_mark, players


def _has_usual_marks(profile: GameProfile) -> bool:
    return bool(re.fullmatch("x[o0]|[o0]x", profile.reader.x_mark + profile.reader.o_mark))
