"""A gradebook as a site has exported it, in which one column's cells can be changed."""

from __future__ import annotations

import csv
import io
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from ...notation.text import quoted
from ...validation import BadInput

MOST_BYTES = 20_000_000
SEPARATORS = ",;\t"
SAMPLE = 200  # rows, from which we learn what the table and its columns are like
KEEP_BYTES = "surrogateescape"  # so that a file in a Windows code page is written back as it was
# What follows the column's own name on Canvas, on Blackboard and on Brightspace.
ADDED_BY_A_SITE = r" ?[(\[|].*| points grade( ?<.*)?| ?<.*"


class Table:
    """Only the text is kept, and each row is read when it is needed, since there may be many."""

    def __init__(self, path: str, column: str) -> None:
        self.path = path
        self._text, self._encoding = _read(path)
        self.separator = max(SEPARATORS, key=self._usual_width)
        self._top, self.column = self._find_column(column)
        self.headings = next(islice(self._records(self.separator), self._top, None))[0]
        self.sample = [row for _number, row in islice(self.rows(), SAMPLE)]

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each row under the headings that is not empty, with its number."""
        for number, (cells, _raw) in enumerate(self._records(self.separator)):
            if number > self._top and any(cells):
                yield number, cells + [""] * (len(self.headings) - len(cells))

    def columns_headed(self, pattern: str) -> list[int]:
        others = [column for column in range(len(self.headings)) if column != self.column]
        return [each for each in others if re.fullmatch(pattern, plain(self.headings[each]))]

    @property
    def has_unreadable_letters(self) -> bool:
        return has_unreadable_letters(self._text)

    def with_marks(self, marks: Mapping[int, str]) -> bytes:
        """The file, with these marks in the rows with these numbers, and nothing else changed."""
        text = io.StringIO(newline="")
        for number, (_cells, raw) in enumerate(self._records(self.separator)):
            text.write(self._with_mark(raw, marks[number]) if number in marks else raw)
        return text.getvalue().encode(self._encoding, KEEP_BYTES)

    def _with_mark(self, raw: str, mark: str) -> str:
        row, separator = raw.rstrip("\r\n"), self.separator
        cells = re.findall(
            rf'((?: *"[^"]*(?:""[^"]*)*")?[^{separator}]*){separator}', row + separator
        )
        cells += [""] * (self.column + 1 - len(cells))
        is_quoted = cells[self.column].startswith('"') or separator in mark
        cells[self.column] = f'"{mark}"' if is_quoted else mark
        return separator.join(cells) + raw[len(row) :]

    def _records(self, separator: str) -> Iterator[tuple[list[str], str]]:
        """The cells of each row, and the text from which they were read."""
        lines: list[str] = []

        def read_lines() -> Iterator[str]:
            for line in re.finditer(r"[^\r\n]*(\r\n?|\n)|[^\r\n]+", self._text):
                lines.append(line[0])
                yield line[0]

        try:
            for cells in csv.reader(read_lines(), delimiter=separator, skipinitialspace=True):
                yield [cell.strip() for cell in cells], "".join(lines)
                lines.clear()
        except csv.Error as error:
            raise BadInput(f"cannot read {self.path}: {error}") from None

    def _usual_width(self, separator: str) -> int:
        """The commonest number of cells that a row has, and of several the least."""
        widths = Counter(len(row) for row, _ in islice(self._records(separator), SAMPLE) if row)
        return max(sorted(widths), key=widths.__getitem__, default=0)

    def _find_column(self, name: str) -> tuple[int, int]:
        """The row of the headings, and the column."""
        top = enumerate(cells for cells, _raw in islice(self._records(self.separator), SAMPLE))
        rows = [(number, row) for number, row in top if sum(map(bool, row)) > 1]
        for number, row in rows:
            for pattern in re.escape(plain(name)), f"{re.escape(plain(name))}({ADDED_BY_A_SITE})":
                found = [at for at, cell in enumerate(row) if re.fullmatch(pattern, plain(cell))]
                if len(found) > 1:
                    names = ", ".join(f'"{row[column]}"' for column in found)
                    raise BadInput(f"{quoted(name)} fits several columns of {self.path}: {names}")
                if found:
                    return number, found[0]
        names = ", ".join(f'"{cell}"' for _number, row in rows[:1] for cell in row[:40])
        raise BadInput(
            f"{self.path} has no column {quoted(name)}. Its columns are: {names or 'none'}"
        )


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def has_unreadable_letters(text: str) -> bool:
    return bool(re.search("[\udc80-\udcff]", text))


def _read(path: str) -> tuple[str, str]:
    """Its text and its encoding."""
    try:
        with open(path, "rb") as file:
            data = file.read(MOST_BYTES + 1)
        encoding = json.detect_encoding(data)
        text = data.decode(encoding, KEEP_BYTES)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError:
        text = "\0"
    if len(data) > MOST_BYTES:
        raise BadInput(f"{path} is over the limit of 20 MB")
    if "\0" in text:
        raise BadInput(f"{path} is not a text file: export the gradebook as CSV")
    return text, encoding
