import os
import shutil
import subprocess
import sys

import pytest
from support import finish, start

from tictactoe.cli import trouble


@pytest.mark.parametrize(
    "platform, tool, remedy",
    [
        ("linux", "apt", "apt install python3-tk"),
        ("linux", "dnf", "dnf install python3-tkinter"),
        ("linux", "pacman", "pacman -S tk"),
        ("darwin", "", "brew install python-tk"),
        ("win32", "", "installer"),
    ],
)
def test_each_system_has_its_remedy(monkeypatch, platform, tool, remedy):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(shutil, "which", lambda name: name == tool)
    assert remedy in trouble.tk_remedy()


@pytest.mark.posix
@pytest.mark.parametrize("double_click", [True, False])
def test_a_system_dialog_speaks_only_where_there_is_no_terminal(write, double_click):
    dialog = write("bin/zenity", '#!/bin/sh\necho "$@" >said')
    os.chmod(dialog, 0o755)
    script = """
import os, contextlib, tictactoe.cli.trouble
tictactoe.cli.trouble.tell("No Tk.", playing=True)
with contextlib.suppress(ChildProcessError):
    os.wait()"""
    stdin = subprocess.DEVNULL if double_click else subprocess.PIPE
    process = start("-c", script, stdin=stdin, env={"PATH": os.path.dirname(dialog)})
    assert finish(process) == (0, "", "No Tk.\n")
    assert os.path.exists("said") == double_click
