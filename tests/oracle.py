"""The game again, slow and obvious, on strings such as "XOX.O.X..". It shares no code with ours."""

from functools import cache


class Rules:
    def __init__(self, rows, columns, k, line_loses=False):
        self.line_worth = -1 if line_loses else 1
        self.empty = "." * rows * columns
        runs = (
            [(row + down * i, column + across * i) for i in range(k)]
            for row in range(rows)
            for column in range(columns)
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        )
        self.lines = [
            [r * columns + c for r, c in run]
            for run in runs
            if all(0 <= r < rows and 0 <= c < columns for r, c in run)
        ]
        self.winner, self.value = cache(self.winner), cache(self.value)

    def winner(self, cells):
        for line in self.lines:
            if cells[line[0]] != "." and all(cells[i] == cells[line[0]] for i in line):
                return cells[line[0]]
        return None

    def moves(self, cells):
        return [] if self.winner(cells) else [i + 1 for i, c in enumerate(cells) if c == "."]

    def wins(self, cells, side):
        return [s for s in self.moves(cells) if self.winner(put(cells, s, side))]

    def value(self, cells):
        """For the side to move: 1, 0 or -1, and the plies to the end of the best play."""
        if not self.moves(cells):
            return (-self.line_worth if self.winner(cells) else 0), 0
        values = (self.move_value(cells, square) for square in self.moves(cells))
        return max(values, key=lambda value: (value[0], -value[0] * value[1]))

    def move_value(self, cells, square):
        result, plies = self.value(put(cells, square))
        return -result, plies + 1

    def positions(self):
        found, latest = set(), {self.empty}
        while latest:
            found |= latest
            latest = {put(cells, square) for cells in latest for square in self.moves(cells)}
        return sorted(found)


def turn(cells):
    return "X" if cells.count("X") == cells.count("O") else "O"


def put(cells, square, side=None):
    assert cells[square - 1] == "."
    return cells[: square - 1] + (side or turn(cells)) + cells[square:]


def rows(cells, width=3):
    numbers = ["O.X".index(cell) - 1 for cell in cells]
    return [numbers[start : start + width] for start in range(0, len(cells), width)]


RESULTS = {1: "win", 0: "draw", -1: "loss"}
RULES = Rules(3, 3, 3)
POSITIONS = RULES.positions()
UNFINISHED = [cells for cells in POSITIONS if RULES.moves(cells)]
