"""What every kind of program has: a name, its limits, and a way to start it."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...deadline import Stop
from ...validation import BadInput
from .. import Fault, Untestable
from . import fence, neighbours, sources
from .process import Process
from .protocol import Reply, Request
from .sandbox import Sandbox, passed_on
from .tools import files_of_tool

MOVE_LIMIT = 60.0  # seconds of the program's own processor time
COMPILE_SECONDS = 120
FOR_COMPILERS = ["JAVA_HOME", "SDKROOT", "DEVELOPER_DIR", "CPATH", "LIBRARY_PATH"]
NOT_CONFINED = "It was not confined: it ran in a copy of its folder, but with your rights."


class RunOptions(NamedTuple):
    """How a program is to be run."""

    seconds: float | None = None  # for a move, if not the usual limit
    unconfined: bool = False
    folder: str | None = None  # all of which is this student's own work, where that is known
    is_plain: bool = False  # without our adapter, as its author would run it


USUAL_OPTIONS = RunOptions()


class Program:
    """Close it when done."""

    has_adapter = True
    hides_dice = False  # it may draw random numbers that we cannot see
    was_refused = False  # it has tried something that the fence does not allow
    is_confined = False
    may_reload = False  # a new game may be started in the same process, if the adapter can
    was_reloaded = False
    caveat = ""  # about how it is run, for the result to mention

    def __init__(self, name: str, seconds: float | None) -> None:
        self.name = name
        self.seconds = seconds or MOVE_LIMIT
        self.clock_seconds = 5 * self.seconds + 2  # for one that sleeps, or a machine that is busy
        self.hangs: dict[tuple[Request, ...], Reply] = {}  # kept for `console/terminal.py`
        self.slowest = 0.0  # of the replies that it did give, in seconds

    @property
    def source(self) -> str:
        """The text of its file as it is now, since a student may mend it between two games."""
        return ""

    def new_sandbox(self) -> Sandbox | None:
        """With a copy of its files. Raises OSError or Untestable."""
        return None

    def start(
        self, sandbox: Sandbox | None, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        """`mode` is "bot" or "console". Raises Fault."""
        raise NotImplementedError

    def place(self, where: str, mode: str) -> str:
        """The file and line to name in a fault, given what the adapter said."""
        return where or self.name

    def close(self) -> None:
        """Removes whatever was made for it."""

    def _adapter_arguments(self, mode: str, seed: int) -> list[str]:
        return [mode, f"{self.seconds:g}", f"{self.clock_seconds:g}", str(seed)]


class SourceProgram(Program):
    def __init__(self, path: str, options: RunOptions) -> None:
        super().__init__(os.path.basename(path), options.seconds)
        self.path, self.options = os.path.abspath(path), options
        self.is_confined = not options.unconfined and fence.holds()
        self.caveat = "" if self.is_confined else NOT_CONFINED
        self._folder = Path(options.folder or neighbours.folder_of(Path(self.path)))
        self._plain: SourceProgram | None = None

    @property
    def source(self) -> str:
        return sources.read_source(self.path)

    def plain(self) -> SourceProgram:
        """The same program without our adapter. It is closed with this one."""
        self._plain = self._plain or type(self)(self.path, self.options._replace(is_plain=True))
        return self._plain

    def close(self) -> None:
        if self._plain:
            self._plain.close()

    def new_sandbox(self) -> Sandbox:
        return Sandbox(self.is_confined, self._originals)

    def start(
        self, sandbox: Sandbox | None, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        assert sandbox
        return self.start_in(sandbox, mode, seed, hash_seed, should_stop)

    def start_in(
        self, sandbox: Sandbox, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        raise NotImplementedError

    def path_in(self, sandbox: Sandbox) -> Path:
        """Where its copy is."""
        return sandbox.work / Path(self.path).relative_to(self._folder.parent)

    def place(self, where: str, mode: str) -> str:
        return where or (sources.entry_place(self.path) if mode == "bot" else self.name)

    @cached_property
    def _originals(self) -> Mapping[Path, Path]:
        """The copy of its folder keeps that folder's name, which may be a package's."""
        program, folder = Path(self.path), self._folder
        on_the_way = [each for each in reversed(program.parents) if each.is_relative_to(folder)]
        if self.options.folder:
            others = list(neighbours.under(folder))
        else:
            others = neighbours.neighbours_of(program, folder)
        return {path.relative_to(folder.parent): path for path in (*on_the_way, program, *others)}


class CompiledProgram(SourceProgram):
    """It is compiled once, from copies of its sources, in a sandbox that it can only read."""

    def __init__(self, path: str, options: RunOptions) -> None:
        super().__init__(path, options)
        self._build: Sandbox | None = None
        self._failure: Fault | None = None
        self._compiling = threading.Lock()

    def compile_in(self, build: Sandbox, should_stop: Stop) -> None:
        """Raises Fault if the student's code is to blame, and otherwise Untestable."""
        raise NotImplementedError

    def build(self, should_stop: Stop) -> Sandbox:
        with self._compiling:
            if self._failure:
                raise self._failure
            self._build = self._build or self._compile(should_stop)
            return self._build

    def close(self) -> None:
        super().close()
        if self._build:
            self._build.close()
        self._build = self._failure = None

    def _compile(self, should_stop: Stop) -> Sandbox:
        build = Sandbox(self.is_confined)
        try:
            self.compile_in(build, should_stop)
        except BaseException as error:
            self._failure = error if isinstance(error, Fault) else None
            build.close()
            raise
        return build


class CommandProgram(Program):
    """A bot in any language. It reads a board such as X...O.... and prints a square."""

    has_adapter = False

    def __init__(self, command: str, seconds: float | None) -> None:
        super().__init__(command, seconds)
        try:
            words = shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise BadInput(f"cannot read --command: {str(error).lower()}") from None
        if sys.platform == "win32":
            words = [word.strip('"') for word in words]
        found = shutil.which(words[0]) if words else None
        if not found:
            raise BadInput(f"--command cannot find a program to run in {command!r}")
        self._words = [found, *words[1:]]  # Windows starts a .cmd only by its full name

    def start(
        self, sandbox: Sandbox | None, mode: str, seed: int, hash_seed: int, should_stop: Stop
    ) -> Process:
        env = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
        return Process(self._words, Path.cwd(), None, env=env)


def run_tool(command: Sequence[str], build: Sandbox, should_stop: Stop) -> tuple[bool, str]:
    """Runs a compiler or the like. Returns whether it succeeded, and what it printed."""
    env = passed_on(FOR_COMPILERS) | {"LC_ALL": "", "LC_MESSAGES": "C"}  # so it answers in English
    tool, said = Process(list(command), build.work, build, files_of_tool(command[0]), env), []
    deadline = time.monotonic() + COMPILE_SECONDS
    try:
        while (text_line := tool.read(deadline, should_stop)) is not None:
            said.append(text_line)
    except TimeoutError:
        name = os.path.basename(command[0])
        raise Untestable(f"{name} did not finish in {COMPILE_SECONDS} s") from None
    finally:
        status = tool.close()
    return status == 0, "\n".join(said)
