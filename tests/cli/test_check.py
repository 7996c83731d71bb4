import csv
import os
import sys
from concurrent.futures import wait

from submissions import FIRST_FREE, UNBEATEN, computer


def test_an_unbeaten_bot(ask, run, write, never_slow):
    write("good.py", UNBEATEN)
    side = {"verdict": "unbeaten", "proven": True, "game": None, "fault": None, "missed_wins": 0}
    assert ask("check", "good.py") == [{"bot": "good.py", "x": side, "o": side}]
    status, said, _ = run("check", "good.py")
    assert status == 0 and said.startswith("good.py cannot be beaten.")


def test_a_random_bot_is_never_called_proved(run, write):
    bot = write("b.py", computer("import random; return random.choice(best(board))"))
    status, said, _ = run("check", bot)
    assert status == 0 and said.count("no loss found") == 2 and "proved" not in said


def test_a_folder_gives_one_line_a_bot_and_a_broken_one_stops_nothing(run, write):
    write("class/a/bot.py", "class Computer:\n  def play(self board)")
    write("class/b/bot.py", UNBEATEN)
    write("class/b/helper.py", "def minimax(board, depth): ...")
    write("class/c/runner.py", "import pygame")
    write("class/c/weak.py", FIRST_FREE)
    status, said, _ = run("check", "class")
    first, second, third = said.replace(os.sep, "/").splitlines()
    assert status == 1
    assert first.startswith("class/a/bot.py: as X and O fault: it has a syntax error")
    assert second.startswith("class/b/bot.py: as X unbeaten (proved)")
    assert third.startswith("class/c/weak.py: as X loses")
    assert sorted(os.listdir("class/b")) == ["bot.py", "helper.py"]


def test_no_submission_is_passed_over_in_silence(run, write):
    write("class/a/bot.py", UNBEATEN)
    write("class/a/notes.txt", "")
    write("class/b/bot.py", UNBEATEN.replace("Computer", "computer"))
    write("class/c/bot.py.txt", UNBEATEN)
    write("class/d.zip", "")
    write("late/essay.txt", "")
    _, said, errors = run("check", "late", "class")
    assert said.count("\n") == 2 and "neither `class Computer`" in said
    assert errors.replace(os.sep, "/") == "No bot was found in: late, class/c, class/d.zip\n"


def test_the_gradebook_holds_no_formulas(run, write):
    write("=1+1.py", computer("raise ValueError('=A1, \"é\"\\n@B2')"))
    write("good.py", UNBEATEN)
    run("check", "=1+1.py", "good.py", "--csv", "grades.csv")
    with open("grades.csv", encoding="utf-8-sig", newline="") as file:
        broken, good = csv.DictReader(file)
    assert (broken["bot"], broken["x_verdict"]) == ("'=1+1.py", "fault")
    assert broken["x_fault"].startswith('it raised ValueError: =A1, "é" @B2')
    assert (good["bot"], good["o_verdict"], good["o_proven"]) == ("good.py", "unbeaten", "True")


def test_the_gradebook_never_replaces_a_bot(run, write, tmp_path):
    write("a.py", UNBEATEN)
    assert run("check", "--csv", "a.py", write("b.py", UNBEATEN))[0] == 2
    assert (tmp_path / "a.py").read_text() == UNBEATEN


def test_progress_shows_only_on_a_terminal(run, write, monkeypatch):
    """The bot cannot finish until the command has had to wait for it once."""
    body = """
        import os
        while not os.path.exists("go"): pass
        return best(board)[0]"""

    def impatient(futures, _):
        waited = wait(futures, None if os.path.exists("go") else 0)
        write("go", "")
        return waited

    monkeypatch.setattr("tictactoe.cli.check.wait", impatient)
    assert run("check", write("b.py", computer(body)))[2] == ""
    os.remove("go")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Checking (1/1" in run("check", "b.py")[2]
