"""The lines of a drawn board, as people paste it or as a console game prints it."""

from __future__ import annotations

import re
from functools import lru_cache

from .text import tidy

BOX = str.maketrans("│┃║¦─━═┌┐└┘├┤┬┴┼╋╔╗╚╝╠╣╦╩╬╭╮╰╯┏┓┗┛┣┫┳┻", "||||---" + "+" * 31)
COLOUR_CODES = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")
PROSE = re.compile(r"(?!none|null|row ?\d|col ?\d|[xo]{3})\b[^\W\d_]{3}")  # three letters together


@lru_cache(maxsize=64)
def plain_lines(text: str) -> list[str]:
    """In lower case, without colours, and with plain bars and dashes for box-drawing ones."""
    return [text_line.lower().translate(BOX) for text_line in tidy(COLOUR_CODES.sub("", text))]


def is_rule(text_line: str) -> bool:
    """-+-+- and |---|---| are rules between rows, but -|-|- is a row of empty squares."""
    if not set(text_line) <= set("-+=_~*#|: \t"):
        return False
    return bool(re.search(r"--|==|~~|\+|\*\*|##|____", text_line.replace("_|_", "")))
