"""Turning or flipping the board changes nothing, so a search need only look at one way up."""

from __future__ import annotations

from functools import cache

from ..game import Board, Position, Shape, X

_representatives: dict[tuple[Shape, frozenset[int], frozenset[int]], Board] = {}


@cache
def symmetries(shape: Shape) -> list[dict[int, int]]:
    """For each rotation and reflection of the board, where it takes each square."""
    images = {square: _images_of_square(shape, square) for square in shape.squares}
    return [dict(zip(shape.squares, squares)) for squares in zip(*images.values())]


def representative(position: Position) -> Position:
    """The first that was seen of a position and its mirror images."""
    if (
        type(position) is not Board or position.first != X
    ):  # other rules may care which way up the board is
        return position
    shape = position.shape
    first_seen = _representatives.get((shape, position.x, position.o))
    if first_seen:
        return first_seen
    for x, o in zip(_images(shape, position.x), _images(shape, position.o)):
        _representatives[shape, x, o] = position
    return position


@cache
def _images(shape: Shape, squares: frozenset[int]) -> list[frozenset[int]]:
    return [frozenset([moved[square] for square in squares]) for moved in symmetries(shape)]


def _images_of_square(shape: Shape, square: int) -> list[int]:
    row, column = shape.place(square)
    far_row, far_column = shape.rows - 1 - row, shape.columns - 1 - column
    places = [(row, column), (row, far_column), (far_row, column), (far_row, far_column)]
    if shape.rows == shape.columns:
        places += [(across, down) for down, across in places]
    return [shape.square(*place) for place in places]
