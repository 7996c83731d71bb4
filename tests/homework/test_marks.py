"""Where `--fill` puts each mark, and what it writes there. No program is run."""

import csv
import io
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from tictactoe.homework.fill import Export
from tictactoe.homework.grader import Grade, Result
from tictactoe.homework.submissions.files import File
from tictactoe.homework.submissions.students import students_of


def class_of(*names, index=None):
    """As a download with these files or folders at its top. Gradescope's has an `index`."""
    files = [File((name,), name, lambda: io.BytesIO()) for name in names]
    if index:
        files.append(File(("submission_metadata.yml",), "", lambda: io.BytesIO(index.encode())))
    return students_of(files)


def gradescope(*teams):
    """Each team is a list of names with their ids."""
    index = "".join(
        f"submission_{number}:\n  :submitters:\n"
        + "".join(f"  - :name: {name}\n    :sid: '{sid}'\n" for name, sid in team)
        for number, team in enumerate(teams)
    )
    return class_of(*(f"submission_{number}" for number in range(len(teams))), index=index)


def grade(points, out_of=8):
    results = {"starts": Result("pass"), "sees-draw": Result("fail")}
    return Grade(results, {"starts": points, "sees-draw": out_of - points})


def fill(table, students, *points, out_of=8):
    Path("book.csv").write_bytes(table.encode())
    notes = Export("book.csv", "Game", students).fill([grade(each, out_of) for each in points])
    filled = Path("book-filled.csv").read_bytes().decode()
    Path("book-filled.csv").unlink()
    return filled, "\n".join(notes)


ANN_ON_CANVAS, ANN_ON_MOODLE = "adaann_11_9_a.py", "Ann Ada_11_assignsubmission_file"
ANN_ON_BLACKBOARD = "Gato_aada_attempt_2026-03-02-09-15-00_a.py"
ANN_ON_BRIGHTSPACE = "7101-900 - Ann Ada - Mar 2, 2026 915 AM"


@pytest.mark.parametrize(
    "work, table, mark",
    [
        (ANN_ON_CANVAS, "Student,ID,Game (4)\n  Points Possible,,20.00\nA,11,{}\n", "17.5"),
        (ANN_ON_CANVAS, 'Student,ID,Game (4)\nPoints Possible,,"1,000.00"\nA,11,{}\n', "875"),
        (ANN_ON_CANVAS, 'Student,ID,Game (4)\nPoints Possible,,"3,00"\nA,11,{}\n', '"2,62"'),
        (ANN_ON_MOODLE, "Id;Name;Game;Best\nTeilnehmer/in11;Ann Ada;{};10,000\n", "8,75"),
        (ANN_ON_MOODLE, "Identifier,Game,Maximum Grade\nParticipant 11,{},8\n", ""),
        ("Participant_11_assignsubmission_file", "Id,Game,Top\nParticipant 11,{},8\n", "7"),
        ("Red-Ann Ada_11_assignsubmission_file", "Id,Name,Game\nParticipant 11,Ann Ada,{}\n", "7"),
        (
            ANN_ON_BLACKBOARD,
            '"A","B","C","Game [Puntos totales: 100 Puntuación] |7"\r\n"Ada","Ann","aada","{}"',
            "87.5",
        ),
        (
            ANN_ON_BRIGHTSPACE,
            "OrgDefinedId,Last Name,First Name,Game Points Grade <Numeric MaxPoints:4 Weight:9>\n"
            "#5,Ada,Ann,{}\n#7101,Fox,Di,\n",
            "3.5",
        ),
        (ANN_ON_BRIGHTSPACE, "OrgDefinedId,Name,Game\n#7101,Di Fox,{}\n", ""),
        ("Ann Ada", "Name,Game,Quiz\nAnn Ada,{},10\n", "7"),
        ("Ann Ada", 'Note,Name,Game\n"two\nlines, ""quoted""", Ann Ada ,{}\n', "7"),
        ("Ann Ada", "Etunimi,Sukunimi,Game\nAnn,Ada,{}\nDi,Fox,\n", "7"),
        ("Ann Ada", "Oppilas,Pari,Game\nAnnie Ada,Di Fox,\nDi Fox,Ann Ada,{}\n", ""),
        ("Jordan", "First name,Last name,Game\nDi,Jordan,{}\n", ""),
    ],
)
def test_seven_of_eight_points_are_written_as(work, table, mark):
    assert fill(table.replace("{}", ""), class_of(work), 7)[0] == table.replace("{}", mark)


@pytest.mark.parametrize(
    "table, mark",
    [
        ("Name;Group;Quiz;Game\nAnn;1.2;3,5;{}\n", "7,5"),
        ("Name;Group;Quiz;Game\nAnn;1,2;3.5;{}\n", "7.5"),
        ("Name;Group;Game\nAnn;1.2;{}\n", "7,5"),
    ],
)
def test_the_decimal_sign_comes_from_the_marks(table, mark):
    assert fill(table.format(""), class_of("Ann"), 7.5)[0] == table.format(mark)


def test_a_word_is_left_alone_and_listed():
    filled, said = fill("Name,Game\nAnn,EX\nDi,-\nTotal,\n", class_of("Ann", "Di"), 7, 6)
    assert filled == "Name,Game\nAnn,EX\nDi,6\nTotal,\n" and "Ann: left as 'EX'." in said
    assert "points out of 8" in said and "Total" not in said


