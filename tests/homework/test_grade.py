"""What `grade` says of games whose bugs we know, since we planted them."""

import shutil

import pytest
from games import IN_C, IN_CPP, IN_JAVA, LINES_IN_C, LINES_IN_JAVA, planted
from support import check_named, finish, not_passed, start, stop_after

from tictactoe.homework.grader import grade_program
from tictactoe.homework.running import program_in

pytestmark = pytest.mark.posix
TWO_PLAYERS = {"CHOOSE_SQUARE": "ask(mark)"}


def test_what_a_failure_says_to_type_shows_the_bug_without_us(grade):
    failure = check_named("not-a-number", grade(planted("crashes on a word")))
    typed = "".join(f"{line}\n" for line in failure["typed"]).encode()
    errors = finish(start("game.py"), typed)[2]
    assert "ValueError" in errors and "line 15" in errors
    assert "ValueError" in failure["why"] and "game.py, line 15" in failure["why"]


def test_a_game_that_counts_from_0_is_not_taken_for_one_that_counts_from_1(grade):
    """Read one column to the right, six of its first moves land where 1 to 9 would."""
    row = grade(
        planted(READ_SQUARE='int(input("Enter [X] (0 to 8): "))', DRAW_ROW="cells[start:][:3]")
    )
    assert not_passed(row) == {} and "from 0 to 8" in row["notes"][0]


def test_a_game_that_names_its_squares_is_still_given_a_number(grade):
    names = '[row + column for row in "tmb" for column in "lmr"]'
    reading = f'(lambda m: 4 if m.isdigit() else {names}.index(m))(input("Move: "))'
    assert not_passed(grade(planted(READ_SQUARE=reading))) == {"out-of-range": "fail"}


def test_a_check_that_could_type_nothing_does_not_pass(grade):
    reading = 'int(input("Move (0 to quit, 10 to restart): ")) - 1'
    assert not_passed(grade(planted(READ_SQUARE=reading))) == {"out-of-range": "unknown"}


@pytest.mark.parametrize(
    "reading, letters",
    [
        ("int(m) - 1 if len(m) == 1 else 9", "k"),
        ("at(int(m[0]), int(m[2])) if len(m) == 3 and m[1] == ' ' else 9", "k i"),
    ],
)
def test_letters_that_are_as_long_as_a_move_are_tried(grade, reading, letters):
    reading = f'(lambda m: {reading})(input("Move: "))'
    row = grade(planted("crashes on a word", READ_SQUARE=reading))
    assert not_passed(row) == {"not-a-number": "fail"}
    assert check_named("not-a-number", row)["typed"] == [letters]


def test_a_failure_quotes_no_column_that_was_never_asked_for(grade):
    reading = 'at(int(input("Row: ")), int(input("Column: ")))'
    failure = check_named("not-a-number", grade(planted("crashes on a word", READ_SQUARE=reading)))
    assert failure["why"].startswith('"kiwi" is not a square')


def test_a_refusal_that_gives_a_second_move_is_not_blamed_on_the_computer(grade):
    twice = "cells[ask(mark)] = mark\n            show()"
    row = grade(planted().replace('print("That one is taken.")', twice))
    assert not_passed(row) == {"taken-square": "fail"}
    assert check_named("computer-plays", row)["result"] == "pass"


def test_a_computer_that_wins_just_after_a_refusal_leaves_no_doubt(grade):
    choice = 'ask(mark) if mark == "O" else next(i for i in order if cells[i] == " ")'
    source = planted(CHOOSE_SQUARE=choice)
    source = source.replace('print("That is off the board.")', "order.insert(2, 8)")
    assert not_passed(grade(f"order = [2, 5, 0, 6, 3, 1, 7, 4, 8]\n{source}")) == {}


def test_a_bug_that_only_the_second_player_meets_is_found(grade):
    asking = 'you = "XO"[int(input("Do you want to be player 1 or player 2? ")) - 1]\n'
    source = planted(CHOOSE_SQUARE='ask(mark) if mark == you else cells.index(" ")')
    source = source.replace("except ValueError", 'except ValueError if you == "X" else KeyError')
    assert not_passed(grade(asking + source)) == {"not-a-number": "fail"}


def test_a_board_that_is_drawn_with_stars_is_read(grade):
    source = planted("misses a line", DRAW_ROW='"      *   ".join(cells[start : start + 3])')
    assert not_passed(grade(source)) == {"sees-wins": "fail"}


