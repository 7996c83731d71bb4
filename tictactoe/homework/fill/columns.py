"""What the other columns of a gradebook are for, and what its marks look like."""

from __future__ import annotations

import re

from .table import Table, plain

# Each pattern is for a whole heading, in lower case. A dot also matches an unreadable letter.
NAME = (
    r"((student|learner|pupil)('?s)?[ _]?)?(full[ _]?)?(name)?s?|vollst.ndiger name|sch.ler(in)?"
    r"|(nom|nombre|nome)( complet[o]?)?|.l.ve|.tudiant|alumno|estudiante|aluno|имя|фио|студент|姓名"
)
PART_OF_A_NAME = (
    r"(student )?((first|last|given|family)([ _]?name)?|surname|forename)|(vor|nach|familien)name"
    r"|pr.nom|nom de famille|apellidos?(\(s\))?|sobrenome|фамилия|姓|名"
)
USERNAME = (
    r"user[ _]?name|login|nombre de usuario|benutzername|nom d.utilisateur|nome de usu.rio|用户名"
    r"|имя пользователя"
)
ID = (
    r"((student|user|sis user|sis login)[ _]?)?(id|s\.?i\.?d\.?)( number)?|student (number|no\.?)"
    rf"|orgdefinedid|identifier|matrikelnummer|matr.cula|学号|{USERNAME}"
)
GROUP = r"(group|team|gruppe|groupe|.quipe|grupo|equipo|equipe|группа|команда|小组)( name)?s?"
SOMEBODY_ELSE = (
    r".*(partner|teacher|tutor|review|mentor|parent|marker|grade[dr]|mate|buddy|with|pair|lehr"
    r"|bin.me|compa.er|parceir|pareja|profes|section|class|group|team|course|grup).*"
)
NUMBER = r"\d+(?:[.,]\d+)*"
# As Blackboard has it, in any language, and as Brightspace has it.
MAXIMUM_IN_A_HEADING = (
    rf"\[[^\[\]:：]*[:：]\D*({NUMBER})[^\[\]]*\]\s*(?:\|\w*)?$|MaxPoints:({NUMBER})"
)
NOT_A_PERSON = r"points possible|total|average|mean|median|"


def name_columns(table: Table) -> list[list[int]]:
    """The ways in which the student's own name may be given: in one column, or in two."""
    wholes = [each for each in table.columns_headed(NAME) if table.headings[each]]
    parts = table.columns_headed(PART_OF_A_NAME)
    if len(parts) == 1 and wholes:  # "Name" is then the other part, or else the whole
        return [[parts[0], wholes[0]]]
    if wholes or len(parts) > 1:
        return [*([parts[:2]] if len(parts) > 1 else []), *([each] for each in wholes[:1])]
    others = table.columns_headed(f"{SOMEBODY_ELSE}|{GROUP}|{ID}")
    found = [each for each in table.columns_headed(".*") if each not in others]
    found = [each for each in found if _holds_names(table, each)]
    return [found[:1], found[:2]] if found else []


def _holds_names(table: Table, column: int) -> bool:
    cells = [row[column] for row in table.sample if row[column]]
    names = {cell for cell in cells if not re.search(r"[\d@#]", cell) and re.search(r"\w", cell)}
    return 2 * len(names) > len(cells)


def sites_id_column(table: Table, site: str) -> int | None:
    """Where the site puts the ids that are in its download, if the table is that site's."""
    found = []
    if site == "Canvas":
        found = table.columns_headed("id")
    elif site == "Blackboard":
        is_its_own = re.search(r"\|\w+$", table.headings[table.column]) and table.column > 2
        found = table.columns_headed(USERNAME) or ([2] if is_its_own else [])
    elif site == "Moodle":  # whose worksheet starts with "Participant 12", in any language
        found = [0] if all(re.fullmatch(r"\D+\d+", row[0]) for row in table.sample) else []
    return found[0] if found else None


def stated_maximum(table: Table, site: str) -> str:
    """The most that a mark can be, with the file's decimal sign, or "" if the file has none."""
    stated = re.findall(MAXIMUM_IN_A_HEADING, table.headings[table.column])
    texts = ["".join(groups) for groups in stated]
    texts += [row[table.column] for row in table.sample[:3] if "points possible" in map(plain, row)]
    texts = [re.sub(r"[.,](?=\d{3}\b)", "", each) for each in texts]  # the comma in 1,000
    after = table.column + 1
    is_a_worksheet = site == "Moodle" and sites_id_column(table, site) is not None
    if after in table.columns_headed(".*" if is_a_worksheet else "maximum grade"):
        cells = {row[after] for row in table.sample}
        texts += cells if len(cells) == 1 else []
    return next(
        (text for text in texts if re.fullmatch(r"\d+([.,]\d+)?", text) and as_number(text)), ""
    )


def as_number(text: str) -> float:
    return float(text.replace(",", "."))


def decimal_sign(table: Table, maximum: str) -> str:
    """The sites read a mark as they write theirs, and could take a point for thousands."""
    not_marks = table.columns_headed(f"{SOMEBODY_ELSE}|{GROUP}|{ID}|{NAME}")
    others = [each for each in table.columns_headed(".*") if each not in not_marks]
    own = [maximum, *(row[table.column] for row in table.sample)]
    for cells in own, [row[column] for row in table.sample for column in others]:
        signs = {found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d\d?", cell))}
        if len(signs) == 1:
            return signs.pop()
    return "," if table.separator == ";" else "."
