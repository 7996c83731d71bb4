"""Plays bots and levels against each other."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import dataclass
from random import Random

from ..deadline import MOVE_SECONDS, never
from ..game import Board, History, O, X, other
from ..homework.running.program import RunOptions
from ..homework.seat import ProgramSeat, require_bots_can_play
from ..play.seats import CannotMove, LevelSeat, Seat, Turn
from ..validation import BadInput
from ..variants import LEVEL_NAMES, level, level_name, starting_board
from ..variants.drawing import one_line


@dataclass
class Player:
    name: str
    seat: Seat
    wins: int = 0
    forfeits: int = 0
    first_fault: str = ""


def run(options: Namespace) -> int:
    if len(options.words) != 2:
        raise BadInput("match needs two players: bots' files, or levels such as easy")
    start = starting_board(options.rules, options.board, options.k)
    rng = Random(options.seed)
    a, b = (Player(name, _seat(name, start, options, rng)) for name in options.words)
    first_turn = Turn(History.of(start), rng, options.seconds or MOVE_SECONDS)
    with closing(a.seat), closing(b.seat):
        for number in range(options.games):
            if number % 2 == 0:
                _play_game(first_turn, x=a, o=b)
            else:
                _play_game(first_turn, x=b, o=a)
    draws = options.games - a.wins - b.wins
    if options.json:
        wins = {"a_wins": a.wins, "b_wins": b.wins, "draws": draws}
        forfeits = {"a_forfeits": a.forfeits, "b_forfeits": b.forfeits}
        print(json.dumps({"games": options.games, **wins, **forfeits}))
    else:
        score = f"{a.name} won {a.wins}, {b.name} won {b.wins}"
        print(f"Of {options.games} played: {score}, and {draws} drawn.")
    for player in a, b:
        if player.forfeits:
            text = (
                f"{player.name} forfeited {player.forfeits}. The first time, {player.first_fault}"
            )
            print(text, file=sys.stderr if options.json else sys.stdout)
    return 0


def _play_game(first_turn: Turn, x: Player, o: Player) -> None:
    players, history = {X: x, O: o}, first_turn.history
    while not history.board.outcome():
        side = history.board.to_move
        player = players[side]
        try:
            history = history.play(player.seat.move(first_turn._replace(history=history), never))
        except CannotMove as fault:
            player.forfeits += 1
            players[other(side)].wins += 1
            if not player.first_fault:
                player.first_fault = f"{fault}, on the board {one_line(history.board)}"
            return
    outcome = history.board.outcome()
    if outcome in players:
        players[outcome].wins += 1


def _seat(name: str, start: Board, options: Namespace, rng: Random) -> Seat:
    if os.path.isdir(name) and level_name(name) not in LEVEL_NAMES:
        raise BadInput(f"{name} is a folder: name a bot's file in it")
    if "." in name:
        require_bots_can_play(start)
        seed = None if options.seed is None else rng.getrandbits(32)
        seat = ProgramSeat(name, RunOptions(options.seconds, options.unconfined), seed)
        if seat.caveat:
            print(f"{name}: {seat.caveat}", file=sys.stderr)
        return seat
    level(level_name(name), start)
    return LevelSeat(level_name(name))
