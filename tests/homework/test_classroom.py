import json
import os
import unicodedata

import pytest
from submissions import BROKEN, computer
from support import zipped

from tictactoe.homework.submissions import unpacking

WITH_HELPER = computer("from helper import SQUARE; return SQUARE")


def summary(rows):
    """For each student, the square that their bot returned, or why it is untested."""

    def square_or_why(side):
        return side["fault"].split(",")[0].split()[-1] if side["fault"] else side["note"]

    return {row["student"]: square_or_why(row["x"]) for row in rows}


@pytest.fixture
def hand_in(tmp_path):
    def hand_in(files, as_zip=False):
        if as_zip:
            files = {"class.zip": zipped({f"week 3/{name}": text for name, text in files.items()})}
        for name, content in files.items():
            path = tmp_path / name if as_zip else tmp_path / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return "class.zip" if as_zip else "class"

    return hand_in


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize(
    "ann, bob, cy, options",
    [
        ("ann_11_101_{}.py", "bob_LATE_12_102_{}-1.py", "cy_13_103_essay.pdf", []),
        (
            "ann_11_assignsubmission_file/{}.py",
            "bob_12_assignsubmission_file_{}.py",
            "cy_13_assignsubmission_onlinetext/text.html",
            [],
        ),
        ("ann/{}.py", "bob/src/{}.py", "cy/README.md", ["--class"]),
    ],
    ids=["Canvas", "Moodle", "GitHub"],
)
def test_each_student_gets_a_row_and_their_own_helper(ask, hand_in, as_zip, ann, bob, cy, options):
    files = {cy: ""}
    for name, square in (ann, 11), (bob, 12):
        files |= {name.format("bot"): WITH_HELPER, name.format("helper"): f"SQUARE = {square}"}
    rows = summary(ask("check", hand_in(files, as_zip), *options))
    assert (rows["ann"], rows["bob"], len(rows)) == ("11", "12", 3) and "no Python" in rows["cy"]


