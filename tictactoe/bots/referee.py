"""Tries every line of play against a bot on 3×3, shortest lines first."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from random import Random
from time import perf_counter

from .. import search
from ..deadline import Stop, never
from ..game import Board, History, O, Side, X, other
from ..search import minimax
from ..search.value import LOSS, WIN
from . import Fault
from .bot import BotProcess
from .pace import SLOW_MOVE, SLOW_TOTAL, Pace

SAMPLE = 60  # games played a second time, to see whether any answer changes
SPARRING_GAMES, SPARRING_SECONDS = 2000, 5.0  # against a bot whose answers do change


class Finding:
    """What is known of a bot as one side. Its `game` was really played, from the start."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.game: History | None = None  # up to the loss or the fault
        self.fault: str | None = None
        self.missed: set[Board] = set()  # where it let a forced win go
        self.varies = False  # the same game so far drew different answers
        self.remembered = False

    @property
    def verdict(self) -> str:
        return "fault" if self.fault else "loses" if self.game else "unbeaten"

    @property
    def proven(self) -> bool:
        return self.verdict == "unbeaten" and not self.varies


def check(
    bot: BotProcess,
    should_stop: Stop = never,
    progress: Callable[[str, int], None] = lambda *_: None,
) -> list[Finding]:
    """The findings as X and as O. `progress` is told the side and the lines tried so far."""
    pace = Pace()
    try:
        return [Referee(bot, side, pace, should_stop, progress).run() for side in (X, O)]
    finally:
        bot.close()


