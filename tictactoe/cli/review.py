"""Goes through a game and marks the mistakes."""

from __future__ import annotations

import json
from argparse import Namespace
from textwrap import indent

from ..coach.review import Note, review
from ..coach.words import Voice
from ..deadline import ANALYSIS_SECONDS
from ..notation.games import read_game
from ..squares import names_for
from ..validation import BadInput
from ..variants import draw
from .output import STATUS, standing
from .source import load


def run(options: Namespace) -> int:
    if not options.words:
        raise BadInput('review needs a saved game, or moves such as "5 1 2 8"')
    history = load(options.words, options, "game", read_game).history
    notes = review(history, options.seconds or ANALYSIS_SECONDS)
    if options.json:
        moves = [_as_data(note) for note in notes]
        print(json.dumps({"status": STATUS[history.board.outcome()], "moves": moves}))
        return 0
    voice = Voice(names_for(history.start.shape).told)
    for number, note in enumerate(notes, 1):
        print(f"{number:>2}. {voice.comment(note)}")
        if note.is_mistake:
            print("", indent(draw(history.boards[number]), " " * 7), "", sep="\n")
    print("", draw(history.board), "", standing(history.board), sep="\n")
    return 0


def _as_data(note: Note) -> dict[str, object]:
    return {
        "square": note.move.square,
        "side": note.move.side,
        "mistake": note.is_mistake,
        "better": note.better,
        "x_chance": round(note.x_chance, 3),
    }
