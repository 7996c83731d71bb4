"""Gets what the other scripts need: a virtual environment, and on Linux a virtual screen."""

from __future__ import annotations

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# For each package manager: how it installs, and its names for what we need.
MANAGERS = {
    "apt-get": ("install -y", {"Xvfb": "xvfb", "tkinter": "python3-tk", "venv": "python3-venv"}),
    "dnf": ("install -y", {"Xvfb": "xorg-x11-server-Xvfb", "tkinter": "python3-tkinter"}),
    "pacman": ("-S --noconfirm", {"Xvfb": "xorg-server-xvfb", "tkinter": "tk"}),
}


def python_with(name: str, *packages: str, needs_a_window: bool = True) -> str:
    """The Python of a virtual environment in the checkout that holds these packages."""
    if sys.platform == "linux":
        _install_system_packages(["Xvfb", "tkinter", "venv"] if needs_a_window else ["venv"])
    folder = ROOT / ".venv-{}-{}{}.{}".format(name, sys.platform, *sys.version_info)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    receipt = folder / "installed.txt"
    if not (python.exists() and receipt.exists() and receipt.read_text().split() == [*packages]):
        for command in (
            [sys.executable, "-m", "venv", "--clear", str(folder)],
            [str(python), "-m", "pip", "install", "--quiet", *packages],
        ):
            if subprocess.call(command):
                sys.exit(f"This failed: {' '.join(command)}")
        receipt.write_text("\n".join(packages))
    return str(python)


def _missing(needed: list[str]) -> list[str]:
    tk = subprocess.run([sys.executable, "-c", "import tkinter"], capture_output=True)
    have = {
        "Xvfb": shutil.which("Xvfb"),
        "tkinter": tk.returncode == 0,
        "venv": importlib.util.find_spec("ensurepip"),
    }
    return [name for name in needed if not have[name]]


def _install_system_packages(needed: list[str]) -> None:
    """Installs where that needs no password, and otherwise says the command."""
    missing = _missing(needed)
    if not missing:
        return
    manager = next(filter(shutil.which, MANAGERS), None)
    if not manager:
        sys.exit(f"Install {' and '.join(missing)} with your package manager, then run this again.")
    verb, names = MANAGERS[manager]
    command = [manager, *verb.split(), *(names[name] for name in missing if name in names)]
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or shutil.which("sudo"):
        if manager == "apt-get":
            subprocess.call([*sudo, manager, "update", "-qq"])
        subprocess.call([*sudo, *command])
    if missing := _missing(needed):
        sys.exit(f"This needs {' and '.join(missing)}. Run: sudo {' '.join(command)}")


@contextmanager
def screen() -> Iterator[None]:
    """On Linux, points DISPLAY at a virtual screen of our own."""
    if sys.platform != "linux":
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-dpi", "96", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        try:
            yield
        finally:
            server.terminate()
