"""Plays bots and levels against each other."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import dataclass
from random import Random

from ..bots import Fault, require_standard_rules
from ..bots.opponent import BotProcess
from ..deadline import MOVE_SECONDS, never
from ..game import Board, History, O, X, other
from ..levels import LEVELS, level_name, require_level
from ..notation.drawing import one_line
from ..opponents import LevelOpponent, Opponent
from ..variants import starting_board


@dataclass
class Player:
    name: str
    opponent: Opponent
    wins: int = 0
    forfeits: int = 0
    first_fault: str = ""


def run(options: Namespace) -> int:
    if len(options.words) != 2:
        raise ValueError("match needs two players: bots' files, or levels such as easy")
    start = starting_board(options.rules, options.board, options.k)
    rng = Random(options.seed)
    a, b = (Player(name, _opponent(name, start, options, rng)) for name in options.words)
    with closing(a.opponent), closing(b.opponent):
        for number in range(options.games):
            if number % 2 == 0:
                _play_game(start, x=a, o=b)
            else:
                _play_game(start, x=b, o=a)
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


def _play_game(start: Board, x: Player, o: Player) -> None:
    players, history = {X: x, O: o}, History.of(start)
    while not history.board.outcome():
        side = history.board.to_move
        player = players[side]
        try:
            history = history.play(player.opponent.move(history, never))
        except Fault as fault:
            player.forfeits += 1
            players[other(side)].wins += 1
            if not player.first_fault:
                player.first_fault = f"{fault}, on the board {one_line(history.board)}"
            return
    outcome = history.board.outcome()
    if outcome in players:
        players[outcome].wins += 1


def _opponent(name: str, start: Board, options: Namespace, rng: Random) -> Opponent:
    if os.path.isdir(name) and level_name(name) not in LEVELS:
        raise ValueError(f"{name} is a folder: name a bot's file in it")
    if "." in name:
        require_standard_rules(start)
        seed = None if options.seed is None else rng.getrandbits(32)
        return BotProcess(name, options.seconds, seed)
    require_level(level_name(name), start)
    return LevelOpponent(level_name(name), options.seconds or MOVE_SECONDS, rng)