def test_everyone_in_a_pair_or_a_group_gets_the_mark():
    pair = gradescope([("Ann Ada", ""), ("Bob Ray", 12)])
    table = "Name,SID,Game\nAnn Ada,11,{0}\nRobert Ray,12,{0}\nDi Fox,13,\n"
    assert fill(table.format(""), pair, 7)[0] == table.format(7)
    table = "Id,Name,Group,Game\nP 11,Ann,Red,{0}\nP 12,Di,Blue,\nP 13,Bob,Red,{0}\n"
    assert fill(table.format(""), class_of("Red_12_assignsubmission_file"), 7)[0] == table.format(7)


def test_a_groups_number_is_nobodys_even_without_a_column_of_groups():
    table = "Identifier,Full name,Game\nParticipant 12,Di Fox,\n"
    assert fill(table, class_of("Red_12_assignsubmission_file"), 7)[0] == table


def test_two_students_who_claim_one_row_are_both_left_out():
    filled, said = fill("Name,Game\nAnn Ada,\n", class_of("Ann Ada", "ada_ann"), 7, 3)
    assert filled == "Name,Game\nAnn Ada,\n" and said.count("fits another student") == 2


def test_a_mistyped_id_gives_nobody_the_mark():
    students = gradescope([("Ann Ada", 12)], [("Cy Poe", 13)], [("Eve Oak", 14)])
    table = "Name,SID,Game\nAnn Ada,11,\nDi Fox,12,\nCy Poe,13,{}\nEve Oak,14,{}\n"
    filled, said = fill(table.format("", ""), students, 1, 2, 3)
    assert filled == table.format(2, 3) and "Ann Ada: left out" in said


FIRST, LAST = ["Ann", "Bob", "Di", "Lee", "Zoë", "Jordan"], ["Ada", "Lee", "Jordan", "Ray", "Oak"]


def generated(rng):
    """A table with misleading columns, some of its people's work, and whose each work is."""
    size, site = (
        rng.randint(2, 9),
        rng.choice(["Canvas", "Moodle", "Brightspace", "Gradescope", ""]),
    )
    ids = rng.sample(range(1, 14), size)
    names = [(rng.choice(FIRST), rng.choice(LAST)) for _ in ids]
    unique = [
        row for row in range(size) if [sorted(n) for n in names].count(sorted(names[row])) == 1
    ]
    full = [" ".join(name) for name in names]
    # Some go by another name in the table. Only a namesake could then rightly be mistaken for them.
    listed = [
        (f"{a}y", b) if row in unique and rng.random() < 0.3 else (a, b)
        for row, (a, b) in enumerate(names)
    ]
    columns = {"Game": [""] * size}
    if rng.random() < 0.5:
        columns[rng.choice(["Name", "Student"])] = [f"{b}, {a}" for a, b in listed]
    else:
        columns |= {"First name": [a for a, _ in listed], "Last name": [b for _, b in listed]}
    columns |= {"Canvas": {"ID": ids}, "Gradescope": {"SID": ids}}.get(site, {})
    others = [(row + rng.randrange(1, size)) % size for row in range(size)]
    misleading = {
        "Partner": [full[row] for row in others],
        "Reviewed by": [full[row] for row in reversed(others)],
        "Partner ID": [ids[row] for row in others],
        "Quiz": ids[1:] + ids[:1],
        "OrgDefinedId" if site == "Brightspace" else "Seat": ids[-1:] + ids[:-1],
    }
    columns |= dict(rng.sample(sorted(misleading.items()), rng.randint(1, 5)))
    columns = dict(rng.sample(sorted(columns.items()), len(columns)))
    if site == "Moodle":
        columns = {"Identifier": [f"Participant {each}" for each in ids], **columns}
    table = io.StringIO()
    csv.writer(table).writerows([columns, *zip(*columns.values())])
    owners = rng.sample(range(size), rng.randint(1, size))
    forms = {
        "Canvas": lambda row: f"{names[row][1]}{names[row][0]}_{ids[row]}_9_a.py".lower(),
        "Moodle": lambda row: f"{full[row]}_{ids[row]}_assignsubmission_file",
        "Brightspace": lambda row: f"{ids[row]}-9 - {full[row]} - Mar 2, 2026 915 AM",
        "": lambda row: full[row],
    }
    if site == "Gradescope":
        return table.getvalue(), gradescope(*([(full[row], ids[row])] for row in owners)), owners
    works = {forms[site](row): row for row in owners}
    return table.getvalue(), class_of(*works), list(works.values())


def test_no_mark_ever_lands_in_anothers_row():
    written = handed_in = 0
    for seed in range(1500):
        table, students, owners = generated(Random(seed))
        filled, _ = fill(table, students, *(row + 1 for row in owners), out_of=10)
        marks = [row["Game"] for row in csv.DictReader(io.StringIO(filled))]
        assert all(mark in ("", str(row)) for row, mark in enumerate(marks, 1)), seed
        written, handed_in = written + sum(map(bool, marks)), handed_in + len(owners)
    assert written > 0.7 * handed_in  # so it does not keep safe by writing nothing


def test_a_long_table_takes_memory_in_proportion_and_a_short_report(monkeypatch):
    table = "Name,ID,Game\n" + "".join(f"N{row} M,{row},\n" for row in range(20_000))
    monkeypatch.setattr("tictactoe.homework.fill.table.MOST_BYTES", len(table))
    tracemalloc.start()
    filled, said = fill(table, gradescope([("N7 M", 7)]), 5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert filled == table.replace("\nN7 M,7,", "\nN7 M,7,5") and said.count("\n") < 210
    assert peak < 15 * len(table)
