"""A temporary folder for a program or its compiler to work in, which is all that it can change."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from . import fence, limits
from .snapshots import Folder, Snapshot, Stamp

# What any program needs from our environment. The second row is for Windows.
PASSED_ON = [
    "PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "TERM", "LD_LIBRARY_PATH",
    "SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT",
]  # fmt: skip


class Sandbox:
    """Close it when done."""

    def __init__(self, is_confined: bool, originals: Mapping[Path, Path] | None = None) -> None:
        """`originals` are the files and folders to copy, by their places in `work`."""
        self._is_confined = is_confined
        self.root = Path(tempfile.mkdtemp(prefix="tictactoe-")).resolve()
        self.work, self.home, self.temp = self.root / "work", self.root / "home", self.root / "tmp"
        fence.make_writable(self.root)
        self._folder = Folder(self.root)
        self.as_handed_in: dict[str, Path | None] = {
            str(folder): None for folder in (self.work, self.home, self.temp)
        }
        self._most_written = limits.MOST_WRITTEN
        try:
            for place, original in (originals or {}).items():
                self.as_handed_in[str(self.work / place)] = None if original.is_dir() else original
                self._most_written += original.stat().st_size
            self.restore(self.as_handed_in)
        except BaseException:
            self.close()
            raise

    def start(
        self, command: list[str], readable: Sequence[Path], env: Mapping[str, str], **options: Any
    ) -> subprocess.Popen[bytes]:
        """Besides the sandbox and the system, the command can read only what is `readable`."""
        options["env"] = {
            **passed_on(PASSED_ON),
            **dict.fromkeys(["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"], str(self.home)),
            **dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self.temp)),
            **dict.fromkeys(["USER", "LOGNAME", "USERNAME"], "student"),
            **env,
        }
        if self._is_confined:
            return fence.start(command, self.root, readable, **options)
        return subprocess.Popen(command, **options)

    def check_limits(self) -> dict[str, Stamp]:
        """Returns the files that it looked at. Raises OverLimit."""
        found = self._folder.look()
        if sum(stamp.size for stamp in found.values()) > self._most_written:
            raise limits.OverLimit(limits.TOO_MUCH_WRITTEN)
        if len(found) > len(self.as_handed_in) + limits.MOST_NEW_FILES:
            raise limits.OverLimit(limits.TOO_MANY_FILES)
        return found

    def snapshot(self) -> Snapshot:
        """The files as they are now. Raises OverLimit or OSError."""
        return self._folder.snapshot(self.check_limits())

    def restore(self, snapshot: Snapshot) -> None:
        """Raises OSError."""
        self._folder.restore(snapshot)

    def close(self) -> None:
        shutil.rmtree(self.root, ignore_errors=True)


def passed_on(names: Sequence[str]) -> dict[str, str]:
    """Those of these environment variables that we have."""
    return {name: os.environ[name] for name in names if name in os.environ}
