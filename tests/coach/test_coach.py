import re
from random import Random

import pytest
from oracle import RESULTS, RULES, UNFINISHED, put, turn
from support import board, stop_after

from tictactoe import new_board
from tictactoe.coach.advice import study_move
from tictactoe.coach.analysis import AnalysisCache
from tictactoe.coach.review import note_on, review, turn_to_open_at
from tictactoe.coach.words import Voice, blame
from tictactoe.deadline import never
from tictactoe.game import Board, History, Shape
from tictactoe.search import Verdict
from tictactoe.squares import names_for


def said(note):
    voice = Voice(names_for(note.move.board.shape).typed)
    return " ".join(voice.why(note) + voice.instead(note))


def explained(move):
    return " ".join(Voice(names_for(move.board.shape).typed).advise(move, {}))


def notes_on(*moves):
    return review(History.of(Board(), moves))


def forks(cells, side):
    old = set(RULES.wins(cells, side))
    moves = RULES.moves(cells)
    return [s for s in moves if len(set(RULES.wins(put(cells, s, side), side)) - old) > 1]


def is_true(sentence, cells, square):
    """By the tests' own solver. It raises for a sentence that it does not know."""
    after, named = put(cells, square), list(map(int, re.findall(r"\d", sentence)))
    me, rival = turn(cells), turn(after)
    threats, is_safe = RULES.wins(after, me), not RULES.wins(after, rival)
    safe = [each for each in RULES.moves(cells) if RULES.move_value(cells, each)[0] >= 0]
    result, plies = RULES.move_value(cells, square)
    return {
        "That wins the game.": lambda: RULES.winner(after) == me,
        "That ends the game in a draw.": lambda: "." not in after and not RULES.winner(after),
        "That blocks the line from N to N.": lambda: any(
            [line[0] + 1, line[-1] + 1] == named
            and square - 1 in line
            and [cells[i] for i in line].count(rival) == 2
            for line in RULES.lines
        ),
        "That threatens to win with N.": lambda: is_safe and threats == named,
        "That makes two threats at once: to win with N.": lambda: is_safe and threats == named,
        "That prevents the two threats that N would have made.": lambda: (
            forks(cells, rival)[:2] == named and not forks(after, rival)
        ),
        "Any move but N loses.": lambda: safe == named,
        "If nobody makes a mistake, it will be a draw.": lambda: result == 0,
        "After the block, N makes two threats at once.": lambda: (
            named[0] in forks(put(after, *threats), me)
        ),
        "It wins within N moves.": lambda: (result, (plies + 1) // 2) == (1, *named),
        "Even so, it loses within N move.": lambda: (result, plies) == (-1, 2),
        "Even so, it loses within N moves.": lambda: (result, plies // 2) == (-1, *named),
    }[re.sub(r"\d((,| or) \d)*", "N", sentence)]()


def test_every_hint_is_a_best_move_and_all_that_it_says_is_true():
    cache, used = AnalysisCache(), set()
    for cells in UNFINISHED:
        analysis = cache.look_in_full(board(cells), 1, never)
        move = study_move(board(cells), analysis.best[0], analysis.result)
        assert RULES.move_value(cells, move.square) == RULES.value(cells)
        assert move.result == RESULTS[RULES.value(cells)[0]]
        for sentence in Voice(str).advise(move, analysis.values):
            assert is_true(sentence, cells, move.square), (cells, sentence)
            used.add(sentence[:16])
    assert len(used) >= 9


def test_all_that_is_said_of_any_move_is_true():
    for cells in UNFINISHED[::2]:
        for square in RULES.moves(cells):
            sentences = Voice(str).explain(study_move(board(cells), square))
            assert all(is_true(each, cells, square) for each in sentences), (cells, square)


def test_each_of_the_916_moves_that_lose_slowly_is_explained_by_the_two_threats_that_follow():
    cache, count = AnalysisCache(), 0
    for cells in UNFINISHED:
        for square in RULES.moves(cells):
            result, plies = RULES.move_value(cells, square)
            if RULES.value(cells)[0] < 0 or result >= 0 or plies == 2:
                continue
            count, end = count + 1, put(cells, square)
            reply = cache.look(board(end), 1, never)
            text, winner = said(note_on(board(cells), square, reply, cache, 1, never)), turn(end)
            reason = rf"After {square}, {winner} can (play (\d)\. That makes two threats at once"
            reason += r"|force two threats at once\. It could go: ([\d, ]+))"
            found = re.search(reason, text)
            for move in map(int, (found[2] or found[3]).split(", ")):
                is_the_winners = turn(end) == winner
                assert RULES.move_value(end, move)[0] == (1 if is_the_winners else -1)
                assert is_the_winners or RULES.wins(end, winner) in ([], [move])
                end = put(end, move)
            assert len(RULES.wins(end, winner)) > 1 and not RULES.wins(end, turn(end))
            for better in map(int, re.findall(r"\d", re.search(r"[^.]*would have", text)[0])):
                assert RULES.move_value(cells, better)[0] == RULES.value(cells)[0]
    assert count == 916


@pytest.mark.parametrize(
    "moves, sides, turn",
    [
        ((1, 2, 3, 5, 8, 4, 9, 6), "X", 6),  # X lets a win go with 3, and loses with 9
        ((1, 2, 3, 5, 8, 4, 9, 6), "XO", 6),
        ((1, 2, 3, 5, 8, 4, 9, 6), "O", 1),  # the winner's last mistake
        ((1, 2, 5, 3, 9), "O", 1),  # and not the missed block that came later
        ((1, 2, 5, 3, 9), "X", None),
        ((5, 1, 3, 7, 4, 6, 2, 8, 9), "XO", None),
    ],
)
def test_the_review_opens_at_the_losing_move_or_the_last_mistake(moves, sides, turn):
    assert turn_to_open_at(notes_on(*moves), sides) == turn


def test_a_missed_block_is_pointed_out_in_a_game_that_was_already_lost():
    note = notes_on(1, 2, 5, 3, 9)[3]
    assert (note.is_mistake, note.stands_out, blame(note)) == (False, True, "missed block")
    assert said(note).endswith("9 would have blocked it. Even that would have lost.")


@pytest.mark.parametrize(
    "results, lost_at",
    [("??W???WW", [1]), ("??W?D?WW", [1, 5])],
    ids=["a proof is missing", "the game turned"],
)
def test_lost_here_is_said_once_unless_the_game_turned_again(monkeypatch, results, lost_at):
    """`results` is what the search proves for X, in each position."""
    game = History.of(Board(Shape(9, 9, 5)), range(1, len(results)))

    def verdict(board, should_stop):
        if board not in game.boards:
            return Verdict("unknown", board.legal_moves()[:1])
        turn = game.boards.index(board)
        won = "loss" if turn % 2 else "win"
        return Verdict({"?": "unknown", "D": "draw", "W": won}[results[turn]], [81])

    monkeypatch.setattr("tictactoe.variants.verdict", verdict)
    notes = review(game, 1000, stop_after(0))
    assert [turn for turn, note in enumerate(notes) if note.lost_here] == lost_at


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
    assert said(notes[4]) == (
        "After 3, O can play 7. That makes two threats at once: to win with 4 or 9. "
        "4, 6, 7 or 9 would have been safe."
    )


def test_on_a_large_board_only_a_proved_mistake_is_marked():
    game = History.of(Board(Shape(9, 9, 5)), [39, 1, 40, 9, 41, 73, 42, 81, 19])
    notes = review(game, 1000, stop_after(0))
    assert not any(note.better for note in notes)
    assert re.fullmatch(r"[a-i]\d looks [a-z ]+\.", said(notes[0]))


def test_on_a_large_board_a_missed_win_is_a_mistake():
    game = History.of(Board(Shape(9, 9, 5)), [39, 1, 40, 2, 41, 3, 42, 4, 81, 5])
    note = review(game, 1000, stop_after(3000))[8]
    assert said(note).startswith("i1 misses a win. After i1, O can play e9.") and note.better == [
        5,
        38,
        43,
    ]


def test_on_a_large_board_the_move_after_which_a_loss_is_proved_is_pointed_out():
    """With 81, X ignores O's open three."""
    game = History.of(Board(Shape(9, 9, 5)), [1, 39, 9, 40, 73, 41, 81, 42, 38, 43])
    notes = review(game, 1000, stop_after(300))
    assert [note.move.square for note in notes if note.lost_here or note.better] == [81]
    assert re.match(r"i1 does not block the threat\..*open four.* b5 or f5 would", said(notes[6]))
    # X had wasted three moves in the corners, so this one may not be to blame.
    assert said(notes[6]).endswith("The game may have been lost before this move.")
    assert "may have been" not in said(notes[6]._replace(had_chance=0.5))


def test_a_move_in_ultimate_that_hands_over_a_small_board_says_so():
    """O has d6 and e6 in the centre board. X's b5 sends O there, and a5 does not."""
    board = History.of(new_board("ultimate"), [41, 31, 11, 32, 14, 40]).board
    assert "That gives the other side the centre board." in explained(study_move(board, 38))
    assert "other side" not in explained(study_move(board, 37))


def test_a_mistake_in_a_position_of_the_course_gets_its_rule():
    assert said(notes_on(3, 5, 7, 1)[3]).endswith("Against opposite corners, take a side.")


@pytest.mark.parametrize(
    "moves, sentence",
    [
        ([113, 1, 114, 15, 115], "That makes an open three between g8 and k8."),
        ([113, 1, 114, 15, 116], "That makes an open three between h8 and k8."),
        ([113, 112, 114, 15, 115], "That lines up with h8, i8."),
        ([113, 1, 114, 15, 115, 116], "That blocks the open three between g8 and k8."),
        ([113, 112, 114, 15, 115, 1, 116], "That threatens to win with l8."),
        ([113, 112, 114, 15, 115, 1, 116, 117], "That blocks the line from h8 to l8."),
        (
            [113, 3, 114, 15, 115, 1, 116],
            "That makes an open four, from h8 to k8, which cannot be blocked.",
        ),
    ],
)
def test_fours_and_open_threes_are_noticed(moves, sentence):
    before = History.of(Board(Shape(15, 15, 5)), moves[:-1]).board
    assert explained(study_move(before, moves[-1], "unknown")) == sentence


def test_a_move_is_not_credited_with_threats_that_already_stood():
    assert said(notes_on(1, 2, 5, 9, 7, 8, 6)[6]) == ("6 misses a win. 3 or 4 would have won.")


def test_a_proved_win_that_is_passed_over_is_no_quiet_move(monkeypatch):
    monkeypatch.setattr("tictactoe.coach.analysis.within", lambda *_: stop_after(200))
    game = History.of(Board(Shape(15, 15, 5)), [113, 211, 114, 181, 115, 151, 1])
    assert "a15 may throw away a sure win." in said(review(game)[6])
