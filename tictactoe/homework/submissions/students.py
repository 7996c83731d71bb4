"""Sorts the files of a class's download by student."""

from __future__ import annotations

import os
import zipfile
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .files import File, file_on_disk, files_in_folder, files_in_zip, is_our_output, is_zip
from .sites import Member, Owner, owners


class Student(NamedTuple):
    name: str
    id: str  # empty where the download gives none
    label: str  # where their work was found
    files: list[File]  # under the names that the student gave them, the newest first
    is_late: bool | None = None  # None where the download does not say
    site: str = ""  # that the download came from, if that is known
    members: tuple[Member, ...] = ()  # under the names and ids that the download has for them


def class_files(path: str, outputs: Sequence[str] = ()) -> list[File]:
    """Everything in a folder or a zip, less our own results, and any folders that only wrap it."""
    files = files_in_folder(path) if os.path.isdir(path) else [file_on_disk(path, (path,))]
    files = _without_our_outputs(files, outputs)
    while len({file.parts[0] for file in files}) == 1:
        (only, *others) = files
        if is_a_class(files) and only.label != path:
            break
        if not others and only.open and is_zip(only.parts[0]) and len(only.parts) == 1:
            files = files_in_zip(zipfile.ZipFile(only.open()), only.label)
        elif any(len(file.parts) > 1 for file in files):
            files = [file.inside() for file in files if len(file.parts) > 1]
            files = _without_our_outputs(files, outputs)
        else:
            break
    return files


def is_a_class(files: list[File]) -> bool:
    """Whether most of the names at the top are those of a class's download."""
    return 2 * len(owners(files)) > len({file.parts[0] for file in files})


def students_of(files: list[File]) -> list[Student]:
    """Where no name says otherwise, each file or folder at the top is one student's."""
    known = owners(files)
    groups: dict[tuple[str, str], list[tuple[Owner, File]]] = {}
    for file in files:
        owner = known.get(file.parts[0], _unnamed_owner(file))
        if owner:
            own_name = [owner.own_name] if owner.own_name else []
            renamed = file._replace(parts=(*own_name, *file.parts[1:]))
            groups.setdefault((owner.student, owner.id), []).append((owner, renamed))
    namesakes = Counter(name for name, _ in groups)
    students = []
    for (name, number), owned in groups.items():
        label, lateness = owned[0][1].label, [owner.is_late for owner, _ in owned]
        owned.sort(key=lambda each: each[0].order, reverse=True)
        shown = f"{name} {number}".strip() if namesakes[name] > 1 else name
        is_late = None if None in lateness else any(lateness)
        own_files, newest = [file for _, file in owned], owned[0][0]
        members = newest.members or (Member(name, number),)
        students.append(Student(shown, number, label, own_files, is_late, newest.site, members))
    return students


def owner_of(path: str) -> Student | None:
    """Whose work this path is part of, if it lies in a zip or among a class's loose files."""
    outer = path
    while outer and not os.path.exists(outer) and os.path.dirname(outer) != outer:
        outer = os.path.dirname(outer)
    folder, name = os.path.split(outer)
    if not os.path.isfile(outer):
        return None
    if owners([file_on_disk(outer, (name,))]):
        paths = {each: os.path.join(folder, each) for each in sorted(os.listdir(folder or "."))}
        files = [
            file_on_disk(paths[each], (each,)) for each in paths if os.path.isfile(paths[each])
        ]
        return _student_with(path, files)
    if outer == path or not is_zip(outer):
        return None
    files = class_files(outer)
    student = _student_with(path, files)
    if not student or is_a_class(files):
        return student
    is_loose = any(
        len(file.parts) == 1 and file.holds(path) for file in files if not is_zip(file.label)
    )
    if is_loose or student.name == "src":  # so the rest of the zip may be there to help it
        return student._replace(files=[file for file in files if not is_zip(file.label)])
    return student


def _without_our_outputs(files: list[File], outputs: Sequence[str]) -> list[File]:
    """What a site has named is a student's, even if it is a report that they have handed in."""
    named = owners(files)
    unnamed = [file for file in files if len(file.parts) == 1 and file.parts[0] not in named]
    ours = {file.parts[0] for file in unnamed if is_our_output(file.label, outputs)}
    return [file for file in files if file.parts[0] not in ours]


def _student_with(path: str, files: list[File]) -> Student | None:
    students = students_of(files)
    return next((each for each in students if any(file.holds(path) for file in each.files)), None)


def _unnamed_owner(file: File) -> Owner:
    top = file.parts[0]
    is_loose = len(file.parts) == 1 and file.open
    return Owner(os.path.splitext(top)[0], own_name=top) if is_loose else Owner(top)
