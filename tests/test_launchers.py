import os
import subprocess
import sys

import pytest
from submissions import BROKEN
from support import DATA, ROOT, copy_folder, finish, start

MOVES, DIALOGUE = b"0\n5\n5\n2\n3\n4\n", (DATA / "console-sample.txt").read_text()
ALONE = {"PYTHONPATH": ""}
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.fixture
def scripts(tmp_path):
    copy = tmp_path / "mes jeux préférés"
    for folder in "scripts", "tictactoe":
        copy_folder(ROOT / folder, copy / folder)
    return copy / "scripts"


def test_the_windows_launcher_works_from_anywhere(scripts):
    assert finish(start(scripts / "play.pyw", "console", env=ALONE), MOVES) == (0, DIALOGUE, "")


@pytest.mark.posix
@pytest.mark.parametrize("name", ["play.sh", "play.command"])
def test_a_shell_launcher_works_from_anywhere_and_through_a_link(scripts, name):
    os.symlink(scripts / name, "link")
    for launcher in scripts / name, "./link":
        assert finish(subprocess.Popen([launcher, "console"], **PIPES), MOVES) == (0, DIALOGUE, "")


@pytest.mark.posix
def test_without_a_python_the_shell_launcher_asks_for_one(scripts):
    launcher = subprocess.Popen([scripts / "play.sh"], env={"PATH": str(scripts)}, **PIPES)
    status, _, errors = finish(launcher)
    assert status == 1 and "needs Python 3.9" in errors


def test_the_single_file_plays_and_checks_a_bot(write):
    assert finish(start(ROOT / "scripts/build_zipapp.py", "game.pyz"))[0] == 0
    assert finish(start("game.pyz", "console", env=ALONE), MOVES) == (0, DIALOGUE, "")
    assert "returned 0" in finish(start("game.pyz", "check", write("b.py", BROKEN), env=ALONE))[1]
    with_the_network = "match", "medium", "random", "--rules=ultimate", "--games=2", "--seed=1"
    assert '"a_wins": 2' in finish(start("game.pyz", *with_the_network, "--json", env=ALONE))[1]


def test_the_menu_entry_starts_the_game(run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", "/my 100% $own/python")
    assert run("add-to-menu")[0] == 0
    entry = (tmp_path / "applications/tictactoe.desktop").read_text(encoding="utf-8")
    assert r'Exec="/my 100%% \\$own/python" "-m" "tictactoe"' in entry.splitlines()
    assert f"Path={ROOT}".replace("\\", "\\\\") in entry.splitlines()
    assert (tmp_path / "icons/tictactoe.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.posix
def test_the_shell_launcher_prefers_a_python_that_has_tk(scripts, write):
    for name, refuses in ("first", "*tkinter*"), ("second", "nothing"):
        fake = f'#!/bin/sh\ncase "$2" in {refuses}) exit 1;; esac\n[ "$1" = -c ] || echo {name}'
        os.chmod(write(f"{name}/python3", fake), 0o755)
    for folders, chosen in ("first:second", "second\n"), ("first", "first\n"):
        launcher = subprocess.Popen([scripts / "play.sh"], env={"PATH": folders}, **PIPES)
        assert finish(launcher)[1] == chosen
