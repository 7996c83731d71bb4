"""The file of `--settle`: the teacher's decisions and points, and our results for each work."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..validation import BadInput
from .grader import FAIL, PASS, POINTS, Grade, Result
from .reports import gradebook

FORMAT = 2  # format 1 had only the decisions, with no reasons, each under the digest alone
MOST_BYTES = 200_000_000
MOST_POINTS = 1000


class Decision(NamedTuple):
    """All that the teacher has said about one student's program."""

    checks: Mapping[str, str] = {}  # PASS or FAIL, by the check's name
    reasons: Mapping[str, str] = {}
    type: Sequence[str] = ()  # the lines to type before its game starts

    def applied_to(self, grade: Grade) -> Grade:
        results, notes = dict(grade.results), list(grade.notes)
        for name in self.checks.keys() & results.keys():
            results[name] = Result(self.checks[name], self.reasons.get(name, ""), by_teacher=True)
        if self.type:
            notes.append("The teacher gave the answers to its first questions.")
        return grade._replace(results=results, notes=notes)


class Decisions:
    """Without a path, nothing is read or kept."""

    def __init__(self, path: str | None, points: Mapping[str, float]) -> None:
        """These `points` take the place of any that the file has for the same checks."""
        if path is not None:
            gradebook.check_path("--settle", path)
        self._path, self._stored = path, _read(path)
        self._changes: dict[str, dict[str, Any]] = {"points": dict(points), "results": {}}
        self.points: Mapping[str, float] = {**POINTS, **self._stored["points"], **points}

    def about(self, work: str, student: str) -> Decision:
        """Two students may hand in the same work, and a decision is about only one of them."""
        decisions = self._stored["decisions"]
        entry = decisions.get(_key(work, student), decisions.get(work, {}))
        return Decision(**{name: entry[name] for name in Decision._fields if name in entry})

    def decide(self, work: str, student: str, whose: str, decision: Decision) -> None:
        """It is saved at once. `whose` is only for somebody who reads the file."""
        self._changes["decisions"] = {_key(work, student): {"whose": whose, **decision._asdict()}}
        self.save()

    def grade_of(self, work: str, conditions: list[object]) -> Grade | None:
        """What we found before, if that was under the same conditions."""
        entry = self._changes["results"].get(work) or self._stored["results"].get(work)
        with suppress(TypeError, KeyError, AttributeError):  # there is none, or it has been spoilt
            if entry["conditions"] == conditions:
                results = {name: Result(**each) for name, each in entry["checks"].items()}
                return Grade(results, self.points, **entry["about"])
        return None

    def keep(self, work: str, conditions: list[object], grade: Grade) -> None:
        about = grade._asdict()
        checks = {name: each._asdict() for name, each in about.pop("results").items()}
        del about["points"]
        self._changes["results"][work] = {
            "conditions": conditions,
            "checks": checks,
            "about": about,
        }

    def save(self) -> None:
        """The file is read again first, since another run may have added to it."""
        if self._path is not None:
            stored = _read(self._path)
            for part, changes in self._changes.items():
                stored[part] |= changes
            gradebook.write(self._path, json.dumps(stored, indent=1) + "\n", keeps_the_old=False)
            self._stored, self._changes = stored, {"results": {}}


def _key(work: str, student: str) -> str:
    return f"{work} {student}".strip()


def _read(path: str | None) -> dict[str, Any]:
    empty: dict[str, Any] = {"format": FORMAT, "decisions": {}, "points": {}, "results": {}}
    if path is None or not os.path.exists(path):
        return empty
    try:
        with open(path, "rb") as file:
            text = file.read(MOST_BYTES)
        data = json.loads(text) if text.strip() else empty
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not a file of decisions: {error}") from None
    if not isinstance(data, dict) or not isinstance(data.get("decisions"), dict):
        raise BadInput(f"{path} is not a file of decisions: name a new file")
    if data.get("format") not in (1, FORMAT):
        raise BadInput(f"{path} is in a format that this release does not know")
    data = empty | data | {"format": FORMAT}
    if not _are_points(data["points"]) or not isinstance(data["results"], dict):
        raise BadInput(f'{path} has a mistake under "points" or "results"')
    for work, entry in data["decisions"].items():
        if not _is_a_decision(entry):
            raise BadInput(
                f'{path} has a mistake under "{work}": each check needs "pass" or "fail", '
                'each reason a text, and "type" a list of texts'
            )
    return data


def _are_points(points: object) -> bool:
    return isinstance(points, dict) and all(
        name in POINTS and isinstance(each, (int, float)) and 0 <= each <= MOST_POINTS
        for name, each in points.items()
    )


def _is_a_decision(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    checks, reasons = entry.get("checks", {}), entry.get("reasons", {})
    answers = entry.get("type", [])
    if not (isinstance(checks, dict) and isinstance(reasons, dict) and isinstance(answers, list)):
        return False
    are_verdicts = all(name in POINTS and checks[name] in (PASS, FAIL) for name in checks)
    texts = [*answers, *reasons.values()]
    return are_verdicts and all(isinstance(each, str) and "\n" not in each for each in texts)
