"""The ways in which console games have their moves typed."""

from __future__ import annotations

import re
from typing import NamedTuple

Entry = tuple[str, ...]  # the lines that make one move
# For each way to count, what lies just off its ends.
OFF_THE_ENDS = {
    "123456789": ["0", "10"], "012345678": ["9", "-1"], "123": ["4", "0"], "012": ["3", "-1"],
    "abc": ["d"], "ABC": ["D"],
}  # fmt: skip


class Notation(NamedTuple):
    name: str
    keys: list[tuple[str, ...]]  # for squares 1 to 9: one key each, or a row and a column
    joint: str = ""  # between a row and its column
    hint: str = ""  # a pattern for the prompts that ask for it

    def entry(self, keys: tuple[str, ...]) -> Entry:
        return tuple(self.joint.join(keys).split("\n"))

    @property
    def entries(self) -> list[Entry]:
        """For squares 1 to 9, though the program may turn or flip the board."""
        return [self.entry(keys) for keys in self.keys]

    @property
    def is_numeric(self) -> bool:
        return all(key.isdecimal() for keys in self.keys for key in keys)

    def is_asked_for(self, text: str) -> bool:
        return bool(self.hint and re.search(self.hint, text, re.IGNORECASE))

    def off_the_ends(self, part: int) -> list[str]:
        """The keys just off the board, in place of a move's first or second key."""
        counting = "".join(dict.fromkeys(keys[part] for keys in self.keys))
        keys = OFF_THE_ENDS.get(counting, ["0", "10"])
        is_run_together = len(self.keys[0]) == 2 and not self.joint
        return [key for key in keys if len(key) == 1 or not is_run_together]

    @property
    def word(self) -> str:
        """One that is no move and no usual command, even when it is read letter by letter."""
        letters = "".join(key for keys in self.keys for key in keys).lower()
        return next((word for word in ("kiwi", "plum") if set(word).isdisjoint(letters)), "junk")


def single(name: str, keys: list[str], hint: str = "") -> Notation:
    return Notation(name, [(key,) for key in keys], hint=hint)


def listed_in(text: str) -> list[Notation]:
    """The names of the squares, if the text has nine short ones together, as in "tl, tc, tr"."""
    names, found = re.findall(r"\w+(?:-\w+)?", text), []
    for keys in (names[start : start + 9] for start in range(len(names) - 8)):
        are_digits = all(key in "0123456789" for key in keys)  # which NOTATIONS has already
        if len(set(keys)) == 9 and len(set(map(len, keys))) == 1 and not are_digits:
            found.append(single(f'one of the names "{keys[0]}" to "{keys[-1]}"', keys))
    return found[-3:]


def _pairs(rows: str, columns: str, joint: str) -> Notation:
    keys: list[tuple[str, ...]] = [(row, column) for row in rows for column in columns]
    first, last = (joint.replace("\n", " then ").join(each) for each in (keys[0], keys[-1]))
    return Notation(f'a row and a column, from "{first}" to "{last}"', keys, joint)


# The usual ones come first. Those that count from 1 go before those that count from 0, since
# Python would quietly take a 0 - 1 for the last square.
NOTATIONS = [
    single("a number from 1 to 9", list("123456789"), r"\b1 ?(-|–|to|and|\.+) ?9\b"),
    single("a number from 0 to 8", list("012345678"), r"\b0 ?(-|–|to|and|\.+) ?8\b"),
    *(_pairs(axis, axis, joint) for joint in ("\n", " ", ",", "", ", ") for axis in ("123", "012")),
    *(
        _pairs(*axes, joint)
        for joint in ("", " ", "\n", ",")
        for letters in ("abc", "ABC")
        for axes in ((letters, "123"), ("123", letters), (letters, "012"), ("012", letters))
    ),
    _pairs("TMB", "123", ""),
    *(
        _pairs(rows, columns, joint)
        for joint in ("", "\n")
        for rows, columns in (("TMB", "LMR"), ("tmb", "lmr"), ("tmb", "LMR"))
    ),
    single("a letter from a to i", list("abcdefghi")),
    single("a letter from A to I", list("ABCDEFGHI")),
    single("one of the keys q to c", list("qweasdzxc")),
    single(
        "a name such as top-L",
        [f"{row}-{column}" for row in ("top", "mid", "low") for column in "LMR"],
    ),
]
USUAL = NOTATIONS[:6]
