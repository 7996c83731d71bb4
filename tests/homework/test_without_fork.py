"""Grading as on Windows, where a Python game is loaded afresh in one process."""

import subprocess

import pytest
from games import STYLES, planted
from submissions import FIRST_FREE
from support import check_named, not_passed

from tictactoe.homework.running import python

AGAINST_DICE = {"CHOOSE_SQUARE": STYLES["CHOOSE_SQUARE"][2]}


@pytest.fixture
def grade(ask, write, monkeypatch):
    """Returns the row, and how many processes were started for it."""
    monkeypatch.setattr(python, "START", f"import os; vars(os).pop('fork', None)\n{python.START}")
    starts, start = [], subprocess.Popen.__init__

    def counted(*arguments, **options):
        starts.append(arguments)
        start(*arguments, **options)

    monkeypatch.setattr(subprocess.Popen, "__init__", counted)
    return lambda source, *more: (
        ask("grade", write("work/game.py", source), *more)[0],
        len(starts),
    )


@pytest.mark.every_game
@pytest.mark.parametrize(
    "source, failed",
    [
        (planted(**AGAINST_DICE).replace("except ValueError", "except"), []),
        (planted("crashes on a word", CHOOSE_SQUARE="ask(mark)"), ["not-a-number"]),
        (planted("misses a line", **AGAINST_DICE), ["sees-wins"]),
    ],
    ids=["catches everything", "crashes", "misses a line"],
)
def test_a_game_takes_at_most_20_starts(grade, source, failed):
    row, starts = grade(source)
    assert not_passed(row) == dict.fromkeys(failed, "fail") and starts <= 20


def test_so_does_one_that_is_played_on_import_and_has_a_computer_class(grade, write):
    write("work/rules.py", planted() + "\nimport builtins; builtins.print = None")
    write("work/bot.py", FIRST_FREE)
    row, starts = grade("import bot, rules")
    assert not_passed(row) == {} and starts <= 20
    assert check_named("computer-class", row)["result"] == "pass"


def test_what_a_library_remembers_of_the_last_game_fails_nobody(grade):
    remembering = "import string; string.games = getattr(string, 'games', 0) + 1\n"
    slip = 'print("That is no square." * (1 // (string.games == 1)))'
    source = remembering + planted(CHOOSE_SQUARE="ask(mark)").replace(
        'print("That is no square.")', slip
    )
    row, _ = grade(source, "--limit", 900)  # each game now needs a process, and Windows's are slow
    assert not_passed(row) == {}


def test_a_hang_in_a_later_game_is_told_with_its_line(grade):
    source = planted().replace('print("That is no square.")', "while True: pass")
    row, _ = grade(source, "--seconds", 0.3)
    assert "took over 0.3 s (game.py, line 17)" in check_named("not-a-number", row)["why"]
