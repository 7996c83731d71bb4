"""Who wins a position, and what each move leads to."""

from __future__ import annotations

import json
from argparse import Namespace
from dataclasses import replace
from typing import NamedTuple

from .. import variants
from ..coach import words
from ..coach.advice import Advice, study_move
from ..coach.words import Voice
from ..deadline import ANALYSIS_SECONDS, within
from ..game import Board, other
from ..notation.games import read_game
from ..notation.positions import read_position
from ..search import CHANCES, DRAW, LOSS, UNKNOWN, WIN, Value, Verdict
from ..squares import names_for
from ..validation import BadInput
from ..variants import draw, starting_board
from .output import STATUS, standing
from .source import load

MOST_LISTED = 16  # squares in one row of the table
CHANCES_SHARE = 0.1  # of the time, which is kept for estimating the moves that are not proved


class Study(NamedTuple):
    best: Advice
    chance: float  # of the side to move
    values: dict[int, Value] = {}
    chances: dict[int, float] = {}


def run(options: Namespace) -> int:
    board = _position(options)
    seconds = options.seconds or ANALYSIS_SECONDS
    study = None if board.outcome() else _study(board, seconds, options.brief)
    if options.json:
        print(json.dumps(_as_data(board, study)))
    else:
        print(draw(board), end="\n\n")
        print(_in_words(study) if study else standing(board))
    return 0


def _position(options: Namespace) -> Board:
    if options.words and options.moves is not None:
        raise BadInput("give a position or --moves, not both")
    if options.words:
        try:
            return load(options.words, options, "position", read_position)
        except BadInput as error:
            raise BadInput(f"{error}{_advice_on_moves(options)}") from None
    if options.moves and options.moves.strip():
        return load([options.moves], options, "game", read_game).history.board
    start = starting_board(options.rules, options.board, options.k)
    return replace(start, first=options.first.upper())


def _advice_on_moves(options: Namespace) -> str:
    """Words that are no position may well be the moves of a game."""
    try:
        load(options.words, options, "game", read_game)  # standard input is empty by now
    except BadInput:
        return ""
    return f'. For the position after those moves, say --moves "{" ".join(options.words)}"'


def _study(board: Board, seconds: float, is_brief: bool) -> Study:
    should_stop = within(seconds * (1 - CHANCES_SHARE))
    verdict = variants.verdict(board, within(seconds if is_brief else seconds / 2))
    best = study_move(board, verdict.best[0], verdict.result)
    if is_brief:
        return Study(best, verdict.chance)
    values = variants.values(board, should_stop)
    # On a large board either search may have proved what the other had no time for.
    results = {value.result for value in values.values()}
    if best.result == UNKNOWN and (WIN in results or values[best.square].result != UNKNOWN):
        candidates = [best.square, *values]
        top = max(candidates, key=lambda square: values[square].order())
        is_settled = values[top].result == WIN or UNKNOWN not in results
        best = study_move(board, top, values[top].result if is_settled else UNKNOWN)
    elif values[best.square].result == UNKNOWN:
        values[best.square] = Value(best.result)
    chances = _chances(board, verdict, values, seconds * CHANCES_SHARE)
    return Study(best, max(chances.values()), dict(sorted(values.items())), chances)


def _chances(
    board: Board, verdict: Verdict, values: dict[int, Value], seconds: float
) -> dict[int, float]:
    estimator, estimates = variants.variant_of(board).estimator, dict.fromkeys(values, 0.5)
    if estimator and Value(UNKNOWN) in values.values():
        estimates = estimator.chances(board, within(seconds), most=len(values))
    # The verdict's move was searched further, so unless it is proved to lose, no other is above it.
    if verdict.result != UNKNOWN or values[verdict.best[0]].result != LOSS:
        estimates = {square: min(chance, verdict.chance) for square, chance in estimates.items()}
        estimates |= dict.fromkeys(verdict.best, verdict.chance)
    return {square: CHANCES.get(values[square].result, estimates[square]) for square in values}


def _as_data(board: Board, study: Study | None) -> dict[str, object]:
    best, chance, values, chances = study or (None, None, {}, {})
    return {
        "status": STATUS[board.outcome()],
        "to_move": best.side if best else None,
        "value": best.result if best else None,
        "best": best.square if best else None,
        "chance": chance and round(chance, 3),
        "moves": [
            {
                "square": square,
                "value": value.result,
                "plies": value.plies,
                "chance": round(chances[square], 3),
            }
            for square, value in values.items()
        ],
    }


def _in_words(study: Study) -> str:
    best, chance, values, _ = study
    verdict = {
        WIN: f"{best.side} can win for sure.",
        DRAW: "With best play it is a draw.",
        LOSS: f"{other(best.side)} can win for sure.",
        UNKNOWN: "The outcome is unknown.",
    }[best.result]
    if best.result == UNKNOWN and variants.variant_of(best.board).estimator:
        verdict += f" {best.side}'s chance is estimated at {chance:.0%}."
    voice = Voice(names_for(best.board.shape).typed)
    advice = " ".join([f"Best: {voice.name(best.square)}.", *voice.advise(best, values)])
    text = f"{best.side} to move. {verdict}\n{advice}"
    return f"{text}\n\n{_table(values, voice)}" if values else text


def _table(values: dict[int, Value], voice: Voice) -> str:
    groups: dict[str, list[str]] = {}
    for square in sorted(values, key=lambda square: values[square].order(), reverse=True):
        groups.setdefault(words.value_label(values[square]), []).append(voice.name(square))
    rows = []
    for label, squares in groups.items():
        shown = ", ".join(squares) if len(squares) <= MOST_LISTED else f"{len(squares)} squares"
        rows.append(f"  {label:<11}{shown}")
    return "\n".join(rows)
