"""A grade as a checklist, as JSON, as a row of the gradebook, and for Gradescope."""

from __future__ import annotations

from collections import Counter
from statistics import median
from textwrap import fill, indent

from ...notation.text import printable
from ..checks import CHECKS
from ..grader import FAIL, PASS, UNKNOWN, Grade, Result
from ..submissions import Row
from . import gradebook

SIGNS = {PASS: "pass", FAIL: "FAIL", UNKNOWN: "?"}
DICE = (
    "Your computer draws random numbers, so those lines may lead to another game. Here it took "
    "the {squares}. To be sure of this game, give it those moves for now."
)
BY_TEACHER = "The teacher decided this."
WIDTH = 88


def headline(grade: Grade) -> str:
    text = f"{grade.total(PASS):g} of {grade.total(PASS, FAIL, UNKNOWN):g} points"
    return text + (f", and {grade.undecided:g} undecided" if grade.undecided else "")


def in_one_line(name: str, grade: Grade) -> str:
    failed = with_verdict(grade, FAIL)
    text = f"{name}: {headline(grade)}. {_teachers_part(grade)}".strip()
    if failed:
        return f"{text} It fails {', '.join(failed)}. {_rival(grade)}".strip()
    reason = _first_doubt(grade)
    return text if grade.missing_compiler else f"{text} {reason}".strip()


def for_the_student(name: str, grade: Grade, is_brief: bool = False) -> str:
    """The checks that have points: first the list, and then how to see each failure."""
    names = with_points(grade)
    paragraphs = [f"{name}: {headline(grade)}", _checklist(grade, names)]
    decided = [each for each in names if grade.results[each].by_teacher]
    for why, checks in by_cause(grade, decided).items():
        paragraphs.append(filled(f"The teacher decided {', '.join(checks)}. {why}"))
    for each in with_verdict(grade, FAIL):
        if each not in decided:
            text = explanation(grade, grade.results[each], is_brief)
            paragraphs.append(f"FAIL {each}\n{indent(text, '  ')}")
    doubts = by_cause(grade, with_verdict(grade, UNKNOWN))
    for why, checks in doubts.items():
        paragraphs.append(filled(f"? {', '.join(checks)}") + "\n" + indent(filled(why), "  "))
    if doubts:
        paragraphs.append("A ? is no mark against the program. Somebody has to look at it.")
    if grade.rival:
        paragraphs.append(filled(_rival(grade)))
    return "\n\n".join(paragraphs)


def for_the_teacher(name: str, grade: Grade) -> str:
    """The student's report, then the checks that have no points, and how the game was played."""
    others = [each for each in grade.results if not grade.points[each]]
    paragraphs = [for_the_student(name, grade, is_brief=True)]
    if others:
        paragraphs.append("For the teacher, with no points:\n" + _checklist(grade, others))
    for note in _notes(grade):
        first, *rest = note.splitlines()
        paragraphs.append("\n".join([filled(first), *rest]))
    return "\n\n".join(paragraphs)


def on_the_class(grades: list[Grade], decisions: str | None) -> str:
    marks = [grade.total(PASS) for grade in grades if not grade.undecided]
    out_of = grades[0].total(PASS, FAIL, UNKNOWN)
    lines = [f"Marks are ready for {len(marks)} of {len(grades)}."]
    if marks:
        lines[0] += f" The median is {median(marks):g} of {out_of:g} points,"
        lines[0] += f" and {marks.count(out_of)} got full marks."
    failed = Counter(name for grade in grades for name in with_verdict(grade, FAIL))
    if failed:
        counts = ", ".join(f"{name} ({count})" for name, count in failed.most_common(3))
        lines.append(f"The checks that most students failed: {counts}.")
    if len(marks) < len(grades):
        file = printable(decisions or "decisions.json")
        lines.append(f"To decide the rest, run this in a terminal with --settle {file}")
    return "\n".join(lines)


def how_to_see(grade: Grade, result: Result, is_brief: bool = False) -> tuple[list[str], str]:
    """The paragraphs that explain a result, and what the program printed.

    A brief account has only the end of that, unless the same typing may give another game.
    """
    why = f"{BY_TEACHER} {result.why}" if result.by_teacher else result.why
    paragraphs = [printable(" ".join(why.split()))]
    if result.typed:
        lines = ", ".join(f'"{line}"' if line else "(nothing)" for line in result.typed)
        paragraphs.append(f"To see it, start the game and type, with Enter after each: {lines}")
    if result.computers_moves and grade.throws_dice:
        paragraphs.append(DICE.format(squares=", then the ".join(result.computers_moves)))
        is_brief = False
    if result.game and not is_brief:
        return [*paragraphs, "This is the game as we played it:"], result.game
    return [
        *paragraphs,
        "The screen then ends with:",
    ] if result.printed else paragraphs, result.printed


