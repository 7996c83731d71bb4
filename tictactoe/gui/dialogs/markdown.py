"""The little Markdown that the page on playing uses, as paragraphs with a style each."""

from __future__ import annotations

from typing import NamedTuple

STYLES = {"#": "title", "##": "heading", "-": "item", "|": "row"}


class Paragraph(NamedTuple):
    style: str  # one of STYLES, "top row" or "text"
    texts: list[str]  # one, or in a table one for each column


def paragraphs(page: str) -> list[Paragraph]:
    found: list[Paragraph] = []
    is_open = False  # whether the last paragraph may go on in this line
    for line in page.replace("**", "").splitlines():
        marker, _, rest = line.partition(" ")
        if line.startswith("| ---"):
            found[-1] = found[-1]._replace(style="top row")
        elif marker in STYLES:
            found.append(Paragraph(STYLES[marker], rest.rstrip("| ").split(" | ")))
        elif line and is_open:
            found[-1].texts[0] += " " + line.strip()
        elif line:
            found.append(Paragraph("text", [line]))
        is_open = bool(line)
    return found
