"""Confines a process to one folder, by the means that each system offers."""

from __future__ import annotations

import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, TimeoutExpired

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
    folder = Path(tempfile.mkdtemp(prefix="tictactoe-")).resolve()
    try:
        return _passes_the_trial(folder / "inside", folder / "old", folder / "new")
    except (OSError, TimeoutExpired):
        return False
    finally:
        shutil.rmtree(folder, ignore_errors=True)  # Windows may still have a file open


def _passes_the_trial(inside: Path, old: Path, new: Path) -> bool:
    inside.mkdir()
    make_writable(inside)
    old.touch()
    command = [python(), "-I", "-S", "-c", TRIAL, str(old), str(new)]
    quiet = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
    with start(command, inside, python_files(), cwd=inside, **quiet) as trial:
        try:
            return trial.wait(TRIAL_SECONDS) == 0 and (inside / "inside").exists()
        finally:
            trial.kill()
