"""Finds each student's row. The columns that identify people are chosen once, for all of them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from ..submissions.sites import Member
from . import columns
from .table import Table, has_unreadable_letters, plain

Rows = set[int]  # by their numbers


class Roster:
    def __init__(self, table: Table, members: Sequence[Member], site: str) -> None:
        """`members` are all who have handed in work, as the download from that `site` has them."""
        self._table, self._members, self._site = table, members, site
        self._sites_column = columns.sites_id_column(table, site)
        self._ways_to_name = columns.name_columns(table)
        self._group_columns = table.columns_headed(columns.GROUP)[:1]
        # The rows that have one of these members' names or ids, by the columns that it stands in.
        self._with_name: dict[tuple[tuple[int, ...], str], Rows] = defaultdict(set)
        self._with_id: dict[tuple[int, str], Rows] = defaultdict(set)
        self.cells: dict[int, list[str]] = {}  # of each of those rows
        self._read_the_rows()
        self.name_columns = max(self._ways_to_name, key=self._members_named_in, default=[])
        self.id_column = self._sites_column
        if self.id_column is None:
            self.id_column = self._best_id_column()

    def rows_of(self, member: Member) -> tuple[Rows, str]:
        """The rows that may be theirs, and a doubt unless they certainly are."""
        named, numbered = self._named(member), self._numbered(member, self.id_column)
        group = self._with_name[tuple(self._group_columns), name_key(member.name)]
        if group and self._group_columns:
            return group | named, "it is the name of a group and of a person" if named else ""
        if numbered and named and not numbered & named:
            return numbered | named, "their id and their name are in different rows"
        rows = numbered & named or numbered or named
        if not numbered and self._contradicts(member, self.id_column):
            return rows, "the row with their name has another id"
        if len(rows) != 1:
            return rows, f"{len(rows)} rows may be theirs" if rows else "no row is theirs"
        return rows, ""

    def describe(self) -> str:
        used = [*self.name_columns, *([] if self.id_column is None else [self.id_column])]
        keys = [(tuple(self._group_columns), name_key(each.name)) for each in self._members]
        used += self._group_columns if any(self._with_name[key] for key in keys) else []
        if not used:
            return 'No column has the students\' names or ids. Give one the heading "Name" or "ID".'
        headings = ", ".join(f'"{self._table.headings[column]}"' for column in used)
        return f"Students were found by {headings}."

    def _read_the_rows(self) -> None:
        names = {name_key(each.name) for each in self._members} - {""}
        ids = {id_key(each.id) for each in self._members} - {""}
        ways = [tuple(each) for each in (*self._ways_to_name, self._group_columns) if each]
        id_columns = self._possible_id_columns() if ids else []
        for number, row in self._table.rows():
            for way in ways:
                for key in names.intersection(self._name_keys(" ".join(row[each] for each in way))):
                    self._with_name[way, key].add(number)
                    self.cells[number] = row
            for column in id_columns:
                if (key := self._id_in(row, column)) in ids:
                    self._with_id[column, key].add(number)
                    self.cells[number] = row

    def _name_keys(self, name: str) -> list[str]:
        """Canvas's download runs a name together, with the family name first."""
        if self._site != "Canvas":
            return [name_key(name)]
        words = _words(name)
        return [name_key(name), "".join(words), "".join(words[-1:] + words[:-1])]

    def _id_in(self, row: list[str], column: int) -> str:
        is_a_participant = self._site == "Moodle" and column == self._sites_column
        return re.sub(r"^\D+", "", row[column]) if is_a_participant else id_key(row[column])

    def _possible_id_columns(self) -> list[int]:
        """The ids in these downloads are in no export, apart from Moodle's worksheet."""
        if self._sites_column is not None:
            return [self._sites_column]
        return [] if self._site in ("Moodle", "Brightspace") else self._table.columns_headed(".*")

    def _best_id_column(self) -> int | None:
        """One under a heading for ids, unless the names mostly disagree. Or one that never does."""
        headed, scores = self._table.columns_headed(columns.ID), {}
        for column in self._possible_id_columns():
            found = [each for each in self._members if self._with_id[column, id_key(each.id)]]
            agreed = sum(bool(self._numbered(each, column) & self._named(each)) for each in found)
            denied = sum(self._contradicts(each, column) for each in self._members)
            if found and (agreed >= denied if column in headed else agreed > 0 and not denied):
                scores[column] = column in headed, agreed - denied
        best = [column for column in scores if scores[column] == max(scores.values())]
        return best[0] if len(best) == 1 else None

    def _members_named_in(self, way: list[int]) -> int:
        return sum(bool(self._with_name[tuple(way), name_key(each.name)]) for each in self._members)

    def _named(self, member: Member) -> Rows:
        if self._site == "Blackboard" and self._sites_column is not None:
            return set()  # since its download has only usernames
        return self._with_name[tuple(self.name_columns), name_key(member.name)]

    def _numbered(self, member: Member, column: int | None) -> Rows:
        """Where the id may be of another kind, the row's name has to agree."""
        if column is None:
            return set()
        rows = self._with_id[column, id_key(member.id)]
        if self._site == "Moodle":  # whose folder for a group has the group's number
            return {each for each in rows if self._is_the_participant(member, self.cells[each])}
        is_sure = column == self._sites_column or column in self._table.columns_headed(columns.ID)
        return rows if is_sure else rows & self._named(member)

    def _is_the_participant(self, member: Member, row: list[str]) -> bool:
        """The folder may name their group as well, or in anonymous marking say "Participant"."""
        name, folder = " ".join(row[each] for each in self.name_columns), member.name
        if has_unreadable_letters(name):
            name, folder = (each.encode("ascii", "ignore").decode() for each in (name, folder))
        is_anonymous = name_key(re.sub(r"\d+$", "", row[0])) == name_key(member.name)
        return is_anonymous or bool(_words(name) and set(_words(name)) <= set(_words(folder)))

    def _contradicts(self, member: Member, column: int | None) -> bool:
        """Whether each row with their name has another id than theirs in this column."""
        if column is None or not member.id or not self._named(member):
            return False
        ids = {self._id_in(self.cells[each], column) for each in self._named(member)}
        return ids.isdisjoint({"", id_key(member.id)})


def name_key(name: str) -> str:
    """The same for "Doe, Jane" as for "jane_doe"."""
    return " ".join(sorted(_words(name)))


def id_key(text: str) -> str:
    """Brightspace puts a # before its ids, and a spreadsheet may put .0 after them."""
    return text.casefold().lstrip("#").removesuffix(".0")


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s,_.()-]+", re.sub("['’]", "", plain(name)))
