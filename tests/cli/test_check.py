import csv
import json
import os
import signal
import stat
import sys
from concurrent.futures import wait

import pytest
from submissions import BROKEN, FIRST_FREE, UNBEATEN, computer
from support import finish, start


def table(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.posix
def test_an_unbeaten_bot(run, write):
    write("good.py", UNBEATEN)
    status, said, _ = run("check", "good.py", "--json", "--reports", "reports")
    side = {"verdict": "unbeaten", "proven": True, "game": None, "fault": None, "missed_wins": 0}
    assert (status, json.loads(said)) == (0, [{"bot": "good.py", "x": side, "o": side}])
    with open("reports/good.py.txt") as report:
        assert report.read().startswith("good.py cannot be beaten.")


@pytest.mark.posix
def test_no_loss_found_is_told_from_proved(run, write, as_x_only, monkeypatch):
    monkeypatch.setattr("tictactoe.homework.strength.rounds.ROUNDS_WITH_DICE", 1)
    write("dice.py", computer("import random; return random.choice(best(board))"))
    write("good.py", UNBEATEN)
    status, said, _ = run("check", "dice.py", "good.py", "--csv", "grades.csv")
    assert status == 0 and "dice.py: as X no loss found" in said
    assert [row["x_result"] for row in table("grades.csv")] == ["no loss found", "proved"]


@pytest.mark.posix
def test_a_folder_gives_one_line_a_bot_and_a_broken_one_stops_nothing(run, write, as_x_only):
    write("class/a/bot.py", "class Computer:\n  def play(self board)")
    write("class/b/bot.py", UNBEATEN)
    write("class/b/helper.py", "def minimax(board, depth): ...")
    write("class/c/runner.py", "import pygame")
    write("class/c/weak.py", FIRST_FREE)
    status, said, _ = run("check", "class")
    first, second, third = said.replace(os.sep, "/").splitlines()
    assert status == 1
    assert first.startswith("class/a/bot.py: as X fault: it has a syntax error")
    assert second.startswith("class/b/bot.py: as X unbeaten (proved)")
    assert third.startswith("class/c/weak.py: as X loses")
    assert sorted(os.listdir("class/b")) == ["bot.py", "helper.py"]


def test_no_submission_is_passed_over_in_silence(run, write):
    write("class/a/bot.py", BROKEN)
    write("class/a/notes.txt", "")
    write("class/b/bot.py", UNBEATEN.replace("Computer", "computer"))
    write("class/c/bot.py.txt", UNBEATEN)
    write("class/d.zip", "")
    write("late/essay.txt", "")
    _, said, errors = run("check", "late", "class")
    assert said.count("\n") == 2 and "neither `class Computer`" in said
    assert errors.replace(os.sep, "/") == "No bot was found in: late, class/c, class/d.zip\n"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1"])
def test_the_gradebook_holds_no_formulas(run, write, name):
    write(f"class/{name}/bot.py", computer("raise ValueError('=A1, \"é\"\\n@B2')"))
    write("class/other/notes.txt", "")
    run("check", "class", "--class", "--csv", "grades.csv")
    broken, _ = table("grades.csv")
    assert (broken["student"], broken["x_verdict"]) == (f"'{name}", "fault")
    assert broken["x_fault"].startswith('it raised ValueError: =A1, "é" @B2')
    columns = "verdict", "proven", "game", "fault", "missed_wins", "note"
    assert list(broken)[:13] == ["bot", *(f"{side}_{name}" for side in "xo" for name in columns)]


def test_the_gradebook_never_replaces_a_bot(run, write, tmp_path):
    write("a.py", UNBEATEN)
    assert run("check", "--csv", "a.py", write("b.py", UNBEATEN))[0] == 2
    assert (tmp_path / "a.py").read_text() == UNBEATEN


def test_progress_shows_only_on_a_terminal(run, write, monkeypatch):
    """The bot cannot finish until the command has had to wait for it once."""
    body = f"""
        import os
        while not os.path.exists({os.path.abspath("go")!r}): pass
        return 0"""

    def impatient(futures, _):
        waited = wait(futures, None if os.path.exists("go") else 0)
        write("go", "")
        return waited

    monkeypatch.setattr("tictactoe.cli.batch.wait", impatient)
    assert run("check", write("b.py", computer(body)))[2] == ""
    os.remove("go")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Checking (1/1" in run("check", "b.py")[2]


@pytest.mark.parametrize("path", ["nowhere/grades.csv", ".", ""])
def test_a_gradebook_that_cannot_be_written_is_refused_before_the_run(run, write, path):
    assert run("check", write("b.py", BROKEN), "--csv", path)[:2] == (2, "")


@pytest.mark.posix
def test_saving_keeps_a_files_permissions(run, write):
    os.chmod(write("grades.csv", ""), 0o600)
    run("check", write("b.py", BROKEN), "--csv", "grades.csv")
    assert stat.S_IMODE(os.stat("grades.csv").st_mode) == 0o600 and table("grades.csv")


@pytest.mark.posix
def test_ctrl_c_keeps_the_rows_so_far(write):
    write("a.py", BROKEN)
    write("b.py", computer("import threading; threading.Event().wait()"))
    one_core = "import os; os.sched_getaffinity = lambda _: {0}"
    script = f"{one_core}; import tictactoe.__main__"
    check = start("-c", script, "check", "a.py", "b.py", "--csv", "grades.csv")
    assert check.stdout.readline().startswith(b"a.py")
    check.send_signal(signal.SIGINT)
    assert finish(check)[0] == 130
    assert [row["bot"] for row in table("grades.csv")] == ["a.py"]


def test_a_closed_pipe_keeps_every_row_and_the_exit_status(write):
    reader, writer = os.pipe()
    os.close(reader)
    bot = write("b.py", BROKEN)
    options = "--csv", "grades.csv", "--unconfined"
    check = start("-m", "tictactoe", "check", bot, bot, *options, stdout=writer)
    os.close(writer)
    notice = "The programs were not confined, though each ran in a copy.\n"
    assert finish(check) == (1, "", notice) and len(table("grades.csv")) == 2


@pytest.mark.posix
def test_control_characters_in_a_name_are_not_printed(run, write):
    write("work/a\x1b[2J.py", BROKEN)
    write("work/b.py", BROKEN)
    write("work/c\x1b.txt", "")
    _, said, errors = run("check", "work")
    assert "a?[2J.py" in said and "\x1b" not in said + errors + run("check", "x\x1b.py")[2]


def test_only_a_named_file_that_is_untested_fails_the_run(run, write):
    write("work/game.py", "input()")
    assert run("check", "work")[0] == 0
    assert run("check", "work/game.py")[0] == 1