@pytest.mark.parametrize("cell, between", [("[{}]", " "), ("{}", " | ")])
def test_a_board_whose_last_row_runs_into_the_prompt_is_read(grade, cell, between):
    row = f'"\\n" + "{between}".join(map("{cell}".format, cells[start : start + 3])), end=" "'
    reading = 'int(input("Enter a box: ")) - 1'
    source = planted("misses a line", DRAW_ROW=row, READ_SQUARE=reading, **TWO_PLAYERS)
    assert not_passed(grade(source)) == {"sees-wins": "fail"}


def test_a_computer_that_answers_a_winning_move_has_missed_the_line(grade):
    """It may then win too, and call the winner a loser."""
    late = (
        'if mark == "O" and (has_won("O") or has_won("X")) or has_won(mark) and " " not in cells:'
    )
    source = planted(WIN_MESSAGE='"O wins" if has_won("O") else "X wins"')
    row = grade(source.replace("if has_won(mark):", late))
    assert not_passed(row) == {"sees-wins": "fail"}
    assert "the computer made another move" in check_named("sees-wins", row)["why"]


def test_a_computer_that_writes_over_a_full_board_has_only_missed_the_draw(grade):
    choice = 'ask(mark) if mark == "X" else "".join(cells).find(" ")'
    row = grade(planted("misses the draw", CHOOSE_SQUARE=choice))
    assert not_passed(row) == {"sees-draw": "fail"}
    assert "the computer made another move" in check_named("sees-draw", row)["why"]


def test_an_ending_that_we_cannot_read_is_unknown(grade):
    row = grade(planted(WIN_MESSAGE='f"{mark} voitti!"', DRAW_MESSAGE='"Tasapeli."'))
    assert not_passed(row) == {"names-winner": "unknown"}
    assert (row["points"], row["undecided"], row["out_of"]) == (7, 1, 8)


@pytest.mark.parametrize("numbers, doubts", [("12", {}), ("21", {"names-winner": "unknown"})])
def test_players_whose_numbers_come_only_at_the_end_are_taken_in_turn(grade, numbers, doubts):
    message = f'"Player " + "{numbers}"[mark == "O"] + " wins!"'
    assert not_passed(grade(planted(WIN_MESSAGE=message, **TWO_PLAYERS))) == doubts


def test_player_1_is_not_taken_to_move_first_once_the_game_has_said_who_that_is(grade):
    source = planted(WIN_MESSAGE='"Player " + "12"[mark == "O"] + " wins!"', **TWO_PLAYERS)
    row = grade(f'print("Player 1 is O and Player 2 is X")\n{source}')
    assert not_passed(row) == {"names-winner": "unknown"}


def test_a_computer_that_cheats_costs_only_its_own_check(grade):
    row = grade(planted(CHOOSE_SQUARE='ask(mark) if mark == "X" else 4 - cells.count("O")'))
    assert check_named("computer-plays", row)["result"] == "fail"
    assert "fail" not in not_passed(row).values()


def test_the_side_that_is_asked_for_is_played_even_if_its_opening_is_slow(grade, monkeypatch):
    monkeypatch.setattr("tictactoe.homework.console.terminal.GUESS_SECONDS", 0.001)
    asking = 'you = input("X or O? ")\nif you == "O": sum(n for n in range(10**6))\nmark = "X"\n'
    source = planted(CHOOSE_SQUARE='ask(mark) if mark == you else cells.index(" ")')
    row = grade(source.replace('mark = "X"\n', asking))
    assert check_named("asks-side", row)["result"] == "pass" and not_passed(row) == {}


@pytest.mark.parametrize(
    "first_line, cause",
    [
        ('print "Welcome"', "Python 2"),
        ("import colorama_9000", "colorama_9000"),
    ],
)
def test_what_this_machine_lacks_is_no_failure(grade, first_line, cause):
    row = grade(f"{first_line}\n{planted()}")
    assert row["undecided"] == 8 and cause in check_named("starts", row)["why"]


def test_a_syntax_error_fails_only_the_start(grade):
    row = grade(planted().replace("def show():", "def show()"))
    assert (row["points"], row["undecided"]) == (0, 7)
    assert "game.py, line 5" in check_named("starts", row)["why"]


def test_a_hang_is_told_with_its_line(grade):
    source = planted().replace("    if square is not None:", "    while True: pass\n    if True:")
    why = check_named("shows-board", grade(source, "--seconds", 0.2))["why"]
    assert "took over 0.2 s" in why and "line 33" in why


