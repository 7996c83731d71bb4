"""Where Python and the compilers keep their files, which a confined program has to read."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Of an installation. A compiler may also bring a folder with a name such as x86_64-linux-gnu.
PARTS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "etc", "conf", "jre"]
ADAPTERS = Path(os.path.abspath(__file__)).with_name("adapters")
# In the single file, that folder is inside a zip, and the zip is what is read.
ADAPTER_FILES = next(each for each in (ADAPTERS, *ADAPTERS.parents) if each.exists())


def installed_under(prefix: Path) -> list[Path]:
    """Never the whole prefix, since that may be somebody's home."""
    return [*(prefix / part for part in PARTS), *prefix.glob("*-linux-gnu*")]


def find_tool(name: str) -> str | None:
    """Without its developer tools, macOS has stubs in /usr/bin, which would open an installer."""
    path = shutil.which(name)
    if sys.platform == "darwin" and path == f"/usr/bin/{name}":
        has_tools = subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
        return path if has_tools else None
    return path and os.path.abspath(path)


def files_of_tool(path: str) -> list[Path]:
    """A tool such as /opt/jdk/bin/java needs what is installed under /opt/jdk."""
    tool = Path(path).resolve()
    return [tool, *installed_under(tool.parent.parent)]


def python() -> str:
    """Under pythonw.exe, every command that a bot ran would open a console of its own."""
    folder, name = os.path.split(sys.executable)
    with_console = os.path.join(folder, "python.exe")
    is_windowed = name.lower() == "pythonw.exe" and os.path.isfile(with_console)
    return with_console if is_windowed else sys.executable


def python_files() -> list[Path]:
    prefixes = {Path(sys.prefix), Path(sys.base_prefix)}
    installed = [path for prefix in prefixes for path in installed_under(prefix)]
    others = ["pyvenv.cfg", "Python", "Resources"]  # of a virtual environment, and on macOS
    return [Path(python()), *installed, *(prefix / name for prefix in prefixes for name in others)]
