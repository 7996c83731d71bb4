"""No file of a download is lost, whatever it is called."""

import json
import os
from pathlib import Path
from random import Random

import pytest
from games import planted
from submissions import computer
from support import zipped

from tictactoe.homework.submissions.students import class_files, students_of
from tictactoe.homework.submissions.unpacking import unpack

USERS = ["jane_doe", "john_doe", "doe", "jane_roe", "o'neil", "zoë", "van_der_berg", "li"]
FILES = [
    "game.py",
    "Game.py",
    "game-1.py",
    "game-2.py",
    "game (1).py",
    "2_game.py",
    "data",
    "a?.txt",
]
FILES += ["a*.txt", "a - b.py", "é.py", "e\u0301.py", "index.html", "a_1_2_b.py", "notes."]
SITES = {
    "Canvas": lambda user, number, time, name: f"{user}_{number}_{9000 + time}_{name}",
    "Moodle": lambda user, number, time, name: f"{user}_{number}_assignsubmission_file/{name}",
    "Blackboard": lambda user, number, time, name: (
        f"HW 1_{user}_attempt_2026-01-02-03-04-{time:02}_{name}"
    ),
    "Brightspace": lambda user, number, time, name: (
        f"{number}-500 - {user} - Mar 2, 2026 9{time:02} AM - {name}"
    ),
    "Brightspace, in folders": lambda user, number, time, name: (
        f"{number}-500 - {user} - 2 mars 2026 09 h {time:02}/data/{name}"
    ),
}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("site", SITES)
def test_every_file_is_unpacked_for_exactly_one_student(tmp_path, site, seed):
    rng, download, handed_in = Random(seed), {}, {}
    for number, user in enumerate(rng.sample(USERS, 4), 101):
        for time in range(rng.randint(1, 12)):
            name = SITES[site](user, number, time, rng.choice(FILES))
            download[name] = name
            handed_in.setdefault(user, set()).add(name)
    Path("class.zip").write_bytes(zipped(download))
    unpacked = {}
    for student in students_of(class_files("class.zip")):
        versions = unpack(student.files, tmp_path / student.id)
        paths = [path for version in versions for path in version.files]
        assert len({path.casefold() for path in paths}) == len(paths)
        unpacked[student.name] = sorted(Path(path).read_text("utf-8") for path in paths)
    assert unpacked == {user: sorted(names) for user, names in handed_in.items()}


def returned(rows):
    """Whose each bot is, and the square that it returned."""
    return [(row["student"], row["student_id"], row["x"]["fault"][12:14]) for row in rows]


@pytest.fixture
def download(ask):
    def download(files, *options):
        Path("class.zip").write_bytes(zipped(files))
        return ask("check", "class.zip", *options)

    return download


def test_two_versions_are_both_tried_and_share_their_helper(download):
    files = {
        "ann_101_5001_bot-2.py": computer("from helper import TEN; return TEN + 1"),
        "ann_101_5002_bot-1.py": computer("from helper import TEN; return TEN + 2"),
        "ann_101_5003_helper.py": "TEN = 10",
    }
    assert returned(download(files)) == [("ann", "101", "12"), ("ann", "101", "11")]


def test_the_newest_program_gets_the_newest_helper(download):
    start = "7-5 - Ada Ann - Mar 2, 2026"
    files = {f"{start} 1149 AM/helper.py": "N = 11", f"{start} 115 PM/helper.py": "N = 12"}
    files |= {
        f"{start} 915 AM/bot.py": computer("import helper; return helper.N"),
        "index.html": "",
    }
    assert returned(download(files)) == [("Ada Ann", "7", "12")]


def test_blackboards_receipt_says_where_the_title_ends(download):
    start = "hw_1_jane_doe_attempt_2026-01-02-03-04-05"
    files = {f"{start}_bot.py": computer("return 11"), f"{start}.txt": "Name: Jane (jane_doe)\r\n"}
    assert returned(download(files)) == [("jane_doe", "jane_doe", "11")]


def test_gradescopes_export_names_its_students(download):
    index = """\
---
submission_1:
  :submitters:
  - :name: 'Ann O''Neil'
    :sid: '11'
  :history:
  - :submitters:
    - :name: Somebody Else
submission_2:
  :submitters:
  - :name: Bo
    :sid: 12
  - :name: Cy
    :sid: 13
"""
    files = {f"export/submission_{n}/bot.py": computer(f"return 1{n}") for n in (1, 2)}
    rows = download(files | {"export/submission_metadata.yml": index})
    assert returned(rows) == [("Ann O'Neil", "11", "11"), ("Bo & Cy", "12 & 13", "12")]


def test_a_student_with_only_hidden_files_still_has_a_row(download):
    rows = download({"ann/bot.py": computer("return 0"), "bob/.gitignore": ""}, "--class")
    assert [row["student"] for row in rows] == ["ann", "bob"]


WITH_HELPER = computer("from helper import N; return N")
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": [WITH_HELPER]}]})


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    "files, options",
    [
        (
            {"ann_1_5_bot.ipynb": NOTEBOOK, "ann_1_6_helper.py": "N = 11", "bob_2_7_helper.py": ""},
            [],
        ),
        ({"ann_1_5_all.zip": zipped({"a/bot.py": WITH_HELPER, "a/helper.py": "N = 11"})}, []),
        ({"ann/bot.py": WITH_HELPER, "ann/helper.py": "N = 11", "bob.zip": "damaged"}, ["--class"]),
        (
            {"ann.zip": zipped({"bot.py": WITH_HELPER, "helper.py": "N = 11"}), "b.txt": ""},
            ["--class"],
        ),
    ],
)
def test_the_path_in_a_row_can_be_passed_back(ask, files, options, is_zipped):
    for name, data in {"class.zip": zipped(files)}.items() if is_zipped else files.items():
        path = Path("" if is_zipped else "class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    row = ask("check", "class.zip" if is_zipped else "class", *options)[0]
    (again,) = ask("check", row["bot"])
    assert "returned 11" in row["x"]["fault"] and again["x"] == row["x"]


@pytest.mark.posix
def test_the_best_program_counts_and_a_better_one_in_doubt_leaves_points_undecided(ask, write):
    write("class/ann/a draft.py", "input(); 1 / 0" + "\nlambda: (")
    write("class/ann/game.py", planted())
    write("class/bob/draft.py", planted("takes a filled square"))
    write("class/bob/game.py", f"import colorama_9000\n{planted()}")
    ann, bob = ask("grade", "class", "--class", "--csv", "grades.csv")
    assert (ann["points"], ann["undecided"], os.path.basename(ann["program"])) == (8, 0, "game.py")
    assert (bob["points"], bob["undecided"], len(bob["files"])) == (7, 1, 2)
    row = Path("grades.csv").read_text("utf-8").splitlines()[2]
    assert "draft.py" in row and "game.py might earn 8" in row and "colorama_9000" in row
