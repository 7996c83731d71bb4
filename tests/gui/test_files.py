"""Opening and saving games."""

import os
import tkinter as tk

import pytest
from stored import full_disk


def test_a_saved_game_opens_with_its_undone_moves(launch, choose):
    user = launch()
    user.play(5, 1, 9)
    user.press("Undo")
    choose(user, "Save as…", "game.txt")
    assert user.sees("Saved as game.txt.")
    other = launch(side="X")
    choose(other, "Open…", "game.txt")
    other.menu("Redo")
    assert (other.cells, other.status) == ("O...X...X", "O's turn.")


@pytest.mark.parametrize(
    "command, path, cause",
    [("Open…", "bad.txt", "square 5 is taken"), ("Save as…", "nowhere/game.txt", "Cannot save")],
)
def test_a_bad_file_gets_a_message_and_the_game_stays(launch, choose, write, command, path, cause):
    write("bad.txt", "5 5")
    user = launch()
    user.play(1)
    choose(user, command, path)
    assert user.sees(cause) and user.cells == "X........"


@pytest.mark.parametrize("item", ["Open…", "Save as…"])
def test_closing_the_window_under_a_file_chooser_is_no_crash(launch, monkeypatch, item):
    def chooser(**_):
        user.close()
        raise tk.TclError("application has been destroyed")

    user = launch()
    for name in "askopenfilename", "asksaveasfilename":
        monkeypatch.setattr(f"tkinter.filedialog.{name}", chooser)
    user.menu(item)
    assert user.gone


@pytest.mark.posix
def test_closing_the_window_under_tks_own_chooser_ends_the_program(launch):
    def once_it_is_up(action):
        if user.root.tk.call("grab", "current"):
            user.root.after(0, action)
        else:
            user.root.after(10, once_it_is_up, action)

    user = launch()
    if user.app.theme.system != "x11":
        pytest.skip(
            "elsewhere the chooser is the system's, and the window cannot be closed under it"
        )
    once_it_is_up(lambda: user.root.tk.call("::tk::dialog::file::CancelCmd", ".__tk_filedialog"))
    user.menu("Open…")
    once_it_is_up(user.app.close)
    user.menu("Open…")
    assert user.gone


def test_a_hint_and_the_word_that_it_saved_each_show_when_they_are_the_newer(launch, choose):
    user = launch()
    for _ in range(2):
        user.menu("Hint")
        user.wait()
        assert user.sees("Hint: ")
        choose(user, "Save as…", "game.txt")
        assert user.sees("Saved as game.txt.")


def test_a_failed_save_leaves_the_file_that_it_would_replace(launch, choose, write, tmp_path):
    user = launch()
    with full_disk():
        choose(user, "Save as…", write("games/game.txt", "5 1"))
    assert user.sees("No space left")
    assert [path.read_text() for path in (tmp_path / "games").iterdir()] == ["5 1"]


@pytest.mark.posix
def test_the_chooser_starts_in_the_documents_and_then_where_it_was_last(
    launch, monkeypatch, write, tmp_path
):
    def chooser(initialdir, **_):
        folders.append(initialdir)
        return game

    folders, game = [], write("games/game.txt", "5 1")
    (tmp_path / "Dokumente").mkdir()
    os.chmod(write("bin/xdg-user-dir", f"#!/bin/sh\necho {tmp_path}/Dokumente"), 0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    for name in "askopenfilename", "asksaveasfilename":
        monkeypatch.setattr(f"tkinter.filedialog.{name}", chooser)
    for item in "Open…", "Save as…":
        launch().menu(item)
    assert folders == [str(tmp_path / "Dokumente"), str(tmp_path / "games")]
