import pytest
from oracle import RESULTS, Rules, put, rows
from support import analysed, squares_drawn_from

from tictactoe import new_board, variants
from tictactoe.coach.advice import study_move
from tictactoe.coach.words import Voice
from tictactoe.variants import level

MISERE = Rules(3, 3, 3, line_loses=True)
START = new_board("misere")
UNFINISHED = {
    cells: START.from_rows(rows(cells)) for cells in MISERE.positions() if MISERE.moves(cells)
}


def test_it_is_a_draw_and_only_the_centre_holds_it():
    results = [value.result for value in variants.values(START).values()]
    assert results == ["loss"] * 4 + ["draw"] + ["loss"] * 4
    assert level("perfect", START).title == "Unbeatable"


def test_the_search_the_top_level_and_the_hint_are_exact_in_every_position():
    for cells, position in UNFINISHED.items():
        for square, value in variants.values(position).items():
            result, plies = MISERE.move_value(cells, square)
            assert value == (RESULTS[result], plies if result else None)
        advice = study_move(position, analysed(position).best[0])
        for square in squares_drawn_from("perfect", position) | {advice.square}:
            assert MISERE.move_value(cells, square) == MISERE.value(cells)
        after, saying = put(cells, advice.square), []
        if MISERE.winner(after):
            saying = ["That makes a line. In this game, a line loses."]
        elif "." not in after:
            saying = ["That ends the game in a draw."]
        assert Voice(str).explain(advice) == saying


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_no_level_completes_a_line_while_it_has_a_choice(name):
    for cells, position in UNFINISHED.items():
        safe = {square for square in MISERE.moves(cells) if not MISERE.winner(put(cells, square))}
        assert not safe or squares_drawn_from(name, position) <= safe