@pytest.mark.every_game
def test_what_was_not_reached_in_time_is_unknown(write):
    program = program_in(write("game.py", planted("misses the draw", **TWO_PLAYERS)))
    results = grade_program(program, should_stop=stop_after(1000)).results
    assert results["starts"].verdict == "pass"
    assert (
        results["shows-board"].verdict == "unknown" and "time limit" in results["shows-board"].why
    )


def test_the_limit_ends_a_programs_turn(grade):
    assert grade(f"while True: pass\n{planted()}", "--limit", 0.01)["undecided"] == 8


@pytest.mark.c
def test_a_game_in_c_for_windows_in_two_files(ask, write, tmp_path):
    write("work/game.c", IN_C)
    write("work/lines.c", LINES_IN_C)
    (row,) = ask("grade", "work")
    assert not_passed(row) == {"not-a-number": "fail"}
    assert "endless loop, since scanf" in check_named("not-a-number", row)["why"]
    assert sorted(path.name for path in (tmp_path / "work").iterdir()) == ["game.c", "lines.c"]
    assert ask("check", "work")[0]["o"]["verdict"] == "loses"


@pytest.mark.c
def test_a_crash_in_c_plus_plus_has_its_line(ask, write):
    (row,) = ask("grade", write("game.cpp", IN_CPP))
    assert not_passed(row) == {"out-of-range": "fail"}
    place = "game.cpp, line 19" if shutil.which("addr2line") else "game.cpp"  # macOS has none
    assert f"({place})" in check_named("out-of-range", row)["why"]


@pytest.mark.c
def test_a_header_is_found_as_windows_would_find_it(ask, write):
    write("work/rules/lines.h", "#include <string>\n")
    write("work/game.cpp", '#include "rules\\Lines.h"\n' + IN_CPP)
    assert not_passed(ask("grade", "work")[0]) == {"out-of-range": "fail"}


@pytest.mark.c
def test_a_students_own_clrscr_takes_the_place_of_ours(ask, write):
    own = "#include <conio.h>\nvoid clrscr();\nvoid clrscr() {}\n"
    (row,) = ask("grade", write("game.cpp", own + IN_CPP))
    assert not_passed(row) == {"out-of-range": "fail"}


@pytest.mark.c
@pytest.mark.parametrize("body, result", [('if (0) scanf("%d", 0);', "unknown"), ("", "fail")])
def test_c_that_never_asks_may_depend_on_what_was_in_memory(ask, write, body, result):
    (row,) = ask("grade", write("game.c", f"int main() {{ {body} return 0; }}"))
    assert check_named("starts", row)["result"] == result


@pytest.mark.c
def test_c_that_does_not_compile_fails_with_its_line(ask, write):
    (row,) = ask("grade", write("game.c", "int main() {\n    return 0 0;\n}"))
    assert check_named("starts", row)["result"] == "fail"
    assert "game.c, line 2" in check_named("starts", row)["why"]


@pytest.mark.java
def test_a_game_in_java_with_a_package(ask, write):
    write("work/rules/Lines.java", LINES_IN_JAVA)
    (row,) = ask("grade", write("work/Game.java", IN_JAVA))
    assert not_passed(row) == {"not-a-number": "fail"}
    assert "Game.java, line 17" in check_named("not-a-number", row)["why"]


@pytest.mark.java
def test_java_that_opens_a_window_is_said_to(ask, write):
    source = "class Game { public static void main(String[] a) { new javax.swing.JFrame(); } }"
    (row,) = ask("grade", write("Game.java", source))
    assert row["undecided"] == 8 and "it opens a window" in check_named("starts", row)["why"]


@pytest.mark.parametrize(
    "name, source, lack",
    [
        ("game.py", "import tkinter", "opens a window"),
        ("game.py", "print(1)", "asks for no input"),
        ("Game.java", "class Game { static void Main() {} }", "has no main"),
    ],
)
def test_a_file_that_is_no_console_game_is_told_what_it_lacks(ask, write, name, source, lack):
    write(f"class/ann/{name}", source)
    (row,) = ask("grade", "class", "--class")
    assert f"only {name} (which {lack})" in check_named("starts", row)["why"]


def test_a_missing_compiler_is_said_once_and_fails_nobody(run, write, monkeypatch):
    for student in "ann", "bob":
        write(f"class/{student}/game.c", IN_C)
    monkeypatch.setenv("PATH", "")
    _, said, errors = run("grade", "class", "--class")
    assert (said + errors).count("needs a compiler") == 1 and said.count("8 undecided") == 2


