from random import Random

import pytest
from oracle import RULES, put, turn
from support import board, cells_of

from tictactoe.coach.course import Course
from tictactoe.coach.goals import State
from tictactoe.coach.lessons import FINALS, FIRST_STEPS, STEPS, TEN, lesson_for
from tictactoe.play.coaching import Coach
from tictactoe.play.exercise import Exercise
from tictactoe.play.worker import Worker

EVERYTHING = {step.id for step in (*FIRST_STEPS, *TEN, *FINALS)}


def by_the_course(cells):
    """Every move that a learner might make: win, block, the lesson's, or else anywhere."""
    me, lesson = turn(cells), lesson_for(board(cells))
    urgent = RULES.wins(cells, me) or RULES.wins(cells, "XO".replace(me, ""))
    return urgent or (lesson.answers if lesson else RULES.moves(cells))


def next_exercise(course):
    """Its thinking is done at once, so a line is played out to its end."""
    goal = course.next_goal()
    exercise = goal and Exercise(goal, Coach(Worker(), None, lambda: course.note(exercise.state)))
    if exercise:
        exercise.resume()
    return exercise


def only(name, seed=0):
    first = next(step for step in STEPS if step.id == name)
    course = Course(EVERYTHING - {name}, Random(seed), first)
    return course, next_exercise(course)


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
    course, order = Course(set(), Random(1), STEPS[0]), []
    while exercise := next_exercise(course):
        while exercise.state == State.ASKING:
            exercise.hint()
            exercise.click(exercise.scene().advised[0])
        order.append(course.step.id)
    assert order[:3] == ["win", "block", "fork"] and order[13:] == ["game as X", "game as O"]
    assert course.passed == EVERYTHING


def test_a_lesson_comes_in_every_rotation_and_reflection():
    assert len({only("corner and side", seed)[1].scene().board for seed in range(60)}) == 8


@pytest.mark.parametrize("name", [lesson.id for lesson in TEN])
def test_only_the_taught_move_passes_and_those_that_give_something_away_are_refuted(name):
    cells = cells_of(only(name)[1].scene().board)
    for square in RULES.moves(cells):
        course, exercise = only(name)
        exercise.click(square)
        scene, answers = exercise.scene(), exercise.goal.lesson.answers
        is_safe = RULES.move_value(cells, square)[0] == RULES.value(cells)[0]
        assert (name in course.passed) == (square in answers)
        if is_safe:
            assert square in answers or scene.advised == answers
        elif RULES.value(cells)[0] == 1:
            assert (scene.heading, scene.advised) == ("That throws away a sure win.", (1, 3, 7, 9))
        else:
            threats = RULES.wins(cells_of(scene.board), turn(put(cells, square)))
            assert [threat.square for threat in scene.threats] == threats and len(threats) > 1


def test_a_wrong_move_is_explained_and_its_lesson_comes_back():
    course = Course(set(), Random(5), TEN[6])
    exercise = next_exercise(course)
    corner = next(square for square in (1, 3) if exercise.scene().board.mark(square) == ".")
    exercise.click(corner)
    scene = exercise.scene()
    assert scene.imagined == (10 - corner,) and "two threats at once" in scene.paragraphs[-1]
    exercise.hint()
    assert exercise.scene().advised == (2, 4, 6, 8)
    exercise.click(2)
    assert exercise.state == State.SOLVED and "opposite corners" not in course.passed
    later = [next_exercise(course) and (course.step.id, course.has_come_back) for _ in range(3)]
    assert later == [("diagonal", False), ("two sides", False), ("opposite corners", True)]


@pytest.mark.parametrize("name", [lesson.id for lesson in TEN])
def test_each_rule_has_its_reason_on_the_board(name):
    _, exercise = only(name)
    goal = exercise.goal
    works = goal.why_it_works(goal.lesson.answers[-1])
    assert works.scene.last in goal.lesson.answers and not works.scene.is_blamed
    exercise.show(goal.what_if_not() or works)
    scene = exercise.scene()
    end, dotted = cells_of(scene.board), [threat.square for threat in scene.threats]
    if name == "open":
        assert sorted(each.first + each.last for each in scene.threats) == [10] * 4
    elif name == "they took a corner":
        assert len(scene.imagined) == 3 and RULES.value(end)[0] == 0
    else:  # X forks, whether X is the learner or not
        assert dotted == RULES.wins(end, "X") and len(dotted) == 2
        assert scene.is_blamed == (exercise.goal.side == "O")


@pytest.mark.parametrize("name, threats", [("win", 1), ("block", 1), ("fork", 2)])
def test_a_wrong_answer_to_a_first_step_shows_what_was_missed(name, threats):
    _, exercise = only(name)
    cells = cells_of(exercise.scene().board)
    for square in set(RULES.moves(cells)) - set(exercise.goal.lesson.answers):
        exercise.click(square)
        scene = exercise.scene()
        assert (exercise.state, len(scene.threats)) == (State.FAILED, threats)
        assert RULES.move_value(cells, *scene.advised) == RULES.value(cells)
