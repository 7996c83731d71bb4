import re
from random import Random

import pytest
from oracle import RESULTS, RULES, UNFINISHED, put, turn
from support import analysed, board, cells_of, stop_after

from tictactoe import new_board
from tictactoe.coach.advice import hint, punishment, study_move
from tictactoe.coach.review import review, turn_to_open_at
from tictactoe.coach.terminal import TerminalVoice
from tictactoe.coach.words import YOU, Voice, tag
from tictactoe.game import PLAIN, Board, History, Shape
from tictactoe.search import Verdict


def said(note):
    voice = TerminalVoice(note.move.board.shape)
    return " ".join(voice.why(note) + voice.instead(note))


def explained(move):
    return " ".join(TerminalVoice(move.board.shape).advise(move))


def notes_on(*moves):
    return review(History.of(Board(), moves))


def forks(cells, side):
    old = set(RULES.wins(cells, side))
    moves = RULES.moves(cells)
    return [s for s in moves if len(set(RULES.wins(put(cells, s, side), side)) - old) > 1]


def claims(cells, square):
    """Each sentence that can be said of a move, and whether it is true."""
    me, rival = turn(cells), turn(put(cells, square))
    after, result = put(cells, square), RULES.move_value(cells, square)[0]
    threats, is_safe = RULES.wins(after, me), not RULES.wins(after, rival)
    one, two = is_safe and len(threats) == 1, is_safe and len(threats) > 1
    return {
        "That wins the game.": RULES.winner(after) == me,
        "That ends the game in a draw.": "." not in after and not RULES.winner(after),
        "That blocks a threat.": square in RULES.wins(cells, rival),
        "That does not block the threat.": RULES.wins(cells, rival)
        == RULES.wins(after, rival)
        != [],
        "That misses a win.": bool(RULES.wins(cells, me)) and not RULES.winner(after),
        "That makes a threat.": one,
        "It also makes a threat.": one,
        "That makes two threats at once.": two,
        "It also makes two threats at once.": two,
        f"Now {rival} cannot make two threats at once.": not forks(after, rival),
        "If nobody makes a mistake, it will be a draw.": result == 0,
        f"From here, {me} can win for sure.": result == 1,
        f"From here, {rival} can win for sure.": result == -1,
    }


def test_every_hint_is_a_best_move():
    for cells in UNFINISHED:
        advice = hint(board(cells), analysed(board(cells)))
        assert RULES.move_value(cells, advice.square) == RULES.value(cells)
        assert advice.result == RESULTS[RULES.value(cells)[0]]


def test_all_that_is_said_of_any_move_is_true_and_a_missed_win_or_block_is_always_said():
    used = set()
    for cells in UNFINISHED[::2]:
        for square in RULES.moves(cells):
            move = study_move(board(cells), square, RESULTS[RULES.move_value(cells, square)[0]])
            sentences, truth = Voice().explain(move), claims(cells, square)
            assert sentences and all(truth[sentence] for sentence in sentences), (cells, square)
            oversights = "That misses a win.", "That does not block the threat."
            assert any(map(truth.get, oversights)) == (sentences[0] in oversights)
            used |= set(sentences)
    assert len(used) == 14


def test_every_won_position_has_a_punishment_that_is_forced():
    for cells in UNFINISHED:
        if RULES.value(cells)[0] == 1:
            line, winner = punishment(board(cells), analysed(board(cells))), turn(cells)
            story, end = TerminalVoice(PLAIN).story(line), cells_of(line.board)
            assert RULES.move_value(cells, line.moves[0])[0] == 1
            assert ("That wins the game." in story) == (RULES.winner(end) == winner)
            assert ("Only one can be blocked." in story) == (len(RULES.wins(end, winner)) > 1)
            if "That makes a threat." in story:
                assert RULES.wins(put(cells, line.moves[0]), winner) == [line.moves[1]]


def test_the_window_names_no_square_by_a_digit_and_no_sentence_in_a_terminal_starts_with_one():
    rng = Random(2)
    for _ in range(100):
        game = History.of(Board())
        while not game.board.outcome():
            game = game.play(rng.choice(game.board.legal_moves()))
        for note in review(game):
            voice = Voice({"X": YOU, "O": "the computer"})
            sentences = [*voice.oversight(note), *voice.instead(note), voice.step(note.move)]
            sentences += voice.advise(note.move)
            assert not re.search(r"\d|left|right|fork|force|hold|proved", " ".join(sentences))
            assert all(sentence[0].isupper() for sentence in sentences)
            assert not re.search(r"(^|\. )\d", TerminalVoice(PLAIN).comment(note))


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
    assert (note.is_mistake, note.stands_out, tag(note)) == (False, True, "missed block")
    assert said(note).endswith("Where to block: 9. Even that would have lost.")


