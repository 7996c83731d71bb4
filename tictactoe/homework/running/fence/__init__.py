"""Confines a process to one folder, by the means that each system offers."""

from __future__ import annotations

import sys
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, SubprocessError
from tempfile import TemporaryDirectory

from ..tools import python, python_files

if sys.platform == "win32":
    from .windows import make_writable, start
elif sys.platform == "darwin":
    from .macos import make_writable, start
else:
    from .linux import make_writable, start

__all__ = ["holds", "make_writable", "start"]

TRIAL_SECONDS = 60
TRIAL = """\
import os, sys
open("inside", "w").close()
old, new = sys.argv[1:]
for attempt in lambda: open(old, "w"), lambda: open(new, "w"), lambda: os.remove(old):
    try:
        attempt()
    except PermissionError:
        continue
    sys.exit(1)
"""


@cache
def holds() -> bool:
    """Tries the fence. A small program must start, write inside it, and fail to write outside."""
    with TemporaryDirectory(prefix="tictactoe-") as folder:
        inside, old, new = (Path(folder, name).resolve() for name in ("inside", "old", "new"))
        inside.mkdir()
        make_writable(inside)
        old.touch()
        command = [python(), "-I", "-S", "-c", TRIAL, str(old), str(new)]
        quiet = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
        try:
            trial = start(command, inside, python_files(), cwd=inside, **quiet)
        except OSError:
            return False
        try:
            return trial.wait(TRIAL_SECONDS) == 0 and (inside / "inside").exists()
        except SubprocessError:
            return False
        finally:
            trial.kill()
            trial.wait()
