"""One student's program as the checks see it: its source, and the modes in which it is played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from ..deadline import Stop
from . import Diverged, Fault, Untestable
from .console import witness
from .console.judge import Undecided
from .console.judge.mode import Mode
from .console.learn import questions
from .console.learn.explorer import Explorer, NotAGame
from .console.terminal import Screen, Terminal, last_lines
from .running import sources
from .running.conversation import Conversation
from .running.process import Cancelled
from .running.program import SourceProgram

OUT_OF_TIME = "the time limit was reached first"
NOT_FOLLOWED = "we could not work out how to play this game"
VARIES = "it plays differently each time, by dice that we cannot supply"
ADVICE = "If it asks something first that we could not answer, give the answers with --type."


class Work:
    """Close it when done."""

    def __init__(self, program: SourceProgram, typed: Sequence[str], should_stop: Stop) -> None:
        """`typed` are lines to type into the program before its game starts."""
        self.program, self.typed, self.should_stop = program, typed, should_stop
        self.conversations = [Conversation(program, "console", 0, should_stop)]
        self.explorer = Explorer(Terminal(self.conversations[0]), is_grading=True)
        self.modes: list[Mode] = []
        self.why_no_game = OUT_OF_TIME  # for as long as there is no mode
        self.obstacle: Untestable | None = None  # that kept us from starting it
        self.is_a_game = True  # unless it never asks for anything
        self.is_steady = True  # it has always played alike when it was given the same lines
        self._plain_screen = ""
        # The program first, and then the files that it may use.
        self.texts = {
            path: sources.read_source(path) for path in sources.files_used_by(program.path)
        }

    def explore(self) -> None:
        """Finds its modes. Raises NotAGame, or a Fault if it cannot even start."""
        try:
            self.explorer.explore(self.typed)
        except Untestable as obstacle:
            self.why_no_game, self.obstacle = str(obstacle), obstacle
            with suppress(Fault, Cancelled):
                self._plain_screen = witness.first_screen(self.program, self.should_stop)
            raise
        except (NotAGame, Fault) as error:
            self.is_a_game = not isinstance(error, NotAGame)
            self.why_no_game = "the program does not start a game"
            raise
        profiles = self.explorer.profiles
        if not profiles and not self.explorer.crash:
            profiles = self.explorer.blind_profiles()
        self.why_no_game = NOT_FOLLOWED
        if self.explorer.crash:
            self.why_no_game = "the game does not get past its first move"
        # Each mode has a process of its own, since its first move may be slow to repeat.
        for profile in profiles:
            conversation = self.conversations[0]
            if profile is not profiles[-1]:
                conversation = Conversation(
                    self.program, "console", profile.start.seed, self.should_stop
                )
                self.conversations.append(conversation)
            is_brief = any(mode.profile.computer == profile.computer for mode in self.modes)
            self.modes.append(Mode(conversation, profile, is_brief))

    def close(self) -> None:
        for conversation in self.conversations:
            conversation.close()
        self.program.close()

    def confirm(self, screen: Screen) -> None:
        """Raises Untestable unless a second witness sees the failure on this screen."""
        try:
            witness.confirm(self.program, screen, self.should_stop)
        except witness.StateLeaked:
            self.is_steady = False
            raise

    def require_a_game(self) -> None:
        if not self.modes:
            raise Undecided(self.why_no_game)

    def in_each_mode(self, rule: Callable[[Mode], None]) -> None:
        """A failure in any mode outranks a doubt, and that a pass."""
        self.require_a_game()
        doubts = []
        for mode in self.modes:
            try:
                rule(mode)
            except Undecided as doubt:
                doubts.append(doubt)
            except Diverged:
                self.is_steady = False
                raise Undecided(VARIES) from None
            finally:
                if mode.has_varied:  # so what we saw may not be one game
                    self.is_steady = False
                    raise Undecided(VARIES)
        if doubts:
            raise doubts[0]

    def mentions(self, pattern: str) -> bool:
        return any(sources.has(pattern, text) for text in self.texts.values())

    @property
    def asks_only_for_names(self) -> bool:
        """Whether we have followed its game, and met no other question on the way."""
        answers = {answer for profile in self.explorer.profiles for answer in profile.answers}
        return bool(self.explorer.profiles) and answers <= set(questions.NAMES)

    @property
    def notes(self) -> list[str]:
        """How it was played, for the teacher."""
        notes = [mode.profile.describe() for mode in self.modes]
        return notes + [f"{ADVICE} {self.explorer.furthest.ending()}"] if self._is_lost else notes

    @property
    def last_screen(self) -> str:
        """The end of a game, or else where we were lost."""
        screens = [mode.last_screen for mode in self.modes if mode.last_screen]
        if screens:
            return screens[-1]
        if self.explorer.screens:
            return self.explorer.furthest.last_lines()
        return last_lines(self._plain_screen)

    @property
    def _is_lost(self) -> bool:
        return self.why_no_game == NOT_FOLLOWED and not self.explorer.profiles