def explanation(grade: Grade, result: Result, is_brief: bool = False) -> str:
    paragraphs, printed = how_to_see(grade, result, is_brief)
    return "\n".join([*map(filled, paragraphs), indent(printed, "    ")]).rstrip()


def as_data(row: Row[Grade]) -> dict[str, object]:
    grade, checks = row.found, []
    for name, result in grade.results.items():
        worth = grade.points[name]
        checks.append(
            {
                "name": name,
                "result": result.verdict,
                "points": worth if result.verdict == PASS else 0,
                "out_of": worth,
                "why": f"{BY_TEACHER} {result.why}".strip() if result.by_teacher else result.why,
                "typed": list(result.typed),
                "printed": result.printed,
                "by_teacher": result.by_teacher,
            }
        )
    data = {"program": row.program, **_totals(row), "checks": checks, "notes": _notes(grade)}
    if row.student:
        data["late"] = row.student.is_late
        data["files"] = sorted(file.label for file in row.student.files if file.open)
    return data | ({"other_program": grade.rival.program} if grade.rival else {})


def as_table_row(row: Row[Grade]) -> dict[str, object]:
    verdicts = {name: result.verdict for name, result in row.found.results.items()}
    note = f"{_first_doubt(row.found)} {_teachers_part(row.found)}".strip()
    cells = {**_totals(row), **verdicts, "program": row.program, "note": note}
    return cells | {"late": gradebook.about(row.student)["late"]}


def for_gradescope(grade: Grade) -> dict[str, object]:
    """Gradescope's results.json. It has no hidden test, which would hide the student's total."""
    tests = []
    for name in with_points(grade):
        result = grade.results[name]
        test: dict[str, object] = {
            "name": f"{name}: {CHECKS[name].wording}",
            "score": grade.points[name] if result.verdict == PASS else 0,
            "max_score": grade.points[name],
            "output": explanation(grade, result) or "Passed.",
            "visibility": "visible",
        }
        if result.verdict != UNKNOWN:
            test["status"] = "passed" if result.verdict == PASS else "failed"
        tests.append(test)
    summary = f"{headline(grade)}."
    if grade.undecided:
        summary += " An undecided check is no mark against you: ask your teacher to look at it."
    return {"score": grade.total(PASS), "output": summary, "tests": tests}


def _totals(row: Row[Grade]) -> dict[str, object]:
    about = gradebook.about(row.student)
    return {
        "student": about["student"],
        "student_id": about["student_id"],
        "points": row.found.total(PASS),
        "undecided": row.found.undecided,
        "out_of": row.found.total(PASS, FAIL, UNKNOWN),
    }


def with_points(grade: Grade) -> list[str]:
    return [name for name in grade.results if grade.points[name]]


def with_verdict(grade: Grade, verdict: str) -> list[str]:
    return [name for name in with_points(grade) if grade.results[name].verdict == verdict]


def by_cause(grade: Grade, names: list[str]) -> dict[str, list[str]]:
    causes: dict[str, list[str]] = {}
    for name in names:
        causes.setdefault(grade.results[name].why, []).append(name)
    return causes


def _first_doubt(grade: Grade) -> str:
    results = [grade.results[name] for name in with_points(grade)]
    doubt = next((each.why for each in results if each.verdict == UNKNOWN), "")
    return printable(f"{doubt} {_rival(grade)}".strip())


def _teachers_part(grade: Grade) -> str:
    names = [name for name, result in grade.results.items() if result.by_teacher]
    return f"The teacher decided {', '.join(names)}." if names else ""


def _rival(grade: Grade) -> str:
    if not grade.rival:
        return ""
    other, most = grade.rival, grade.rival.found.total(PASS, UNKNOWN)
    return printable(f"{other.own_name} might earn {most:g} points. {_first_doubt(other.found)}")


def _notes(grade: Grade) -> list[str]:
    return [*grade.notes, grade.caveat] if grade.caveat else list(grade.notes)


def _checklist(grade: Grade, names: list[str]) -> str:
    return "\n".join(
        f"  {SIGNS[grade.results[name].verdict]:6}{name:16}{CHECKS[name].wording}" for name in names
    )


def filled(text: str) -> str:
    return fill(printable(" ".join(text.split())), WIDTH, break_on_hyphens=False)
