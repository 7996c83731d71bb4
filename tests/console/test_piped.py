import os
import re
import signal

import pytest
from support import DATA, finish, start

from tictactoe import new_board
from tictactoe.variants import draw


def test_the_sample_dialogue_by_real_play():
    result = finish(start("-m", "tictactoe", "console"), b"0\n5\n5\n2\n3\n4\n")
    assert result == (0, (DATA / "console-sample.txt").read_text(), "")


@pytest.mark.parametrize(
    "entry", [b"0", b"10", b"-1", b"five", "²".encode(), b"", b"9" * 10**6, b"\xff\x1b", b"1 2"],
    ids=lambda entry: ascii(entry[:5]),
)  # fmt: skip
def test_a_bad_entry_is_refused_and_the_same_player_asked_again(run, entry):
    status, said, _ = run("console", "--two-players", typed=entry + b"\n5\n")
    assert status == 0 and len(said) < 500
    assert re.search(r"^Illegal move\. \w?.+\nX Move> 5\n \| \| \n-----\n \|X\| ", said, re.M)


@pytest.mark.parametrize("answer", [b"1", b"o", b" O\r", b"?\n1", b"\xef\xbb\xbf1"])
def test_the_computer_opens_when_the_user_is_o(run, answer):
    said = run("console", typed=answer + b"\n")[1]
    assert said.index("Computer Plays") < said.index("User Move>")


def test_the_board_is_shown_before_the_result_and_a_pipe_gets_no_rematch(run):
    said = run("console", typed=b"2\n1\n4\n2\n5\n3\ny\n")[1]
    assert said.endswith("X Move> 3\nX|X|X\n-----\nO|O| \n-----\n | | \n\nX wins!\n")


def test_hint_undo_help_and_quit(run):
    said = run("console", "--side", "x", typed=b"undo\n5\n2\nHINT\nundo\n8\nhelp\nquit\n3\n")[1]
    assert "no move of yours to undo" in said
    assert re.search(r"Hint: [4679]", said)
    assert "User Move> 8\nComputer Plays 2." in said
    assert said.endswith("leave the game\nUser Move> quit\n")


def test_a_large_board_labels_its_squares(run):
    said = run("console", "--two-players", "--board", "3x4", typed=b"11\n")[1]
    assert " 5| 6| 7| 8\n 9|10|X |12\n" in said


def test_a_seed_repeats_a_game_and_other_seeds_vary_it(run):
    games = [run("console", "--level", "easy", "--seed", n % 5, typed=b"o\n") for n in range(10)]
    assert games[:5] == games[5:] and len(set(games)) > 1


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp1252"])
def test_a_legacy_code_page(encoding):
    console = start("-m", "tictactoe", "console", env={"PYTHONIOENCODING": encoding})
    status, said, errors = finish(console, "x\n五\nhelp\nhint\n5\n2\n3\n4\n".encode())
    assert (status, errors) == (0, "") and said.endswith("Computer wins!\n")


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    console = start("-m", "tictactoe", "console", stdout=writer)
    os.close(writer)
    assert finish(console, b"x\n5\n") == (0, "", "")


@pytest.mark.posix
def test_ctrl_c_leaves_without_a_traceback():
    console = start("-m", "tictactoe", "console")
    console.stdout.read(len("Press 0"))
    console.send_signal(signal.SIGINT)
    status, _, errors = finish(console)
    assert (status, errors) == (130, "\n")


def test_other_rules_are_played_and_explained(run):
    said = run("console", "--rules", "misere", typed=b"2\nhelp\nhint\n1\n4\n2\n5\n3\n")[1]
    assert "Misère: Three in a row loses." in said and "Hint: 5. Any move but 5 loses." in said
    assert said.endswith("O wins!\n")


def test_the_level_can_be_chosen_and_changed_under_the_windows_names(run):
    said = run("console", typed=b"beginner\nx\n5\nlevel\nlevel Unbeatable\n")[1]
    assert "Your opponent is Beginner. The levels are Beginner, Easy, Medium, Hard," in said
    assert "Unbeatable takes over." in said


def test_ultimates_active_board_is_starred():
    drawing = draw(new_board("ultimate").play(31)).splitlines()
    assert drawing[0] == " 9 * * * | . . . | . . ." and "".join(drawing).count("*") == 9


def test_a_pipe_gets_english_and_stores_nothing(run, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    said = run("console", typed=b"2\nlearn\n1\n4\n2\n5\n3\n")[1]
    assert "'learn' is not a square" in said and said.endswith("X wins!\n") and not home.exists()


def test_with_words_no_board_is_drawn(run):
    said = run(
        "console", "--words", "--rules", "vanishing", typed=b"2\n1\n2\n3\n4\n6\n5\n8\nboard\n"
    )[1]
    assert "X Move> 8\nHas vanished: X on 1.\nO Move> board\nTop row: empty, O, X.\n" in said
    assert "|" not in said
