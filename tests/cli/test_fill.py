"""`grade --fill`, on gradebooks laid out as each site exports them."""

from pathlib import Path

import pytest
from games import planted

pytestmark = pytest.mark.posix

# Only `starts` has points here, so the first earns them, and the second leaves them undecided.
CRASHES, ESSAY = 'input("Move (1-9): "); 1 / 0', ""
ONLY_STARTS = ["shows-board", "taken-square", "out-of-range", "not-a-number", "sees-wins"]
ONLY_STARTS = [f"--points={name}=0" for name in [*ONLY_STARTS, "names-winner", "sees-draw"]]


@pytest.fixture
def fill(run, write):
    def fill(files, export, column, *options):
        for name in files:
            write(f"class/{name}", ESSAY if name.endswith(".pdf") else CRASHES)
        Path("grades.csv").write_bytes(export)
        options = "--fill", "grades.csv", "--column", column, *ONLY_STARTS, *options
        _, _, errors = run("grade", "class", *options)
        assert Path("grades.csv").read_bytes() == export
        return Path("grades-filled.csv").read_bytes(), errors

    return fill


def test_canvas_is_matched_by_id_and_everyone_else_is_listed(fill):
    export = (
        "Student,ID,Section,Quiz (7),Game (81),Game two (82)\n"
        "    Points Possible,,,20.00,8.00,8.00\n"
        '"Ada, Ann",12.0,A,13,{},\n"Ray, Bob",13,A,12,,\n'
        '"Poe, Cy",14,A,=1+1,{},\n"Fox, Di",15,A,,5,\n'
    )
    files = "adaann_12_1_a.py", "raybob_13_2_a.pdf", "poecy_14_3_a.py", "newkid_99_4_a.py"
    filled, said = fill(files, export.format("", "3.00").encode(), "game")
    assert filled == export.format(8, 8).encode()
    assert said.splitlines()[:7] == [
        "grades-filled.csv has 2 new marks.",
        '  Students were found by "Student", "ID".',
        "  Our 1 points are scaled to the column's 8.",
        "  newkid: left out, since no row is theirs.",
        "  poecy: 8 replaces '3.00'.",
        "  raybob: left out, since they have 0 points and 1 undecided.",
        "  Fox, Di: no work was found.",
    ]


def test_moodles_worksheet_in_german_as_excel_saves_it(fill):
    export = (
        "ID;Vollständiger Name;Bewertung;Bestwertung\r\n"
        "Teilnehmer/in112;Zoë Müller;;8,00\r\nTeilnehmer/in12;Jo Groß;{};8,00\r\n"
    )
    files = ["Jo Groß_12_assignsubmission_file_/a.py"]
    filled, _ = fill(files, export.format("").encode("cp1252"), "Bewertung")
    assert filled == export.format("8").encode("cp1252")


def test_moodles_other_exports_are_not_matched_by_their_ids(fill):
    export = b"First name,Last name,ID number,Game\nJoanna,Gross,77,\nAl,Li,12,\n"
    filled, said = fill(["Jo Gross_12_assignsubmission_file_/a.py"], export, "Game")
    assert filled == export and "grading worksheet" in said


def test_blackboard_keeps_its_tabs_and_its_utf_16(fill):
    export = "Last Name\tUsername\tGame [Total Pts: 8 Score] |41\r\nann\tbob\t\r\nAda\tann\t{}\r\n"
    files = ["Game_ann_attempt_2026-03-02-10-00-00_a.py"]
    filled, _ = fill(files, export.format("").encode("utf-16"), "Game")
    assert filled == export.format(8).encode("utf-16")


def test_anywhere_else_the_whole_name_must_fit_one_row(fill):
    export = "Marks\nLast,First,Game\nAda,Ann,{}\nAda,Annie,\nLi,Al,\nLi,Al,\nMüller,Zoë,\n"
    files = "ann_ada/a.py", "Al Li/a.py", "Zoë Müller/a.py"
    filled, said = fill(files, export.format("").encode("cp1252"), "Game", "--class")
    assert filled == export.format(1).encode("cp1252")
    assert "Al Li: left out, since 2 rows" in said and "save it as UTF-8" in said


def test_an_earlier_filled_file_is_kept(fill):
    Path("grades-filled.csv").write_text("by hand")
    fill(["ann/a.py"], b"Name,Game\nann,\n", "Game", "--class")
    assert Path("grades-filled.old-1.csv").read_text() == "by hand"


@pytest.mark.parametrize(
    "export, options, cause",
    [
        ("Name,Quiz\n", ["--column", "Game", "--class"], 'Its columns are: "Name", "Quiz"'),
        ("Name,Game (1),Game (2)\n", ["--column", "Game", "--class"], "fits several columns"),
        ("PK\0\0", ["--column", "Game", "--class"], "export the gradebook as CSV"),
        ("Name,Game\n", ["--class"], "--column"),
        ("Name,Game\n", ["--column", "Game"], "add --class"),
    ],
)
def test_a_mistake_is_refused_before_the_run(run, write, export, options, cause):
    write("class/ann/game.py", planted())
    status, said, errors = run("grade", "class", "--fill", write("grades.csv", export), *options)
    assert (status, said) == (2, "") and cause in errors
