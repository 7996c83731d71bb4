"""Where files live, and how they are written."""

import errno
import os
import sys

import pytest

from tictactoe.storage import files


@pytest.mark.parametrize(
    "platform, folder",
    [
        ("win32", "roaming"),
        ("darwin", "~/Library/Application Support"),
        ("linux", "~/.local/share"),
    ],
)
def test_each_system_has_its_usual_folder(monkeypatch, platform, folder):
    monkeypatch.delenv("TICTACTOE_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setattr(sys, "platform", platform)
    assert files.home() == os.path.join(os.path.expanduser(folder), "tictactoe")


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_still_saved(monkeypatch, tmp_path):
    attempts, replace = [], os.replace

    def busy_at_first(*paths):
        attempts.append(paths)
        if len(attempts) < 3:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy_at_first)
    monkeypatch.setattr(sys, "platform", "win32")
    files.write_atomically("game.txt", "5 1")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["5 1"]