def test_a_students_own_zip_or_notebook(ask, hand_in):
    cells = [("markdown", "# Week 3"), ("code", "%pip install x"), ("code", computer("return 12"))]
    notebook = {"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells]}
    work = zipped({"hw/bot.py": WITH_HELPER, "hw/helper.py": "SQUARE = 11"})
    rows = ask("check", hand_in({"ann.zip": work, "bob.ipynb": json.dumps(notebook)}), "--class")
    assert summary(rows) == {"ann": "11", "bob": "12"}
    assert rows[0]["bot"] == os.path.join("class", "ann.zip/hw/bot.py")


@pytest.mark.parametrize(
    "work, cause",
    [
        (zipped({"../../bob/bot.py": BROKEN}), "leaves its folder"),
        (zipped({"/bot.py": BROKEN}), "leaves its folder"),
        (zipped({f"{number}.txt": "" for number in range(11)}), "more than 10 files"),
        (zipped({"zeros": bytes(1_000_001)}), "1 MB"),
        (b"PK but cut short", "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_zip_is_refused_for_that_student_alone(ask, hand_in, monkeypatch, work, cause):
    monkeypatch.setattr(unpacking, "MOST_FILES", 10)
    monkeypatch.setattr(unpacking, "MOST_MEGABYTES", 1)
    rows = summary(ask("check", hand_in({"ann.zip": work, "bob/bot.py": BROKEN}), "--class"))
    assert cause in rows["ann"] and rows["bob"] == "0"


def test_namesakes_are_kept_apart_and_each_gets_a_report(run, hand_in):
    files = {"lee_1_5_bot.py": computer("return 11"), "lee_2_6_bot.py": computer("return 12")}
    run("check", hand_in(files), "--reports", "reports")
    assert sorted(os.listdir("reports")) == ["lee 1.txt", "lee 2.txt"]
    with open("reports/lee 2.txt", encoding="utf-8") as report:
        assert "returned 12" in report.read()


def test_an_empty_folder_is_a_student_too(ask, hand_in):
    hand_in({"ann/bot.py": BROKEN})
    os.mkdir("class/bob")
    assert list(summary(ask("check", "class", "--class"))) == ["ann", "bob"]


@pytest.mark.parametrize(
    "names", [("Lee", "lee"), ("a+b", "a&b"), ("zoë", "zoe\u0308"), ("ß", "SS")]
)
def test_reports_do_not_collide_on_any_disk(run, hand_in, names):
    """Windows and macOS ignore case, and macOS also how an accent is written."""
    files = {f"{name}/bot.py": computer(f"return {n}") for n, name in enumerate(names, 11)}
    run("check", hand_in(files, as_zip=True), "--class", "--reports", "reports")
    written = {unicodedata.normalize("NFC", name).casefold() for name in os.listdir("reports")}
    assert len(written) == 2


ATTEMPT = "Homework 3_aa101_attempt_2026-03-02-10-15-33"
UUID = "1b4e28ba-2fa1-11d2-883f-b9a761bde3fb"


@pytest.mark.parametrize(
    "bot, helper, others, student, number",
    [
        ("ann_11_9001_bot-7.py", f"ann_11_9002_helper-{UUID}.py", [], "ann", "11"),
        ("anon_Qx7Lm_9001_bot.py", "LATE_anon_Qx7Lm_9002_helper.py", [], "anon_Qx7Lm", "Qx7Lm"),
        (f"{ATTEMPT}_bot.py", f"{ATTEMPT}_helper.py", [f"{ATTEMPT}.txt"], "aa101", "aa101"),
        ("ann_11_1_bot.py", "ann_11_2_helper.py", ["ann_LATE_11_text.html"], "ann", "11"),
        (
            "Default group_assignsubmission_file_bot.py",
            "Default group_assignsubmission_file_helper.py",
            [],
            "Default group",
            None,
        ),
    ],
)
def test_one_students_files_stay_together(ask, hand_in, bot, helper, others, student, number):
    files = {bot: WITH_HELPER, helper: "SQUARE = 11", **dict.fromkeys(others, "")}
    rows = ask("check", hand_in(files))
    assert summary(rows) == {student: "11"} and rows[0]["student_id"] == number


def test_a_screenshot_does_not_make_a_folder_a_class(ask, hand_in):
    files = {"bot.py": WITH_HELPER, "helper.py": "SQUARE = 11", "Screenshot_2026_03_02.png": ""}
    (row,) = ask("check", hand_in(files))
    assert "student" not in row and "returned 11" in row["x"]["fault"]


def test_odd_files_spoil_nobodys_row(run, hand_in):
    damaged = zipped({"é.py": BROKEN}).replace("é".encode(), b"\xff\xfe")
    files = {
        "ann/bot.py": BROKEN,
        "ann/bot.py:Zone.Identifier": "",
        "ann/shot 10:15:33.png": "",
        "bob/work.zip": damaged,
        "cy/bot.py": BROKEN + "#" * 1_000_000,
        f"{'李' * 90}/bot.py": BROKEN,
    }
    download = hand_in(files, as_zip=True)
    rows = summary(json.loads(run("check", download, "--class", "--json", "--reports", "all")[1]))
    assert rows["ann"] == rows["李" * 90] == "0" and len(os.listdir("all")) == 4
    assert "damaged" in rows["bob"] and "over the limit of 1 MB" in rows["cy"]


def test_a_notebook_may_use_what_jupyter_provides(ask, write):
    cells = ["! pip install x", "from IPython import display", "display.clear_output()"]
    cells += ["print(get_ipython)", "%time SQUARE = 12", computer("return SQUARE")]
    notebook = {"cells": [{"cell_type": "code", "source": [text]} for text in cells]}
    assert "returned 12" in ask("check", write("bot.ipynb", json.dumps(notebook)))[0]["x"]["fault"]
