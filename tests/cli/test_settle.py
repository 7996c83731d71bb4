"""`grade --settle`: the teacher decides what we could not."""

import io
import sys
import threading
from pathlib import Path

import pytest
from games import planted
from support import PATIENCE, not_passed

from tictactoe.cli import main
from tictactoe.homework import classroom
from tictactoe.homework.decisions import Decision, Decisions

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
    write("class/bob/essay.pdf", "one")
    settle(
        "what\np 1, 4\nf shows-board: It is an essay.\nq\n", "class", "--class", "--reports", "out"
    )
    report = Path("out/ann.txt").read_text(encoding="utf-8")
    assert "2 of 8 points, and 5 undecided" in report
    assert "The teacher decided starts, out-of-range.\n" in report
    assert "The teacher decided shows-board. It is an essay." in report
    assert marks(ask) == [(2, 5), (0, 8)]
    write("class/ann/essay.pdf", "three")
    assert marks(ask) == [(0, 8), (0, 8)]


def marks(ask):
    rows = ask("grade", "class", "--class", "--settle", "decisions.json")
    return [(row["points"], row["undecided"]) for row in rows]


def test_one_answer_decides_a_student_and_can_be_undone_from_the_next(settle, ask, write):
    for student in "ann", "bob", "cy":
        write(f"class/{student}/essay.pdf", student)
    said, asked = settle("p\nu\nf\np\n", "class", "--class")  # and then the input ends
    assert marks(ask) == [(0, 0), (8, 0), (0, 8)] and asked.count("to go > ") == 5
    assert "bob: 8 of 8 points." in said.replace(", class/bob", "")
    assert "Marks are ready for 2 of 3. The median is 4 of 8 points, and 1 got full marks." in asked


def test_a_failure_can_be_overturned_but_only_with_a_reason(settle, write):
    write("class/ann/game.py", "input(); (")
    write("class/joanna/essay.pdf", "")
    typed = "f\n\nan\nann\np 1\n\np 1\nOnly a bracket was missing.\n\n\n"
    _, asked = settle(typed, "class", "--class", "--reports", "out")
    assert "That fits several: ann, joanna" in asked and "nothing was changed" in asked
    report = Path("out/ann.txt").read_text(encoding="utf-8")
    assert report.startswith("game.py: 1 of 8 points\n") and "a bracket was missing." in report


def test_the_teacher_can_play_the_program(settle, write, monkeypatch):
    """Each line is typed only once the one before it has been answered."""
    write("class/ann/game.py", 'while (typed := input("Word? ")) != "open": pass\nprint(typed * 2)')
    told = threading.Condition()
    shown = []

    def note(text):
        with told:
            shown.append(text)
            told.notify_all()

    def lines():
        for line, awaited in ("play", ""), ("open", "\nWord? "), ("", "ended"), ("q", ""):
            with told:
                assert told.wait_for(lambda text=awaited: text in "".join(shown), PATIENCE)
            yield line

    typist = lines()
    monkeypatch.setattr("builtins.input", lambda: next(typist))
    monkeypatch.setattr(sys.stderr, "write", note)
    settle("", "class", "--class")
    assert "openopen" in "".join(shown)


@pytest.fixture
def graded(monkeypatch):
    """The names of the programs that have been run."""
    names, grade_program = [], classroom.grade_program

    def spy(program, *more):
        names.append(program.name)
        return grade_program(program, *more)

    monkeypatch.setattr(classroom, "grade_program", spy)
    return names


def test_a_later_run_reuses_the_results_and_the_points(ask, write, graded, monkeypatch):
    def run(*options):
        graded.clear()
        rows = ask("grade", "class", "--class", "--settle", "decisions.json", *options)
        return rows, sorted(graded)

    write("class/ann/a.py", 'input("Move (1-9): "); 1 / 0')
    write("class/bob/b.py", "input(); (")
    first, _ = run("--points", "starts=3")
    assert run() == (first, []) and first[0]["points"] == 3
    assert run("--points", "starts=5")[1] == [] and marks(ask)[0][0] == 5
    write("class/bob/b.py", "input(); ((")
    assert run()[1] == ["b.py"]
    assert run("--seconds", 9)[1] == ["a.py", "b.py"]
    monkeypatch.setattr(classroom, "__version__", "99")
    assert run("--seconds", 9)[1] == ["a.py", "b.py"]


def test_what_this_machine_lacked_is_tried_again(ask, write, graded):
    write("class/ann/a.py", "import colorama_9000; input()")
    assert marks(ask) == marks(ask) and graded == ["a.py", "a.py"]


def test_two_runs_keep_each_others_decisions():
    one, another = Decisions("decisions.json", {}), Decisions("decisions.json", {})
    one.decide("work", "ann", "", Decision({"starts": "pass"}))
    another.decide("work", "bob", "", Decision({"starts": "fail"}))
    one.save()
    kept = Decisions("decisions.json", {})
    assert [kept.about("work", each).checks["starts"] for each in ("ann", "bob")] == [
        "pass",
        "fail",
    ]


@pytest.mark.parametrize(
    "text",
    ["student,points", "[]", '{"format": 1, "decisions": {"a": {"checks": {"starts": "yes"}}}}'],
)
def test_another_kind_of_file_is_refused_and_left_alone(run, write, text):
    path = write("decisions.json", text)
    status, said, errors = run("grade", write("game.py", planted()), "--settle", path)
    assert (status, said, Path(path).read_text()) == (2, "", text) and "decisions.json" in errors
