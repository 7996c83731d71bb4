import os
import shutil
import sys

import pytest
from support import finish, start

from tictactoe.cli import no_window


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
    assert remedy in no_window.explain(ImportError())


@pytest.fixture
def without_tk(write):
    """Starts the game with no tkinter, on a desktop whose dialog writes what it says to a file."""
    dialog = write("bin/zenity", '#!/bin/sh\necho "$@" >said')
    os.chmod(dialog, 0o755)
    script = "import sys; sys.modules['tkinter'] = None; import tictactoe.__main__"
    return lambda stdin: start("-c", script, stdin=stdin, env={"PATH": os.path.dirname(dialog)})


@pytest.mark.posix
def test_a_script_that_feeds_it_input_gets_no_system_dialog(without_tk, write):
    with open(write("moves", "0\n5\n")) as moves:
        assert "Computer Plays 1." in finish(without_tk(moves))[1]
    assert not os.path.exists("said")


@pytest.mark.posix
def test_a_launcher_that_gives_a_silent_pipe_gets_the_dialog_and_is_not_left_waiting(without_tk):
    reader, writer = os.pipe()
    assert finish(without_tk(reader))[0] == 0
    os.close(reader)
    os.close(writer)
    with open("said") as said:
        assert "needs tkinter" in said.read()
