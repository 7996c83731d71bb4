"""How a game draws its board and words its prompts and endings must never change a verdict."""

from random import Random

import pytest
from games import BUGS, STYLES, planted
from support import check_named, not_passed

from tictactoe.homework.console.play.played_games import two_player_games

pytestmark = pytest.mark.posix

ROW, NUMBERED = (
    "cells[start : start + 3]",
    "[cells[i].strip() or str(i + 1) for i in range(start, start + 3)]",
)
DRESS = {
    "DRAW_ROW": [
        f'"│".join({ROW}) + ("\\n─┼─┼─" if start < 6 else "")',
        f'"   |   |\\n " + " | ".join({ROW}) + "\\n   |   |\\n-----------"',
        f'"ABC"[start // 3], *(f"[{{cell}}]" for cell in {ROW})',
        f'" | ".join({ROW}), "   keys:", start + 1, start + 2, start + 3',
        f'" | ".join(cell.strip() or "empty" for cell in {ROW})',
        f'"|".join(cell.strip() for cell in {ROW})',
        f'"".join(cell.strip() or "-" for cell in {ROW})',
        f"[int(cell) if cell.isdigit() else cell for cell in {NUMBERED}]",
        f'*(f"\\x1b[31m{{cell}}\\x1b[0m" for cell in {NUMBERED}), sep="\\t"',
        f'{ROW}, end="\\n" * (start == 6)',
        f'"ABC"[start // 3], " | ".join(cell.strip() or "_" for cell in {ROW})',
    ],
    "READ_SQUARE": [
        'int(input(f"Joueur {mark}, case : ")) - 1',
        "int(input(f\"Move {10 - cells.count(' ')}, at {object()}: \"))",
        'int(input(random.choice(["Hurry up! ", "Take your time. ", "Well? "]))) - 1',
        'at(int(input("Zeile: ")), int(input("Spalte: ")))',
    ],
    "WIN_MESSAGE": [
        "f\"Sorry {'XO'[mark == 'X']}, the winner is {mark}\"",
        "f\"Bad luck {'XO'[mark == 'X']}, your opponent won.\"",
        "f\"{'XO'[mark == 'X']} loses!\"",
        'f"Three in a row, no tie this time: {mark} wins!"',
        'f"O jogador {mark} venceu!"',
        'f"Победил игрок {mark}"',
        'f"玩家{mark}获胜"',
        'f"Gewinner: {mark}"',
    ],
    "DRAW_MESSAGE": ['"Match nul"', '"Ничья!"', '"No winner."', '"平局"', '"Deu velha!"'],
    "CHOOSE_SQUARE": STYLES["CHOOSE_SQUARE"],
}


@pytest.mark.every_game
def test_each_bug_in_its_own_dress_fails_only_its_own_check(ask, write):
    bugs, rng = [None, *BUGS], Random(1)
    orders = {part: rng.sample(ways, len(ways)) for part, ways in DRESS.items()}
    for number, bug in enumerate(bugs):
        style = {part: ways[number % len(ways)] for part, ways in orders.items()}
        write(f"class/{number:02}/game.py", planted(bug, **style))
    for bug, row in zip(bugs, ask("grade", "class", "--class")):
        found = not_passed(row)
        if bug == "hides a mark":  # so its endings cannot all be seen
            found = {name: result for name, result in found.items() if result != "unknown"}
        assert found == ({BUGS[bug][0]: "fail"} if bug else {}), (bug, row["checks"])


@pytest.mark.parametrize(
    "style",
    [
        {"WIN_MESSAGE": 'f"{mark} loses!"'},
        {"WIN_MESSAGE": '"Game over"'},
        {"DRAW_MESSAGE": '""'},
        {"DRAW_MESSAGE": '"The game has ended!"'},
        {"DRAW_MESSAGE": '" wins!"'},
    ],
)
def test_an_ending_that_is_untrue_or_silent_fails(grade, style):
    assert not_passed(grade(planted(**style))) == {"names-winner": "fail"}


def test_the_computer_may_be_told_that_it_has_won(grade):
    message = '("User" if mark == "X" else "Bot") + ", you have won!"'
    assert not_passed(grade(planted(WIN_MESSAGE=message))) == {}


@pytest.mark.parametrize("mark", "XO")
def test_a_board_that_is_drawn_once_a_round_fails_only_that(grade, mark):
    source = planted(CHOOSE_SQUARE="ask(mark)")
    source = source.replace("    show()\n    if", f'    if mark == "{mark}": show()\n    if')
    assert not_passed(grade(source)) == {"shows-board": "fail"}


def test_a_bad_entry_is_also_tried_after_another_kind(grade):
    source = planted().replace(
        'print("That is off the board.")', 'return int(input("Again: ")) - 1'
    )
    source = source.replace("return int", "square = int").replace(
        "        elif cells",
        "        if square not in range(9):\n            continue\n        if cells",
    )
    row = grade(source)
    assert not_passed(row) == {"not-a-number": "fail"}
    assert check_named("not-a-number", row)["typed"][-2:] == ["0", "kiwi"]


def test_a_recipe_that_rests_on_dice_names_the_replies(run, write):
    choice = 'ask(mark) if mark == "X" else random.choice([cells.index(" ")])'
    game = write("game.py", planted("misses a line", CHOOSE_SQUARE=choice))
    said = " ".join(run("grade", game)[1].split())
    assert "Here it took the top left, then the top middle." in said


def test_the_teacher_is_shown_unreadable_endings_side_by_side(grade):
    style = {"WIN_MESSAGE": 'f"{mark} voitti!"', "DRAW_MESSAGE": '"Tasapeli."'}
    shown = check_named("names-winner", grade(planted(**style)))["printed"]
    assert shown.splitlines()[0].split() == [
        "The",
        "computer",
        "has",
        "won",
        "X",
        "has",
        "won",
        "A",
        "draw",
    ]
    assert all(words in shown for words in ("O voitti!", "X voitti!", "Tasapeli."))


def test_each_side_completes_each_line_from_each_of_its_squares():
    """A game that looks only around the last move may miss just one of these."""
    completed = set()
    for moves in two_player_games():
        side = (len(moves) - 1) % 2
        for line in "123", "456", "789", "147", "258", "369", "159", "357":
            if set(map(int, line)) <= set(moves[side::2]):
                completed.add((side, line, moves[-1]))
    assert len(completed) == 2 * 8 * 3


def test_a_farewell_with_a_result_in_it_and_large_letters_fail_nobody(grade):
    assert not_passed(grade(planted() + 'print("Win or draw, thanks. Winners shake hands.")')) == {}
    banner = '"\\n".join([("#  " if mark == "X" else "## ") * 9] * 3)'
    assert not_passed(grade(planted(WIN_MESSAGE=banner))) == {"names-winner": "unknown"}
