"""The teacher's own decisions, each kept under a digest of the work that it was made on."""

from __future__ import annotations

import json
import os
from typing import Any

from ..notation.text import read_file
from ..validation import BadInput
from .grader import FAIL, PASS, POINTS, Grade, Result
from .reports import gradebook

FORMAT = 1


class Decisions:
    def __init__(self, path: str | None) -> None:
        """Without a path there are none."""
        self._path = path
        self._works: dict[str, dict[str, Any]] = {}
        if path is not None:
            gradebook.check_path("--settle", path)
            self._works = _read(path)

    def answers(self, work: str) -> list[str]:
        """The lines to type into this program before its game starts."""
        return list(self._works.get(work, {}).get("type", []))

    def applied_to(self, grade: Grade) -> Grade:
        results = dict(grade.results)
        for name, verdict in self._works.get(grade.work, {}).get("checks", {}).items():
            if name in results:
                results[name] = Result(verdict, "The teacher decided this.", by_teacher=True)
        notes = list(grade.notes)
        if self.answers(grade.work):
            notes.append("The teacher gave the answers to its first questions.")
        return grade._replace(results=results, notes=notes)

    def decide(self, work: str, whose: str, check: str, verdict: str) -> None:
        self._entry(work, whose).setdefault("checks", {})[check] = verdict
        self._save()

    def give_answers(self, work: str, whose: str, answers: list[str]) -> None:
        self._entry(work, whose)["type"] = answers
        self._save()

    def _entry(self, work: str, whose: str) -> dict[str, Any]:
        """The file is read again, since another run may have added to it."""
        assert self._path
        self._works = _read(self._path)
        return self._works.setdefault(work, {"whose": whose})  # the name is only for a reader

    def _save(self) -> None:
        assert self._path
        text = json.dumps({"format": FORMAT, "decisions": self._works}, indent=1)
        gradebook.write(self._path, f"{text}\n", keeps_the_old=False)


def _read(path: str) -> dict[str, dict[str, Any]]:
    try:
        text = read_file(path) if os.path.exists(path) else ""
        data = json.loads(text) if text.strip() else {"format": FORMAT, "decisions": {}}
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except (BadInput, ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not a file of decisions: {error}") from None
    works = data.get("decisions") if isinstance(data, dict) else None
    if not isinstance(works, dict):
        raise BadInput(f"{path} is not a file of decisions: name a new file")
    if data.get("format") != FORMAT:
        raise BadInput(f"{path} is in a format that this release does not know")
    for work, entry in works.items():
        if not _is_an_entry(entry):
            raise BadInput(
                f'{path} has a mistake under "{work}": each check needs "pass" or "fail", '
                'and "type" a list of texts'
            )
    return works


def _is_an_entry(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    checks, answers = entry.get("checks", {}), entry.get("type", [])
    if not isinstance(checks, dict) or not isinstance(answers, list):
        return False
    are_verdicts = all(name in POINTS and checks[name] in (PASS, FAIL) for name in checks)
    return are_verdicts and all(isinstance(each, str) and "\n" not in each for each in answers)
