"""What the window calls each game, and how it sums it up."""

from __future__ import annotations

from ..game import PLAIN, STANDARD, Board, Shape
from ..language import gettext as _
from ..language import ngettext
from ..variants import RULES


def game_title(rules: str, shape: Shape) -> str:
    if rules != STANDARD or shape == PLAIN:
        return _(RULES[rules].title)
    rows, columns, k = shape
    return _("{rows}×{columns}, {k} in a row").format(rows=rows, columns=columns, k=k)


def game_summary(start: Board) -> str:
    if start.rules != STANDARD or start.shape == PLAIN:
        return _(RULES[start.rules].summary)
    k = start.shape.k
    return ngettext("{k} in a row wins.", "{k} in a row wins.", k).format(k=k)