@pytest.mark.parametrize("unreadable", ["1", "2"])
def test_a_pass_in_one_mode_hides_no_doubt_in_another(grade, unreadable):
    choice = 'ask(mark) if mark == "X" or players == "2" else cells.index(" ")'
    message = f'f"{{mark}} voitti!" if players == "{unreadable}" else f"{{mark}} wins!"'
    source = planted(CHOOSE_SQUARE=choice, WIN_MESSAGE=message)
    row = grade(f'players = input("How many players? ")\n{source}')
    assert not_passed(row) == {"names-winner": "unknown"}


def test_a_first_move_is_not_taken_for_the_answer_to_x_or_o(grade):
    row = '"|" + "|".join(cells[start:][:3]) + "|", start, start + 1, start + 2'
    reading = 'int(input(f"Your move {mark} (0 is top left): "))'
    source = planted(DRAW_ROW=row, READ_SQUARE=reading, **TWO_PLAYERS)
    graded = grade(source.replace('print("That one is taken.")', "pass"))
    assert not_passed(graded) == {} and "no questions first" in graded["notes"][0]


def test_a_rows_letter_is_not_taken_for_the_computers_mark(grade):
    row = '"ABC"[start // 3], " | ".join(cell.strip() or "_" for cell in cells[start:][:3])'
    source = planted(DRAW_ROW=row, **TWO_PLAYERS).replace("\nshow()\n", "\n")
    assert not_passed(grade(source)) == {}


def test_squares_are_typed_by_the_names_that_the_game_lists(grade):
    names = "nw nn ne ww cc ee sw ss se"
    reading = f'"{names}".split().index(input("Where (eg {names})? "))'
    assert not_passed(grade(planted("misses a line", READ_SQUARE=reading))) == {"sees-wins": "fail"}


def test_an_answer_that_is_spelt_out_in_another_language_is_tried(grade):
    asking = 'while input("Digite EU para jogar: ") != "EU": pass\n'
    assert not_passed(grade(f"{asking}import os; os.get_terminal_size()\n{planted()}")) == {}


@pytest.mark.parametrize("numbers, doubts", [("21", {}), ("12", {"names-winner": "unknown"})])
def test_player_2_moves_first_if_the_game_says_so(grade, numbers, doubts):
    source = planted(WIN_MESSAGE=f'"Player " + "{numbers}"[mark == "O"] + " wins!"', **TWO_PLAYERS)
    assert not_passed(grade(f'print("Player 2 will go first")\n{source}')) == doubts


def test_a_line_through_the_computers_first_square_is_reached_with_other_dice(grade):
    """It opens in the centre or a corner, and otherwise takes the first square that is free."""
    opening = "(cells.index(' ') if 'X' in cells else random.choice(OPENINGS))"
    source = planted(CHOOSE_SQUARE=f'ask(mark) if mark == "O" else {opening}')
    for openings in "4, 0", "0, 4":
        blind_to_o = source.replace("in LINES)", 'in LINES if (mark, line) != ("O", (2, 4, 6)))')
        assert not_passed(grade(f"OPENINGS = {openings}\n{blind_to_o}")) == {"sees-wins": "fail"}


def test_a_bad_move_that_costs_a_turn_is_not_taken_for_an_opening_answer(grade):
    reading = '"abcdefghi".index(input("First: " if mark == "X" else "Second: "))'
    source = planted(READ_SQUARE=reading, DRAW_ROW="cells[start:][:3]", **TWO_PLAYERS)
    row = grade(source.replace('print("That is no square.")', "return"))
    assert "no questions first" in row["notes"][0] and 'top left is "a"' in row["notes"][0]


@pytest.mark.c
def test_scanf_is_named_though_getchar_comes_first_in_the_file(ask, write):
    write(
        "work/game.c",
        IN_C.replace("char cells", "void wait_a_bit(void) { getchar(); }\nchar cells"),
    )
    write("work/lines.c", LINES_IN_C)
    (row,) = ask("grade", "work")
    assert "endless loop, since scanf" in check_named("not-a-number", row)["why"]


def test_a_guess_that_it_never_asked_for_is_not_waited_out(write, monkeypatch):
    """Or a program that we cannot follow would keep the teacher waiting for its whole limit."""
    monkeypatch.setattr("tictactoe.homework.console.terminal.PATIENT_SECONDS", 0.005)
    monkeypatch.setattr("tictactoe.homework.console.terminal.GUESS_SECONDS", 0.001)
    program = program_in(write("game.py", 'input("Password? ")\nwhile True: pass'))
    assert grade_program(program).undecided == 8 and not program.hangs
