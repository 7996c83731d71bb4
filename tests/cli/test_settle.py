"""`grade --settle`: the teacher decides what we could not."""

import io
import json
import sys
from pathlib import Path

import pytest
from games import planted
from support import not_passed

from tictactoe.cli import main

pytestmark = pytest.mark.posix

LOCKED = 'while input("Password: ") != "swordfish": pass\n' + planted("takes a filled square")


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture
def settle(capsys, monkeypatch):
    def settle(typed, *arguments):
        monkeypatch.setattr(sys, "stdin", Terminal(io.BytesIO(typed.encode()), "utf-8"))
        main(["grade", *arguments, "--settle", "decisions.json"])
        return capsys.readouterr()

    return settle


def test_the_teacher_sees_where_we_were_lost_and_gives_the_answers(settle, ask, write):
    said, asked = settle("t\nswordfish\n.\n", write("game.py", LOCKED))
    assert "    Password:" in asked and "7 of 8 points\n" in said
    (row,) = ask("grade", "game.py", "--settle", "decisions.json")
    assert not_passed(row) == {"taken-square": "fail"}


def test_a_decision_is_reported_as_the_teachers_and_holds_only_for_that_work(settle, ask, write):
    write("class/ann/essay.pdf", "one")
    write("class/bob/essay.pdf", "two")
    settle("what\np\nf\n\nP\nq\n", "class", "--class", "--reports", "reports")
    report = Path("reports/ann.txt").read_text(encoding="utf-8")
    assert "2 of 8 points, and 5 undecided" in report
    assert "The teacher decided starts, shows-board, out-of-range." in report

    def marks():
        rows = ask("grade", "class", "--class", "--settle", "decisions.json")
        return [(row["points"], row["undecided"]) for row in rows]

    assert marks() == [(2, 5), (0, 8)]
    write("class/ann/essay.pdf", "three")
    assert marks() == [(0, 8), (0, 8)]


def test_decisions_are_kept_when_the_input_ends(settle, write):
    write("class/ann/essay.pdf", "")
    settle("p\n", "class", "--class")
    (decision,) = json.loads(Path("decisions.json").read_text())["decisions"].values()
    assert decision["checks"] == {"starts": "pass"}


@pytest.mark.parametrize(
    "text",
    ["student,points", "[]", '{"format": 1, "decisions": {"a": {"checks": {"starts": "yes"}}}}'],
)
def test_another_kind_of_file_is_refused_and_left_alone(run, write, text):
    path = write("decisions.json", text)
    status, said, errors = run("grade", write("game.py", planted()), "--settle", path)
    assert (status, said, Path(path).read_text()) == (2, "", text) and "decisions.json" in errors
