import pytest
from submissions import computer, java

from tictactoe.homework.running.clocks import may_play_by_the_clock


@pytest.mark.parametrize(
    "body, may",
    [
        ("return 1 if time.localtime().tm_min else 5", True),
        ("return 1 if date.today().day == 1 else 5", True),
        ("began = time.time()\nwhile time.time() - began < 1: pass", True),
        ("second = int(time.time())\nmove = second % 9\nreturn move", True),
        ("from time import monotonic as tick\nreturn int(tick())", True),
        ("cells[int(time.time()) % 9] = 1", True),
        ("began = time.perf_counter()\nprint(f'{time.perf_counter() - began} s')\nreturn 5", False),
        ("self.t = time.time()\nself.all.append(time.time() - self.t)\nreturn 5", False),
        ("time.sleep(1)  # no time.time() here\nreturn input('What time (now)?')", False),
    ],
)
def test_python(write, body, may):
    assert may_play_by_the_clock(write("bot.py", "import time\n" + computer(body))) == may


@pytest.mark.parametrize(
    "name, source, may",
    [
        ("Computer.java", java("return LocalTime.now().getHour() % 9;"), True),
        (
            "Computer.java",
            java("long t = System.nanoTime(); System.out.println(t); return 5;"),
            False,
        ),
        ("game.c", "int move() { return time(0) % 9; }", True),
        ("game.c", 'int main() { clock_t t; t = clock(); printf("%ld", clock() - t); }', False),
    ],
)
def test_other_languages(write, name, source, may):
    assert may_play_by_the_clock(write(name, source)) == may


@pytest.mark.posix
def test_a_bot_that_plays_by_the_clock_is_never_proved(ask, write, as_x_only):
    write("bot.py", computer("import time; return (free if time.time() < 0 else best)(board)[0]"))
    side = ask("check", "bot.py")[0]["x"]
    assert (side["verdict"], side["proven"]) == ("unbeaten", False) and "clock" in side["note"]