@pytest.mark.parametrize(
    "results, lost_at",
    [("??W???WW", [1]), ("??W?D?WW", [1, 5])],
    ids=["a proof is missing", "the game turned"],
)
def test_lost_here_is_said_once_unless_the_game_turned_again(monkeypatch, results, lost_at):
    """`results` is what the search proves for X, in each position."""
    game = History.of(Board(Shape(9, 9, 5)), range(1, len(results)))

    def verdict(board, should_stop):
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
        "O can now play 7. That makes two threats at once. Only one can be blocked. "
        "Better: 4, 6, 7 or 9. That would have been safe."
    )


def test_on_a_large_board_only_a_proved_mistake_is_marked():
    game = History.of(Board(Shape(9, 9, 5)), [39, 1, 40, 9, 41, 73, 42, 81, 19])
    notes = review(game, 1000, stop_after(0))
    assert not any(note.better for note in notes)
    assert said(notes[0]) == "It is not clear yet who will win."


def test_on_a_large_board_a_missed_win_is_a_mistake():
    game = History.of(Board(Shape(9, 9, 5)), [39, 1, 40, 2, 41, 3, 42, 4, 81, 5])
    note = review(game, 1000, stop_after(3000))[8]
    assert said(note).startswith("That misses a win. O can now play e9.") and note.better == [
        5,
        38,
        43,
    ]


def test_on_a_large_board_the_move_after_which_a_loss_is_proved_is_pointed_out():
    """With 81, X ignores O's open three."""
    game = History.of(Board(Shape(9, 9, 5)), [1, 39, 9, 40, 73, 41, 81, 42, 38, 43])
    notes = review(game, 1000, stop_after(300))
    assert [note.move.square for note in notes if note.lost_here or note.better] == [81]
    assert re.match(r"That does not block the threat\..* Where to block: [bf]5\.", said(notes[6]))
    # X had wasted three moves in the corners, so this one may not be to blame.
    assert said(notes[6]).endswith("The game may have been lost before this move.")
    assert "may have been" not in said(notes[6]._replace(had_chance=0.5))
    assert [(threat.first, threat.last) for threat in notes[6].dangers] == [(38, 42)]


def test_a_hint_on_a_large_board_admits_to_being_an_estimate():
    advice = hint(Board(Shape(9, 9, 5)), analysed(Board(Shape(9, 9, 5)), 20))
    assert explained(advice) == "That looks best. It is only an estimate."


def test_a_move_in_ultimate_that_hands_over_a_small_board_says_so():
    """O has d6 and e6 in the centre board. X's b5 sends O there, and a5 does not."""
    board = History.of(new_board("ultimate"), [41, 31, 11, 32, 14, 40]).board
    warning = "O can then win a small board, but other moves look worse."
    assert warning in explained(study_move(board, 38, "unknown"))
    assert "O cannot win a small board in reply." in explained(study_move(board, 37, "unknown"))


def test_a_mistake_in_a_position_of_the_course_gets_its_rule():
    assert said(notes_on(3, 5, 7, 1)[3]).endswith("Against opposite corners, take a side.")


@pytest.mark.parametrize(
    "moves, sentence",
    [
        ([113, 1, 114, 15, 115], "X makes a line of three, with both ends free."),
        ([113, 1, 114, 15, 116], "X makes a line of three, with both ends free."),
        ([113, 112, 114, 15, 115], "X builds on earlier marks. It is only an estimate."),
        ([113, 1, 114, 15, 115, 116], "O blocks a line of three."),
        ([113, 112, 114, 15, 115, 1, 116], "That makes a threat."),
        ([113, 112, 114, 15, 115, 1, 116, 117], "That blocks a threat."),
        ([113, 3, 114, 15, 115, 1, 116], "That makes two threats at once."),
    ],
)
def test_fours_and_open_threes_are_noticed(moves, sentence):
    before = History.of(Board(Shape(15, 15, 5)), moves[:-1]).board
    assert explained(study_move(before, moves[-1], "unknown")) == sentence


def test_a_move_is_not_credited_with_threats_that_already_stood():
    assert said(notes_on(1, 2, 5, 9, 7, 8, 6)[6]) == (
        "That misses a win. From here, X can win for sure. Better: 3 or 4. That would have won."
    )


def test_a_proved_win_that_is_passed_over_is_no_quiet_move(monkeypatch):
    monkeypatch.setattr("tictactoe.coach.analysis.within", lambda *_: stop_after(200))
    game = History.of(Board(Shape(15, 15, 5)), [113, 211, 114, 181, 115, 151, 1])
    assert "That may throw away a sure win." in said(review(game)[6])
