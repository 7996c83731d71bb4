"""The little Markdown that the manual uses, as plain paragraphs with a style each."""

from __future__ import annotations

import re
from typing import NamedTuple


class Paragraph(NamedTuple):
    style: str  # "title", "heading", "code", "row", "item" or "text"
    text: str


def paragraphs(page: str) -> list[Paragraph]:
    found: list[Paragraph] = []
    in_code = False
    is_open = False  # whether the last paragraph may go on in this line
    for line in page.splitlines():
        if line.startswith("```"):
            in_code = not in_code
        elif in_code:
            found.append(Paragraph("code", line))
        elif line.startswith("| ---"):
            found.pop()  # the table's headings
        elif line:
            paragraph = _paragraph(_without_markup(line))
            if is_open and paragraph.style == "text":
                earlier = found.pop()
                paragraph = Paragraph(earlier.style, f"{earlier.text} {paragraph.text}")
            found.append(paragraph)
        is_open = bool(line and found) and found[-1].style in ("text", "item")
    return found


def _without_markup(line: str) -> str:
    line = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", line)  # a link becomes its text
    return line.replace("`", "").replace("**", "")


def _paragraph(line: str) -> Paragraph:
    marker, _, rest = line.partition(" ")
    if marker == "#":
        return Paragraph("title", rest)
    if marker == "##":
        return Paragraph("heading", rest)
    if marker == "|":
        return Paragraph("row", rest.rstrip("| ").replace(" | ", "\t"))
    if marker == "-":
        return Paragraph("item", f"• {rest}")
    return Paragraph("text", line.strip())
