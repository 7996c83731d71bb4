"""A position of Ultimate in the form that a search needs, and an estimate of each move from it.

A side's worth is its chance of each line of small boards, summed. Its stake in a small board is how
fast that worth grows with its chance there.
"""

from __future__ import annotations

from ...game import PLAIN, lines, other
from ...search.estimate import WON
from .chances import FULL, HAS_LINE, SmallBoard, small_board
from .rules import UltimateBoard, board_and_place, square_at

# These come from self-play.
FREE_MOVE = 0.19  # the cost of giving one, on top of its best use
TEMPO = -0.025  # what it is worth to have the move, apart from the board that it is made in

LINES = [[square - 1 for square in line] for line in lines(PLAIN)]
# For each small board, the other two on each line through it.
PARTNERS = [[tuple(set(line) - {small}) for line in LINES if small in line] for small in range(9)]
POWERS_OF_3 = [3**power for power in range(81)]
ANYWHERE = 9  # where the first move is sent
OPEN = [[small for small in range(9) if not closed >> small & 1] for closed in range(FULL + 1)]

Option = tuple[float, int, int, bool]  # a move's estimate, small board and place, and if it closes
Side = tuple[list[SmallBoard], list[float], int]  # its view of each board, its stakes, those it won


class Position:
    """ "Mine" and "my" are the side to move's. `lead` is my worth less theirs."""

    __slots__ = ("me", "them", "lead", "closed", "sent_to", "key")

    def __init__(
        self, me: Side, them: Side, lead: float, closed: int, sent_to: int, key: int
    ) -> None:
        self.me, self.them, self.lead = me, them, lead
        self.closed, self.sent_to = closed, sent_to
        self.key = key  # a base-3 digit for each square: 1 mine, -1 theirs

    @classmethod
    def of(cls, board: UltimateBoard) -> Position:
        sides, worths = [], []
        for side in board.to_move, other(board.to_move):
            own, others = board.marks(side), board.marks(other(side))
            view = [small_board(_held(own, small), _held(others, small)) for small in range(9)]
            chance = [each.chance for each in view]
            stakes = [sum(chance[a] * chance[b] for a, b in pairs) for pairs in PARTNERS]
            won = sum(1 << small for small in range(9) if board.results[small] == side)
            sides.append((view, stakes, won))
            worths.append(sum(chance[a] * chance[b] * chance[c] for a, b, c in LINES))
        closed = sum(1 << small for small in range(9) if board.results[small])
        sent_to = board.sent_to - 1 if board.sent_to else ANYWHERE
        key = _digits(board.marks(board.to_move)) - _digits(board.marks(other(board.to_move)))
        return cls(sides[0], sides[1], worths[0] - worths[1], closed, sent_to, key)

    def play(self, small: int, place: int, closes: bool) -> Position:
        (mine, my_stakes, won), (theirs, their_stakes, lost) = self.me, self.them
        before, closed = mine[small], self.closed
        for_me = small_board(before.mine | 1 << place, before.theirs)
        for_them = small_board(for_me.theirs, for_me.mine)
        gain, harm = for_me.chance - before.chance, theirs[small].chance - for_them.chance
        lead = self.lead + gain * my_stakes[small] + harm * their_stakes[small]
        mine, my_stakes = mine.copy(), my_stakes.copy()
        theirs, their_stakes = theirs.copy(), their_stakes.copy()
        mine[small], theirs[small] = for_me, for_them
        for a, b in PARTNERS[small]:
            my_stakes[a] += gain * mine[b].chance
            my_stakes[b] += gain * mine[a].chance
            their_stakes[a] -= harm * theirs[b].chance
            their_stakes[b] -= harm * theirs[a].chance
        if closes:
            closed |= 1 << small
            won |= HAS_LINE[for_me.mine] << small
        me, them = (mine, my_stakes, won), (theirs, their_stakes, lost)
        key = self.key + POWERS_OF_3[9 * small + place]
        return Position(them, me, -lead, closed, place, -key)

    def options(self) -> list[Option]:
        """The legal moves, each with an estimate of the position after it and their next move."""
        (mine, my_stakes, won), (theirs, their_stakes, _lost) = self.me, self.them
        lead, closed, sent_to = self.lead - TEMPO, self.closed, self.sent_to
        options, free_move = [], 0.0
        for small in OPEN[closed] if sent_to == ANYWHERE or closed >> sent_to & 1 else [sent_to]:
            my_stake, their_stake = my_stakes[small], their_stakes[small]
            for place, gain, harm, closes in mine[small].moves:
                score = lead + gain * my_stake + harm * their_stake
                if closed >> place & 1 or (closes and place == small):
                    free_move = free_move or self._cost_of_a_free_move()
                    score -= free_move
                else:
                    there = theirs[place]
                    score -= there.gain * their_stakes[place] + there.harm * my_stakes[place]
                if closes:
                    if HAS_LINE[won | 1 << small] and HAS_LINE[mine[small].mine | 1 << place]:
                        score = WON
                    elif closed | 1 << small == FULL:
                        score = 0
                options.append((score, small, place, closes))
        return options

    def _cost_of_a_free_move(self) -> float:
        my_stakes, (theirs, their_stakes, _lost) = self.me[1], self.them
        worst = 0.0
        for small in OPEN[self.closed]:
            cost = theirs[small].gain * their_stakes[small] + theirs[small].harm * my_stakes[small]
            if cost > worst:
                worst = cost
        return FREE_MOVE + worst


def square_of(option: Option) -> int:
    return square_at(option[1] + 1, option[2] + 1)


def _digits(squares: frozenset[int]) -> int:
    places = map(board_and_place, squares)
    return sum(POWERS_OF_3[9 * (small - 1) + place - 1] for small, place in places)


def _held(squares: frozenset[int], small: int) -> int:
    return sum(1 << place for place in range(9) if square_at(small + 1, place + 1) in squares)
