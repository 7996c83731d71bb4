import csv
import json
import os
from pathlib import Path

import pytest
from games import STYLES, planted

pytestmark = pytest.mark.posix


def test_from_a_download_to_a_gradebook(run, write):
    write("class/adaann_1234_9001_game.py", planted("takes a filled square"))
    write("class/bobray_LATE_77_9002_essay.pdf", "")
    status, said, _ = run("grade", "class", "--csv", "grades.csv", "--reports", "reports")
    assert status == 1 and "7 of 8 points. It fails taken-square." in said
    with open("grades.csv", encoding="utf-8-sig", newline="") as file:
        heading, ann, bob = csv.reader(file)
    assert heading[:6] == ["student", "student_id", "points", "undecided", "out_of", "starts"]
    assert ann[:8] == ["adaann", "1234", "7", "0", "8", "pass", "pass", "fail"]
    assert bob[:5] == ["bobray", "77", "0", "8", "8"] and "only essay.pdf" in bob[-2]
    assert [row[-1] for row in (heading, ann, bob)] == ["late", "False", "True"]
    report = Path("reports/adaann.txt").read_text(encoding="utf-8")
    assert "should be asked again" in report and "To see it" in report
    assert report.startswith("game.py: 7 of 8") and "class/" not in report
    assert "computer-class" not in report and "played as" not in report


def test_gradescope_gets_the_points_that_the_teacher_set(run, write):
    write("submission/game.py", planted())
    points = ["--points", "asks-side=2", "--points", "starts=0.5"]
    status = run("grade", "submission", "--gradescope", "results.json", *points)[0]
    results = json.loads(Path("results.json").read_text(encoding="utf-8"))
    tests = {test["name"].partition(":")[0]: test for test in results["tests"]}
    assert status == 1 and results["score"] == 7.5
    assert [tests["asks-side"][key] for key in ("score", "max_score", "status")] == [0, 2, "failed"]
    assert {test["visibility"] for test in tests.values()} == {"visible"}  # or no total is shown
    assert "computer-class" not in tests


def test_a_correct_game_exits_with_0(run, write):
    status, said, _ = run("grade", write("game.py", planted()))
    assert status == 0 and "8 of 8 points" in said


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--points", "fun=1"], "there is no check"),
        (["--points", "starts=-1"], "from 0 to 1000"),
        (["--points", "starts"], "starts=2"),
        (["--gradescope", "game.py"], "would write over"),
        (["game.py", "--gradescope", "results.json"], "one student's work"),
    ],
)
def test_a_bad_option_is_refused_before_the_run(run, write, options, cause):
    status, said, errors = run("grade", write("game.py", planted()), *options)
    assert (status, said) == (2, "") and cause in errors


def test_no_output_replaces_a_file_without_keeping_it(run, write):
    write("class/ann/game.py", "input(); (")
    for name in "grades.csv", "reports/game.txt":
        write(name, "the teacher's own")
    command = "grade", "class/ann", "--class", "--csv", "grades.csv", "--reports", "reports"
    errors = run(*command)[2]
    for kept in "grades.old-1.csv", "reports.old/game.old-1.txt":
        assert Path(kept).read_text() == "the teacher's own" and kept.split("/")[0] in errors
    assert (
        "kept" not in run(*command)[2] and not Path("grades.old-2.csv").exists()
    )  # nothing has changed


def test_our_own_outputs_are_never_taken_for_students(ask, write):
    for student in "ann", "bob":
        write(f"class/{student}.py", "input(); (")
    write("class/cy.txt", "my essay")
    outputs = "--csv", "class/grades.csv", "--reports", "class/reports"
    for options in outputs, (*outputs, "--points", "starts=2"), ():
        rows = ask("grade", "class", "--class", *options)
        assert [row["student"] for row in rows] == ["ann", "bob", "cy"]
    assert Path("class/grades.old-1.csv").exists()


def test_the_folder_to_hand_back_holds_only_the_current_reports(run, write):
    for student in "Con", "bob":
        write(f"class/{student}/essay.pdf", "")
    write("reports/notes.txt", "the teacher's own")
    run("grade", "class", "--class", "--reports", "reports")
    os.rename("class/bob", "class/cy")
    run("grade", "class", "--class", "--reports", "reports", "--points", "starts=2")
    assert sorted(os.listdir("reports")) == ["_Con.txt", "cy.txt", "notes.txt"]  # Con is a device
    assert sorted(os.listdir("reports.old")) == ["_Con.old-1.txt", "bob.old-1.txt"]


def test_a_report_shows_the_whole_game_that_a_random_computer_played(run, write):
    write("class/ann/game.py", planted("misses the draw", CHOOSE_SQUARE=STYLES["CHOOSE_SQUARE"][2]))
    write("class/bob/notes.txt", "")
    run("grade", "class", "--class", "--reports", "reports")
    _, _, game = Path("reports/ann.txt").read_text().partition("as we played it:\n")
    assert game.count("X to move (1-9): ") == 5 and game.count("|") == 2 * 3 * 10


@pytest.mark.parametrize(
    "name, text",
    [
        ("old.py", ""),
        ("old.ipynb", ""),
        pytest.param("main.c", "int main() {}", marks=pytest.mark.c),
    ],
)
def test_an_empty_file_is_no_rival_program(ask, write, name, text):
    write(
        "class/ann/game.py",
        planted("crashes on a word", CHOOSE_SQUARE="ask(mark)").replace(
            "square not in range(9)", "False"
        ),
    )
    write(f"class/ann/{name}", text)
    write("class/bob/notes.txt", "")
    row, _ = ask("grade", "class", "--class")
    assert (row["points"], row["undecided"]) == (6, 0) and "other_program" not in row
