"""What the network sees of a position: a list of numbered facts, called features.

A feature says that in one grid, one place is of one kind. The kinds of an empty place tell how many
marks each side needs for a line through it. That teaches far more than the bare marks do.
"""

from __future__ import annotations

from functools import cache

from ...game import PLAIN
from ...search.symmetry import symmetries
from .grids import DRAWN, MINE, THEIRS, holder, needs, result, swapped

# A grid's role is 0 to 8 for a small board, or LARGE. The small board that the next move is sent to
# is seen a second time, with SENT added to its role.
LARGE, SENT, ROLES = 9, 10, 19
WHOLE, PLACES = 9, 10  # after the nine places comes one that stands for the whole grid
# Each side needs 1, 2 or 3 marks, or NEVER, which is 4. So an empty place has 16 kinds, 0 to 15.
HELD_KINDS = {MINE: 16, THEIRS: 17, DRAWN: 18}
KINDS = 19
FEATURES = ROLES * PLACES * KINDS


def features_of(grid: int, role: int) -> list[int]:
    return [role * PLACES * KINDS + kind for kind in _places_and_kinds(grid)]


def mirror_images(feature: int) -> list[int]:
    """The same fact, in each of the eight turns and mirrors of the board."""
    role_and_place, kind = divmod(feature, KINDS)
    role, place = divmod(role_and_place, PLACES)
    sent, board = divmod(role, SENT)
    images = []
    for moved in symmetries(PLAIN):
        to = [moved[square] - 1 for square in PLAIN.squares] + [WHOLE]
        images.append(((sent * SENT + to[board]) * PLACES + to[place]) * KINDS + kind)
    return images


@cache
def _places_and_kinds(grid: int) -> tuple[int, ...]:
    """Each place with its kind, as one number. In a finished grid, only the result matters."""
    if result(grid):
        return (WHOLE * KINDS + HELD_KINDS[result(grid)],)
    numbers = []
    for place, (i_need, they_need) in enumerate(zip(needs(grid), needs(swapped(grid)))):
        held_by = 0 if place == WHOLE else holder(grid, place)
        kind = HELD_KINDS[held_by] if held_by else 4 * (i_need - 1) + (they_need - 1)
        numbers.append(place * KINDS + kind)
    return tuple(numbers)
