import re
from random import Random

from oracle import RESULTS, RULES, UNFINISHED, put, turn
from support import board, stop_after

from tictactoe.coach import words
from tictactoe.coach.advice import hint
from tictactoe.coach.review import review
from tictactoe.game import Board, History, Shape


def forks(cells, side):
    old = set(RULES.wins(cells, side))
    moves = RULES.moves(cells)
    return [s for s in moves if len(set(RULES.wins(put(cells, s, side), side)) - old) > 1]


def squares_after(phrase, text):
    listed = re.search(phrase + r"((?:\d(?:, (?=\d)| or | and )?)+)", text)[1]
    return list(map(int, re.findall(r"\d", listed)))


def claims(cells, square, text):
    """Each phrase that a hint may use, with a test of whether it is true."""
    me, rival = turn(cells), turn(put(cells, square))
    after, result = put(cells, square), RULES.move_value(cells, square)[0]
    threats, safe = RULES.wins(after, me), not RULES.wins(after, rival)
    return {
        "wins the game": lambda: RULES.winner(after) == me,
        "blocks": lambda: square in RULES.wins(cells, rival),
        "makes a fork": lambda: safe and squares_after("at ", text) == threats != threats[:1],
        "forces a reply": lambda: safe and squares_after("at ", text) == threats == threats[:1],
        "stops a fork": lambda: (
            squares_after("at ", text) == forks(cells, rival) and not forks(after, rival)
        ),
        "holds the draw": lambda: result == 0,
        "forced win": lambda: result == 1,
        "can force a win": lambda: result == -1,
        "cannot stop": lambda: result == -1,
    }


def test_every_hint_is_a_best_move_with_a_true_reason():
    used = set()
    for cells in UNFINISHED:
        advice = hint(board(cells))
        square, result, text = advice.square, advice.result, words.explain(advice)
        assert RULES.move_value(cells, square) == RULES.value(cells)
        assert result == RESULTS[RULES.value(cells)[0]]
        made = {
            phrase: test for phrase, test in claims(cells, square, text).items() if phrase in text
        }
        assert made and all(test() for test in made.values()), (cells, text)
        used |= set(made)
    assert used >= {"wins the game", "blocks", "makes a fork", "stops a fork", "forces a reply"}


def test_a_review_marks_exactly_the_moves_that_worsen_the_outcome():
    rng = Random(4)
    for _ in range(300):
        cells, moves, expected = RULES.empty, [], []
        while (legal := RULES.moves(cells)) and rng.random() < 0.95:
            moves.append(rng.choice(legal))
            best = [s for s in legal if RULES.move_value(cells, s)[0] == RULES.value(cells)[0]]
            expected.append([] if moves[-1] in best else best)
            cells = put(cells, moves[-1])
        assert [note.better for note in review(History.of(Board(), moves))] == expected


def test_a_mistake_says_what_it_allowed_and_what_was_better():
    notes = review(History.of(Board(), [5, 1, 2, 8, 3, 7, 4, 9]))
    assert words.comment(notes[4]) == ["3 lets O fork at 7.", "4, 6, 7 or 9 keeps the draw."]


def test_on_a_large_board_only_a_proved_mistake_is_marked():
    game = History.of(Board(Shape(9, 9, 5)), [39, 1, 40, 9, 41, 73, 42, 81, 19])
    notes = review(game, 1000, stop_after(0))
    assert not any(note.better for note in notes)
    assert "unknown" in words.comment(notes[0])[0]


def test_on_a_large_board_a_missed_win_is_a_mistake():
    game = History.of(Board(Shape(9, 9, 5)), [39, 1, 40, 2, 41, 3, 42, 4, 81, 5])
    note = review(game, 1000, stop_after(3000))[8]
    assert words.comment(note)[0] == "81 lets O win at 5." and note.better == [5, 38, 43]


def test_on_a_large_board_the_move_after_which_a_loss_is_proved_is_pointed_out():
    """With 81, X ignores O's open three."""
    game = History.of(Board(Shape(9, 9, 5)), [1, 39, 9, 40, 73, 41, 81, 42, 38, 43])
    notes = review(game, 1000, stop_after(300))
    assert [note.move.square for note in notes if note.lost_here or note.better] == [81]


def test_a_hint_on_a_large_board_admits_to_being_an_estimate():
    advice = hint(Board(Shape(9, 9, 5)), stop_after(20))
    assert words.explain(advice) == "41 looks best, by an estimate."
