"""Tells from a program's source whether its moves may depend on the clock or the date."""

from __future__ import annotations

import re

from . import sources

CLOCK = (
    r"time(?=\s*\()|(?<=time\.)time|time_ns|clock\w*(?=\s*\()|perf_counter\w*|process_time\w*"
    r"|monotonic\w*|default_timer|localtime|gmtime|ctime|asctime|strftime|gettimeofday|(?<=[.:])now"
    r"|utcnow|today|currentTimeMillis|nanoTime|Date|(Gregorian)?Calendar"
)
# A formatted string of Python's may have code in it, so it stays.
NOT_PYTHON = r"""#.*|\"{3}(?s:.*?)\"{3}|(f?)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
HARMLESS = (
    r"[\w.:]*\b(print\w*|fprintf|puts|cout|cerr|log\w*|debug|info|write|srand|seed|sleep)\b"
    r"(?!\s*[-+]?=)|import |from |#|[\w<> ]*\b(?<!return )(time_t|clock_t|long|double|float) \w+$"
)
STORES = r"(?!return\b)[\w.:<> ]*?(\w+)\s*(?:[-+]?=(?!=)|\.(?:append|add)\()"


def may_play_by_the_clock(path: str) -> bool:
    """It does not if it only times itself: each reading is stored, or printed, and nothing else."""
    statements = [each for file in sources.files_used_by(path) for each in _statements(file)]
    holders = [CLOCK]  # and each name that holds a reading
    for holder in holders:  # which grows as more are found
        for statement in statements:
            if not re.search(rf"\b(?:{holder})\b", statement):
                continue
            stored = re.match(STORES, statement)
            if stored and stored[1] not in holders:
                holders.append(stored[1])
            if not stored and not re.match(HARMLESS, statement):
                return True
    return False


def _statements(path: str) -> list[str]:
    """An import under another name is given as the assignment that it is."""
    text = sources.read_source(path)
    if sources.language(path) != sources.PYTHON:
        return [each.strip() for each in re.split(r"[;{}\n]", sources.without_comments(text))]
    code = re.sub(NOT_PYTHON, lambda found: found[0] if found[1] else '""', text)
    imports = "\n".join(re.findall(r"(?m)^\s*from .*", code))
    aliases = [f"{new} = {old}()" for old, new in re.findall(r"(\w+) as (\w+)", imports)]
    return [*aliases, *(each.strip() for each in re.split(r"[;\n]", code))]
