"""The fence on macOS, which is `sandbox-exec`. In its profile, a later rule beats an earlier."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from subprocess import Popen
from typing import Any

# Apple's compilers are started by xcrun, which keeps a cache in the user's temporary folder.
PROFILE = """
(version 1)
(allow default)
(deny network* signal file-write*)
(allow signal (target same-sandbox))
(deny file-read-data {private})
(allow file-read-data {readable})
(allow file-write* (literal "/dev/null") (regex #"/xcrun_db[^/]*$") {writable})
(deny file-write-create (vnode-type SYMLINK))
"""
PRIVATE = ["/Users", "/Volumes", "/private/tmp"]


def make_writable(folder: Path) -> None:
    """The profile names the folder, which needs no mark."""


def start(
    command: list[str], writable: Path, readable: Sequence[Path], **options: Any
) -> Popen[bytes]:
    profile = PROFILE.format(
        private=_under([*map(Path, PRIVATE), writable.parent]),  # other students' copies are there
        readable=_under([writable, *readable]),
        writable=_under([writable]),
    )
    return Popen(["/usr/bin/sandbox-exec", "-p", profile, *command], **options)


def _under(paths: Sequence[Path]) -> str:
    """A profile knows a path only with its links resolved, and quotes it as JSON does."""
    quoted = [json.dumps(os.path.realpath(path), ensure_ascii=False) for path in paths]
    return " ".join(f"(subpath {each})" for each in quoted)
