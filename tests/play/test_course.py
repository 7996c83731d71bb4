import pytest
from oracle import RULES, put, turn
from player import Player
from support import board, cells_of

from tictactoe.coach.lessons import FIRST_STEPS, STEPS, TEN, lesson_for
from tictactoe.storage.progress import passed_lessons, save_passed_lessons
from tictactoe.storage.store import Store


def by_the_course(cells):
    """Every move that a learner might make: win, block, the lesson's, or else anywhere."""
    me, lesson = turn(cells), lesson_for(board(cells))
    urgent = RULES.wins(cells, me) or RULES.wins(cells, "XO".replace(me, ""))
    return urgent or (lesson.answers if lesson else RULES.moves(cells))


def in_lesson(number):
    return Player().do("learn", f"lesson {number}")


@pytest.mark.parametrize("side", "XO")
def test_whoever_follows_the_course_never_loses(side):
    seen, latest = set(), {RULES.empty}
    while latest:
        seen |= latest
        assert all(RULES.winner(cells) in (None, side) for cells in latest)
        latest = {
            put(cells, square)
            for cells in latest
            if RULES.moves(cells)
            for square in (by_the_course(cells) if turn(cells) == side else RULES.moves(cells))
        }
    assert len(TEN) == 10 and len(seen) > 300


def test_the_whole_course_can_be_passed_and_ends_with_a_game_from_each_side():
    player, order = Player().do("learn"), []
    while player.scene.playable:
        order.append(player.view.counter)
        while player.scene.playable:
            player.do(player.do("hint").scene.advised[0])
        player.do("next")
    assert (order[0], order[3], order[13:]) == (
        "Step 1 of 3",
        "Lesson 1 of 10",
        ["Game 1 of 2", "Game 2 of 2"],
    )
    assert passed_lessons(Store()) == {step.id for step in STEPS}
    assert (
        player.scene.heading
        == Player().do("learn").scene.heading
        == "You have finished the course!"
    )
    assert player.do("play").view.scores.lineup.opponent_title == "Unbeatable"


def test_a_lesson_comes_in_every_rotation_and_reflection():
    player = in_lesson(10)
    assert len({player.do("lesson 10").scene.board for _ in range(200)}) == 8


@pytest.mark.parametrize("number", range(1, 11))
def test_only_the_taught_move_passes_and_those_that_give_something_away_are_refuted(number):
    player = in_lesson(number)
    cells, answers = cells_of(player.scene.board), player.do("hint").scene.advised
    for square in set(RULES.moves(cells)) - set(answers):
        scene = player.do(square).scene
        if RULES.move_value(cells, square)[0] == RULES.value(cells)[0]:
            assert scene.advised == answers and not scene.is_blamed
        elif RULES.value(cells)[0] == 1:
            assert (scene.heading, scene.advised) == ("That throws away a sure win.", (1, 3, 7, 9))
        else:
            end = cells_of(player.view.moves.history.board)
            assert (
                len(RULES.wins(end, turn(put(cells, square)))) > 1 and "two threats" in player.said
            )
        player.do("again")
    assert player.do(answers[0]).scene.heading == "Yes!" and passed_lessons(Store()) == set()


def test_a_wrong_move_brings_its_lesson_back():
    player = in_lesson(7)
    player.do(next(square for square in (1, 3) if player.scene.board.mark(square) == "."))
    assert player.do("hint").scene.advised == (2, 4, 6, 8)
    player.do(2)
    later = []
    for _ in range(3):
        later.append(player.do("next").view.counter)
        player.do(player.do("hint").scene.advised[0])
    assert later == ["Lesson 8 of 10", "Lesson 9 of 10", "Once more"]
    assert passed_lessons(Store()) == {"diagonal", "two sides", "opposite corners"}


@pytest.mark.parametrize("number", range(1, 11))
def test_each_lesson_says_what_its_move_prepares_or_prevents_and_shows_it(number):
    player = in_lesson(number)
    scene = player.do(player.do("hint").scene.advised[-1]).scene
    assert ("four ways" if number == 1 else "two threats") in scene.paragraphs[1]
    if number == 1:
        assert sorted(each.first + each.last for each in scene.threats) == [10] * 4
        return
    end = cells_of(player.do("why").view.moves.history.board)
    assert len(RULES.wins(end, "X")) == (0 if number == 3 else 2) and RULES.winner(end) is None


@pytest.mark.parametrize("step, threats", [(0, 1), (1, 1), (2, 2)])
def test_a_wrong_answer_to_a_first_step_shows_what_was_missed(step, threats):
    save_passed_lessons(Store(), [each.id for each in FIRST_STEPS[:step]])
    player = Player().do("learn")
    cells = cells_of(player.scene.board)
    for square in set(RULES.moves(cells)) - set(player.do("hint").scene.advised):
        scene = player.do(square).scene
        assert scene.is_blamed and len(scene.threats) == threats
        assert RULES.move_value(cells, *scene.advised) == RULES.value(cells)
