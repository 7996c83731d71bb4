"""Loads the program afresh in this process, which on Windows is far quicker than a new one.

No exception could end the old game, since a student's `except:` would catch it. So its thread is
left waiting for ever, and each new game gets a thread of its own.
"""

from __future__ import annotations

import _thread
import builtins
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from .refusals import SANDBOX

MOST_GAMES = 1000  # in one process, each of which keeps its thread


class Reloader:
    games_left = MOST_GAMES

    def start(self, play: Callable[[int], None], seed: int) -> None:
        """`play` loads the program and runs it, with dice from the seed that it is given."""
        self._play = play
        self._builtins, self._environment = dict(vars(builtins)), dict(os.environ)
        self._folder, self._path = os.getcwd(), list(sys.path)
        play(seed)

    def restart(self, seed: int) -> NoReturn:
        self.games_left -= 1
        _forget_the_students_modules()
        for name in vars(builtins).keys() - self._builtins.keys():
            delattr(builtins, name)
        vars(builtins).update(self._builtins)
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        os.chdir(self._folder)
        sys.path[:] = self._path
        _thread.start_new_thread(self._play, (seed,))
        never_released = _thread.allocate_lock()
        while True:
            never_released.acquire()


def _forget_the_students_modules() -> None:
    # The old game may be in the middle of an import, and still hold that module's lock.
    sys.modules["_frozen_importlib"]._module_locks.clear()
    for name, module in list(sys.modules.items()):
        contents = getattr(module, "__dict__", {})
        where = contents.get("__file__") or contents.get("__path__")
        if os.path.basename(SANDBOX) in str(where):
            del sys.modules[name]
            contents.clear()  # or the old thread would keep all its tables in memory