class Referee:
    """A line is a game so far, with the bot to move."""

    def __init__(
        self,
        bot: BotProcess,
        side: Side,
        pace: Pace,
        stop: Stop,
        progress: Callable[[str, int], None],
    ) -> None:
        self.bot, self.side, self.pace, self.stop, self.progress = bot, side, pace, stop, progress
        self.finding, self.opening = Finding(side), (X, O).index(side)
        self.answers: dict[tuple[int, ...], int] = {}  # given in real games
        self.memory: dict[Board, int] = {}  # given out of turn, to save time
        self.suspect: History | None = None  # where memory says that it loses or breaks
        self.dice = Random(0)

    def run(self) -> Finding:
        try:
            if not self.explore(may_remember=True):
                self.finding.remembered = False
                self.explore(may_remember=False)
            if self.finding.varies:
                self.spar()
        except Fault as fault:
            self.finding.fault = str(fault)
        return self.finding

    def explore(self, may_remember: bool) -> bool:
        """Returns False if memory misled us, because the bot depends on its earlier turns."""
        lines = deque([History.of(Board())] if self.side == X else _replies(History.of(Board())))
        reached: dict[tuple[int, ...], History] = {}
        ahead: Iterator[int] | None = None  # a fast bot plays the next line while we judge this
        while lines:
            self.progress(self.side, len(reached))
            line = lines.popleft()
            game: History | None
            if ahead or not self.pace.slow:
                answers = ahead or self.ask(line)
                ahead = self.ask(lines[0]) if lines and not self.pace.slow else None
                game = self.replay(line, answers)
            elif may_remember:
                game = self.recall(line)
                if not game or (self.is_losing(game) and not self.finding.game):
                    self.suspect = self.suspect or line
                    if not self.confirm(line, game):
                        return False
            elif self.finding.varies:
                break
            else:
                game = self.replay(line)
            if game and game.moves not in reached:
                reached[game.moves] = game
                self.note_missed_win(game)
                lines.extend(_replies(game))
        return self.sample(list(reached.values()))

    def sample(self, games: list[History]) -> bool:
        """Plays some of the longer games again, as far as time allows."""
        games = games[len(games) // 4 :]
        until = perf_counter() + (self.pace.longest if self.pace.slow else SLOW_TOTAL)
        for game in self.dice.sample(games, min(SAMPLE, len(games))):
            if self.finding.varies or perf_counter() > until:
                break
            if not self.confirm(game.until(len(game.moves) - 1), game):
                return False
        return True

    def confirm(self, line: History, expected: History | None) -> bool:
        """Whether a real game goes as expected, or else the bot turns out to choose at random."""
        if self.finding.varies or self.replay(line) == expected:
            return True
        return any(self.replay(line) and self.finding.varies for _ in range(3))

    def recall(self, line: History) -> History | None:
        """The line with the bot's answer, asked at most once a position. None after a fault."""
        self.finding.remembered = True
        try:
            square = self.answers.get(line.moves) or self.memory.get(line.board)
            self.memory[line.board] = square or self.bot.ask(line.board, False, self.stop)
        except Fault:
            return None
        return line.play(self.memory[line.board])

    def ask(self, line: History, first: int | None = None) -> Iterator[int]:
        """The bot's answers along a line, from its opening turn unless another is `first`."""
        turn = self.opening if first is None else first
        try:
            return self.bot.ask_along(
                line.boards[turn::2], line.moves[turn::2], turn < 2, self.stop
            )
        except Fault:  # it did not even start
            self.finding.game = line.until(turn)
            raise

    def replay(self, line: History, answers: Iterator[int] | None = None) -> History:
        """A real game along the line, up to the bot's next answer or the first that differs."""
        turn, answers = self.opening, answers or self.ask(line)
        while (square := self.take(answers, line, turn)) in line.moves[turn : turn + 1]:
            turn += 2
        game = line.until(turn).play(square)
        self.note_loss(game)
        return game

    def spar(self) -> None:
        """Real games against an opponent who guesses, but never lets a win go."""
        patience = 30 if self.suspect and not self.finding.game else 2
        slow = self.pace.slow and self.pace.longest > SLOW_MOVE
        until = perf_counter() + (patience * self.pace.longest if slow else SPARRING_SECONDS)
        for _ in range(SPARRING_GAMES):
            game = History.of(Board())
            while not game.board.outcome():
                if game.board.to_move == self.side:
                    turn = len(game.moves)
                    game = game.play(self.take(self.ask(game, turn), game, turn))
                    self.note_missed_win(game)
                    self.note_loss(game)
                else:
                    game = game.play(self.challenge(game))
            if perf_counter() > until:
                break

    def challenge(self, game: History) -> int:
        turn = len(game.moves)
        if minimax.value(game.board).result == WIN:
            return search.verdict(game.board).best[0]
        if self.suspect and self.suspect.until(turn) == game != self.suspect:
            return self.suspect.moves[turn]
        return self.dice.choice(game.board.legal_moves())

    def take(self, answers: Iterator[int], game: History, turn: int) -> int:
        """The bot's next answer in a real game, timed and compared with its earlier ones."""
        board, start = game.boards[turn], perf_counter()
        try:
            square = next(answers)
        except Fault:
            self.finding.game = game.until(turn)
            raise
        self.pace.note(board, perf_counter() - start)
        if self.answers.setdefault(game.moves[:turn], square) != square:
            self.finding.varies = True
        return square

    def is_losing(self, game: History) -> bool:
        """Whether the bot's last move leaves the other side a win in one."""
        return not game.board.completed_lines and bool(game.board.wins(other(self.side)))

    def note_loss(self, game: History) -> None:
        known = self.finding.game
        if (not known or len(game.moves) + 1 < len(known.moves)) and self.is_losing(game):
            self.finding.game = game.play(game.board.wins(other(self.side))[0])

    def note_missed_win(self, game: History) -> None:
        before = game.boards[-2]
        if minimax.value(before).result == WIN and minimax.value(game.board).result != LOSS:
            self.finding.missed.add(before)


def _replies(game: History) -> list[History]:
    """The lines that the bot's opponent can make of this game."""
    games = map(game.play, game.board.legal_moves())
    return [line for line in games if not line.board.outcome()]
