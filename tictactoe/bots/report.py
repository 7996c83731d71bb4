"""A check's findings, in words and as data."""

from __future__ import annotations

from textwrap import indent

from ..coach import words
from ..coach.review import review
from ..notation.drawing import draw, one_line
from .referee import Finding

VARIES = "Its answers change from game to game, so no check can try them all."
REMEMBERED = "It is slow, so its answers were remembered, and only a sample was asked again."


def conclusion(name: str, findings: list[Finding]) -> str:
    verdicts = {finding.verdict for finding in findings}
    if "fault" in verdicts:
        return f"{name} has a fault."
    if "loses" in verdicts:
        return f"{name} can be beaten."
    if all(finding.proven for finding in findings):
        return f"{name} cannot be beaten."
    return f"{name} lost no game that was tried."


def by_side(findings: list[Finding]) -> list[tuple[str, Finding]]:
    """A fault that both sides share is told once."""
    x, o = findings
    return [("X and O", x)] if x.fault and x.fault == o.fault else [(x.side, x), (o.side, o)]


def headline(finding: Finding) -> str:
    if finding.fault:
        return f"fault: {finding.fault}"
    if finding.game:
        return f"loses ({' '.join(map(str, finding.game.moves))})"
    return "unbeaten (proved)" if finding.proven else "no loss found"


def in_brief(side: str, finding: Finding) -> str:
    return "\n".join([f"As {side}: {headline(finding)}", *_remarks(finding)])


def in_full(side: str, finding: Finding) -> str:
    game, lines = finding.game, [f"As {side}: {headline(finding)}"]
    if game and finding.fault:
        lines += ["The board was:", "", indent(draw(game.board), "    "), ""]
    elif game:
        notes = review(game)
        turn = max(
            i for i, note in enumerate(notes) if note.move.side == finding.side and note.better
        )
        lines += ["", *_side_by_side(draw(game.boards[turn]), draw(game.board)), ""]
        lines.append(
            f"It went wrong at move {turn + 1}, on the left: {' '.join(words.comment(notes[turn]))}"
        )
    return "\n".join(lines + _remarks(finding)).rstrip("\n")


def _remarks(finding: Finding) -> list[str]:
    if not finding.missed:
        return caveats(finding)
    example = one_line(
        max(finding.missed, key=lambda board: (len(board.legal_moves()), one_line(board)))
    )
    places = (
        f"{len(finding.missed)} positions, such as" if len(finding.missed) > 1 else "1 position:"
    )
    return [f"It lets a forced win slip in {places} {example}", *caveats(finding)]


def caveats(finding: Finding) -> list[str]:
    return [VARIES] * finding.varies + [REMEMBERED] * finding.remembered


def as_data(finding: Finding) -> dict[str, object]:
    game = finding.game
    data: dict[str, object] = {
        "verdict": finding.verdict,
        "proven": finding.proven,
        "game": list(game.moves) if game else None,
        "fault": game and finding.fault and f"{finding.fault}, on the board {one_line(game.board)}",
        "missed_wins": len(finding.missed),
    }
    return {**data, "note": " ".join(caveats(finding))} if caveats(finding) else data


def _side_by_side(left: str, right: str) -> list[str]:
    rows = zip(left.splitlines(), ("", "", "->", "", ""), right.splitlines())
    return [f"    {before}{arrow:^8}{after}" for before, arrow, after in rows]
