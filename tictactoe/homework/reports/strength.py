"""A check's findings, in words and as data."""

from __future__ import annotations

import textwrap
from textwrap import fill, indent

from ...coach.review import review
from ...coach.words import Voice
from ...game import History
from ...notation.moves import with_sides
from ...squares import names_for
from ...variants import draw
from ...variants.drawing import one_line
from ..strength.finding import Finding
from ..submissions import Row
from . import gradebook

COLUMNS = ("verdict", "proven", "game", "fault", "missed_wins", "note")  # for each side
THROWS_DICE = "It draws random numbers, so no check can try all that it might do."
VARIES = "Its answers change from game to game, so no check can try them all."
CLOCK = "Its moves may depend on the clock or the date, so at another time it may lose."
CUT_SHORT = "The time limit was reached before every game had been tried."
PARTIAL = "It is too slow to be started afresh for every game here, so answers were remembered."


def conclusion(name: str, findings: list[Finding]) -> str:
    verdicts = {finding.verdict for finding in findings}
    if "fault" in verdicts:
        return f"{name} has a fault."
    if "loses" in verdicts:
        return f"{name} can be beaten."
    if verdicts == {"untested"}:
        return f"{name} could not be tested."
    if all(finding.proven for finding in findings):
        return f"{name} cannot be beaten."
    return f"{name} lost no game that was tried."


def by_side(findings: list[Finding]) -> list[tuple[str, Finding]]:
    """A fault or an obstacle that both sides share is told once."""
    x, o = findings
    is_shared = x.verdict in ("fault", "untested") and headline(x) == headline(o)
    return [("X and O", x)] if is_shared else [(x.side, x), (o.side, o)]


def result(finding: Finding) -> str:
    """The verdict, with the two kinds of unbeaten told apart."""
    if finding.verdict == "unbeaten":
        return "proved" if finding.proven else "no loss found"
    return finding.verdict


def headline(finding: Finding, brief: bool = False) -> str:
    if finding.fault:
        return f"fault: {finding.fault}"
    if finding.game:
        return f"loses ({' '.join(map(str, finding.game.moves))})"
    if finding.untested:
        return f"untested: {finding.untested.cause if brief else finding.untested}"
    return "unbeaten (proved)" if finding.proven else "no loss found"


def in_one_line(name: str, findings: list[Finding]) -> str:
    sides = [f"as {side} {headline(finding, brief=True)}" for side, finding in by_side(findings)]
    missed = sum(len(finding.missed) for finding in findings)
    if any(finding.answers for finding in findings):
        sides.append(f"missed wins: {missed}")
    return f"{name}: {'; '.join(sides)}"


def in_brief(side: str, finding: Finding) -> str:
    return "\n".join([f"As {side}: {headline(finding)}", *_remarks(finding)])


def in_full(name: str, findings: list[Finding]) -> str:
    paragraphs = [conclusion(name, findings)]
    for side, finding in by_side(findings):
        parts = [f"As {side}: {headline(finding)}"]
        if finding.game and finding.fault:
            parts += ["The board was:", "", indent(draw(finding.game.board), "    "), ""]
        elif finding.game:
            parts += _lost_game(finding, finding.game)
        parts += [fill(remark, 100) for remark in _remarks(finding)]
        paragraphs.append("\n".join(parts).rstrip("\n"))
    if any(finding.answers for finding in findings):
        paragraphs.append(f"Its slowest move took {slowest(findings):.2f} s of processor time.")
    return "\n\n".join(paragraphs)


def slowest(findings: list[Finding]) -> float:
    return max(finding.slowest for finding in findings)


def as_data(finding: Finding) -> dict[str, object]:
    game, fault = finding.game, None
    if game and finding.fault:
        fault = f"{finding.fault}, on the board {one_line(game.board)}"
    data: dict[str, object] = {
        "verdict": finding.verdict,
        "proven": finding.proven,
        "game": list(game.moves) if game else None,
        "fault": fault,
        "missed_wins": len(finding.missed),
    }
    notes = [str(finding.untested)] if finding.verdict == "untested" else []
    notes += _caveats(finding)
    return {**data, "note": " ".join(notes)} if notes else data


def as_table_row(row: Row[list[Finding]]) -> dict[str, object]:
    """New columns go at the end, so that a spreadsheet made for older ones still works."""
    cells: dict[str, object] = {"bot": row.program}
    for finding in row.found:
        # Moves are written with their sides, or a spreadsheet might take them for a date.
        game = " ".join(with_sides(finding.game.moves)) if finding.game else None
        data = as_data(finding) | {"game": game}
        cells |= {f"{finding.side.lower()}_{name}": data.get(name) for name in COLUMNS}
    about = gradebook.about(row.student)
    cells["student"] = about["student"]
    cells |= {f"{finding.side.lower()}_result": result(finding) for finding in row.found}
    return cells | {
        "slowest_move_seconds": f"{slowest(row.found):.2f}",
        "student_id": about["student_id"],
        "late": about["late"],
    }


def _lost_game(finding: Finding, game: History) -> list[str]:
    notes = review(game)
    own = [turn for turn, note in enumerate(notes) if note.move.side == finding.side]
    turn = max(turn for turn in own if notes[turn].is_mistake)
    before, after = draw(game.boards[turn]).splitlines(), draw(game.board).splitlines()
    arrows = ["", "", "->", "", ""]
    drawing = [f"    {left}{arrow:^8}{right}" for left, arrow, right in zip(before, arrows, after)]
    voice = Voice(names_for(game.start.shape).told)
    comment = " ".join([*voice.why(notes[turn]), *voice.instead(notes[turn])])
    told = textwrap.wrap(f"It went wrong at move {turn + 1}, on the left. {comment}", 96)
    return ["", *drawing, "", *told]


def _remarks(finding: Finding) -> list[str]:
    if not finding.missed:
        return _caveats(finding)
    example = max((len(board.legal_moves()), one_line(board)) for board in finding.missed)[1]
    if len(finding.missed) == 1:
        missed = f"It lets a forced win slip in 1 position: {example}"
    else:
        missed = f"It lets a forced win slip in {len(finding.missed)} positions, such as {example}"
    return [missed, *_caveats(finding)]


def _caveats(finding: Finding) -> list[str]:
    caveats = [each for each in (finding.understood, finding.caveat) if each]
    if finding.throws_dice:
        caveats.append(THROWS_DICE)
    elif finding.varies:
        caveats.append(VARIES)
    if finding.reads_the_clock:
        caveats.append(CLOCK)
    if finding.is_partial:
        caveats.append(PARTIAL)
    if finding.is_cut_short and finding.answers:
        caveats.append(CUT_SHORT)
    return caveats
