"""How each site names the files in a class's download, and so whose each of them is."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from .files import File

UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Canvas adds -1, -2 and so on to a file that is handed in again, and from the eighth copy a UUID.
CANVAS_FILE = rf"(?P<order>\d+)_(?P<stem>.+?)(?:-\d+|-{UUID})?(?P<ending>\.\w+)?"
CANVAS_STUDENT = r"(?P<student>[^_]+?(?:_[^\W\d][^_]*)*?)(?P<late>_LATE|_late|)_(?P<id>\d+)"
NOT_A_DATE = r"(?!\D*_20\d\d_\d\d_\d\d(?!\d))"  # as in Screenshot_2026_03_02.png
BRIGHTSPACE_DATE = r"(?P<date>(?:(?! - ).)*20\d\d.*?)"  # which is in the teacher's language
# For each site, the ways in which it names a student's file or folder.
NAMES = {
    "Moodle": [r"(?P<student>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<stem>.*)"],
    "Blackboard": [
        r"(?P<title_and_user>.+?_.+?)_attempt_(?P<order>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<stem>.+))"
    ],
    "Brightspace": [
        rf"(?P<id>\d+)-\d+ - (?P<student>.+?) - {BRIGHTSPACE_DATE}(?: - (?P<stem>.+))?"
    ],
    "Canvas": [
        rf"(?P<late>LATE_|)(?P<student>anon_(?P<id>[^_]+))_{CANVAS_FILE}",
        rf"{CANVAS_STUDENT}_(?P<stem>text|link)(?P<ending>\.html)",
        rf"{NOT_A_DATE}{CANVAS_STUDENT}_{CANVAS_FILE}",
    ],
}
BRIGHTSPACE_INDEX, GRADESCOPE_INDEX = "index.html", "submission_metadata.yml"


class Member(NamedTuple):
    name: str
    id: str


class Owner(NamedTuple):
    """What a name at the top of a download says."""

    student: str
    id: str = ""
    own_name: str = ""  # what the student called the file. A folder of the site's has none
    is_late: bool | None = None  # None where the site does not say
    order: str = ""  # is greater for what was handed in later
    site: str = ""
    members: tuple[Member, ...] = ()  # of a pair or a group, where the site lists them


def owners(files: list[File]) -> dict[str, Owner | None]:
    """By each name at the top that a site has given. None is for the site's own index."""
    tops = {file.parts[0]: file for file in files}
    if GRADESCOPE_INDEX in tops:
        return {
            **_gradescope_owners(tops[GRADESCOPE_INDEX].text(), set(tops)),
            GRADESCOPE_INDEX: None,
        }
    readings = {name: _readings(name) for name in tops}
    # A name can fit two sites, when a student's own file has an odd one. The others then decide.
    votes = Counter(site for each in readings.values() for site in each)
    sites = {name: max(each, key=votes.__getitem__) for name, each in readings.items() if each}
    parts = {name: readings[name][site] for name, site in sites.items()}
    title = _blackboard_title(parts, tops)
    found: dict[str, Owner | None] = {
        name: _owner(parts[name], title, site) for name, site in sites.items()
    }
    if votes["Brightspace"] and BRIGHTSPACE_INDEX in tops:
        found[BRIGHTSPACE_INDEX] = None
    return found


def _readings(name: str) -> dict[str, dict[str, str]]:
    """The parts of the name, by each site that could have given it."""
    readings: dict[str, dict[str, str]] = {}
    for site, patterns in NAMES.items():
        for pattern in patterns:
            if found := re.fullmatch(pattern, name):
                readings.setdefault(site, found.groupdict(default=""))
    return readings


def _owner(parts: dict[str, str], title: str, site: str) -> Owner:
    user = parts.get("title_and_user", "").removeprefix(title)
    return Owner(
        student=parts.get("student", user),
        id=parts.get("id", user),
        own_name=parts.get("stem", "") + parts.get("ending", ""),
        is_late=bool(parts["late"]) if "late" in parts else None,
        order=_brightspace_time(parts["date"])
        if "date" in parts
        else parts.get("order", "").zfill(20),
        site=site,
    )


def _blackboard_title(parts: dict[str, dict[str, str]], tops: dict[str, File]) -> str:
    """The assignment's title, with the underscore that joins it to each username.

    Both may have underscores of their own. A receipt has the username, and settles that. Without
    one, the title is what all the names start with.
    """
    joined = {
        name: each["title_and_user"] for name, each in parts.items() if "title_and_user" in each
    }
    for name, both in joined.items():
        user = None if parts[name]["stem"] else re.search(r"\((\S+)\)\s", tops[name].text())
        if user and both.endswith(f"_{user[1]}"):
            return both.removesuffix(user[1])
    title = ""
    for words in zip(*(both.split("_")[:-1] for both in joined.values())):
        if len(set(words)) > 1:
            break
        title += f"{words[0]}_"
    with_spaces = re.match(r".* [^_]*_", title)  # a username has no space in it
    return with_spaces[0] if with_spaces else title


def _brightspace_time(date: str) -> str:
    """From a date such as "Mar 2, 2026 915 AM". Those of other languages are left unordered."""
    with suppress(ValueError):
        padded = re.sub(r"\b(\d{3})\s", r"0\1 ", " ".join(date.split()))
        return datetime.strptime(padded, "%b %d, %Y %I%M %p").isoformat()
    return ""


def _gradescope_owners(index: str, tops: set[str]) -> dict[str, Owner]:
    """The index is YAML, with a block for each folder. Those who worked together share a row."""
    found = {}
    for block in re.split(r"(?m)^(?=\w)", index.replace("\r\n", "\n")):
        folder = block.partition(":")[0]
        submitters = re.search(r"(?m)^  :submitters:\n((?:  [- ].*\n?)*)", block)
        if folder in tops and submitters:
            members = tuple(
                Member(_yaml_value("name", each), _yaml_value("sid", each))
                for each in re.split(r"(?m)^  - ", submitters[1])[1:]
            )
            names, ids = ([each[part] for each in members if each[part]] for part in (0, 1))
            found[folder] = Owner(" & ".join(names) or folder, " & ".join(ids), members=members)
    return found


def _yaml_value(key: str, text: str) -> str:
    found = re.search(rf"""(?m):{key}: +(['"]?)(.*)\1$""", text)
    return found[2].replace("''", "'") if found else ""
