"""A grade as a checklist, as JSON, as a row of the gradebook, and for Gradescope."""

from __future__ import annotations

from textwrap import fill, indent

from ...notation.text import printable
from ..checks import CHECKS
from ..grader import FAIL, PASS, UNKNOWN, Grade, Result
from ..submissions import Row
from . import gradebook

SIGNS = {PASS: "pass", FAIL: "FAIL", UNKNOWN: "?"}
DICE = (
    "Your computer draws random numbers, and these lines need it to take the {squares}. "
    "To be sure of that, give it those moves for now."
)
WIDTH = 88


def headline(grade: Grade) -> str:
    text = f"{grade.total(PASS):g} of {grade.total(PASS, FAIL, UNKNOWN):g} points"
    return text + (f", and {grade.undecided:g} undecided" if grade.undecided else "")


def in_one_line(name: str, grade: Grade) -> str:
    failed = [each for each in with_points(grade) if grade.results[each].verdict == FAIL]
    text = f"{name}: {headline(grade)}. {_teachers_part(grade)}".strip()
    if failed:
        return f"{text} It fails {', '.join(failed)}. {_rival(grade)}".strip()
    reason = _first_doubt(grade)
    return text if grade.missing_compiler else f"{text} {reason}".strip()


def for_the_student(name: str, grade: Grade) -> str:
    """The checks that have points: first the list, and then how to see each failure."""
    names = with_points(grade)
    paragraphs = [f"{name}: {headline(grade)}", _checklist(grade, names)]
    if _teachers_part(grade):
        paragraphs.append(_filled(_teachers_part(grade)))
    for each in names:
        if grade.results[each].verdict == FAIL and not grade.results[each].by_teacher:
            paragraphs.append(
                f"FAIL {each}\n" + indent(explanation(grade, grade.results[each]), "  ")
            )
    doubts: dict[str, list[str]] = {}
    for each in names:
        if grade.results[each].verdict == UNKNOWN:
            doubts.setdefault(grade.results[each].why, []).append(each)
    for why, checks in doubts.items():
        paragraphs.append(fill(f"? {', '.join(checks)}", WIDTH) + "\n" + indent(_filled(why), "  "))
    if doubts:
        paragraphs.append("A ? is no mark against the program. Somebody has to look at it.")
    if grade.rival:
        paragraphs.append(_filled(_rival(grade)))
    return "\n\n".join(paragraphs)


def for_the_teacher(name: str, grade: Grade) -> str:
    """The student's report, then the checks that have no points, and how the game was played."""
    others = [each for each in grade.results if not grade.points[each]]
    paragraphs = [for_the_student(name, grade)]
    if others:
        paragraphs.append("For the teacher, with no points:\n" + _checklist(grade, others))
    for note in _notes(grade):
        first, *rest = note.splitlines()
        paragraphs.append("\n".join([_filled(first), *rest]))
    return "\n\n".join(paragraphs)


def how_to_see(grade: Grade, result: Result) -> list[str]:
    """The paragraphs that explain a result. What the program printed belongs after them."""
    paragraphs = [printable(" ".join(result.why.split()))]
    if result.typed:
        lines = ", ".join(f'"{line}"' if line else "(nothing)" for line in result.typed)
        paragraphs.append(f"To see it, start the game and type, with Enter after each: {lines}")
    if result.computers_moves and grade.throws_dice:
        paragraphs.append(DICE.format(squares=", then the ".join(result.computers_moves)))
    if result.printed:
        paragraphs.append("The screen then ends with:")
    return paragraphs


def explanation(grade: Grade, result: Result) -> str:
    paragraphs = map(_filled, how_to_see(grade, result))
    return "\n".join([*paragraphs, indent(result.printed, "    ")]).rstrip()


def evidence(grade: Grade, result: Result) -> str:
    """All that there is to see of an unknown result."""
    return explanation(grade, result._replace(printed=result.printed or grade.last_screen))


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
                "why": result.why,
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
    return printable(f"{other.program} might earn {most:g} points. {_first_doubt(other.found)}")


def _notes(grade: Grade) -> list[str]:
    return [*grade.notes, grade.caveat] if grade.caveat else list(grade.notes)


def _checklist(grade: Grade, names: list[str]) -> str:
    return "\n".join(
        f"  {SIGNS[grade.results[name].verdict]:6}{name:16}{CHECKS[name].wording}" for name in names
    )


def _filled(text: str) -> str:
    return fill(printable(" ".join(text.split())), WIDTH)
