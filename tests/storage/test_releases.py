"""What earlier releases stored still opens."""

from stored import Table, all_scores, finished_games, migrated_store, pair, unfinished_games
from support import DATA, check_named, copy_folder

from tictactoe import new_board
from tictactoe.game import Board, History, Shape
from tictactoe.notation.games import SavedGame, read_game
from tictactoe.storage.games import stored_games
from tictactoe.storage.progress import PuzzleProgress, passed_lessons, puzzle_progress
from tictactoe.storage.scores import is_settled
from tictactoe.storage.settings import Settings, SettingsFile


def test_files_in_format_1_open_whole(home):
    copy_folder(DATA / "format-1", home)
    store = migrated_store()
    assert SettingsFile(store).settings == (
        "dark",
        False,
        True,
        {"4x5 k4": "hard"},
        (4, 5, 4),
        *Settings()[5:],
    )
    assert all_scores(store)["4x5 k4", "hard"] == (3, 2, 1)
    game = History.of(Board(Shape(4, 5, 4)), [8, 13, 7])
    assert unfinished_games(store) == [SavedGame(game, "O", "hard", (9, 12), "5f3a9c0e71b2")]
    assert not store.problems.take()


def test_the_files_of_release_1_1_open_whole(home):
    def game(start, moves, *details):
        return SavedGame(History.of(start, moves), *details)

    copy_folder(DATA / "release-1.1", home)
    store, names = migrated_store(), ("Zoë", "Яна")
    choices = "high contrast", False, True, {"ultimate": "random"}, (9, 9, 3), "ultimate", False
    assert SettingsFile(store).settings[:10] == (*choices, names, (500, 700), "pt_BR")
    assert all_scores(store)["3x3 k3", "two players", "Zoë", "Яна"] == (1, 0, 0)
    assert all_scores(store)["misere", "easy"] == (0, 0, 1)
    assert passed_lessons(store) == {"win", "block", "fork", "open"}
    games = [
        game(new_board("ultimate"), [41, 31, 11], None, "", (), "d7f3439c9f92", names, True),
        game(new_board("misere"), [5, 1], "X", "easy", (), "29c357add173"),
        game(Board(), [5], None, "", (), "314b79a5cb78", ("", ""), True),
        game(new_board("vanishing"), [1, 2, 3, 5, 8, 7], "X", "perfect", (4, 6), "81b0d859e5c9"),
        game(Board(Shape(15, 15, 5)), [113, 98, 114], "O", "hard", (), "a16936c80f6c"),
    ]
    assert unfinished_games(store) == games and not store.problems.take()
    assert read_game((home / "game.txt").read_text(encoding="utf-8")) == games[0]


def test_the_files_of_release_1_2_open_whole(home):
    copy_folder(DATA / "release-1.2", home)
    store, names = migrated_store(), ("Maximiliane von Hohenberg-Süd", "小明")
    choices = (
        "dark",
        True,
        True,
        {"15x15 k5": "expert"},
        (15, 15, 5),
        "standard",
        True,
        names,
        (480, 640),
        "de",
    )
    newer = (1100, 720), "C:\\Users\\Zoë\\Documents", ("wins, hard 15x15 k5",)
    assert SettingsFile(store).settings[:13] == (*choices, *newer)
    assert all_scores(store)["15x15 k5", "expert"] == (0, 0, 1)
    assert all_scores(store)["ultimate", "expert"] == (0, 1, 0)
    assert passed_lessons(store) == {"block", "fork", "open", "they took a side", "win"}
    five = History.of(Board(Shape(15, 15, 5)), [113, 98, 114, 112])
    ultimate = History.of(new_board("ultimate"), [41, 31, 11])
    games = [
        SavedGame(five, "X", "expert", (99, 127), "e24a7d90c513"),
        SavedGame(ultimate, "O", "expert", (), "93d5b6f1470a"),
        SavedGame(History.of(Board(), [5, 1]), None, "", (), "48c0e9a7d26f", names),
    ]
    assert unfinished_games(store) == games and not store.problems.take()
    assert {round(each.played) for each in stored_games(store, 2)} == {1798517842}
    assert read_game((home / "game.txt").read_text(encoding="utf-8")) == games[0]


def test_the_files_of_release_1_3_open_whole(home):
    copy_folder(DATA / "release-1.3", home)
    store = migrated_store()
    assert SettingsFile(store).settings == Settings(levels={"3x3 k3": "medium"})
    assert all_scores(store)["3x3 k3", "medium"] == (0, 1, 0)
    assert is_settled(store, "bbab532ecb54") and passed_lessons(store) == {"win"}
    puzzles = PuzzleProgress(1, 0, solved=["1: 6 9 1 7 5"], missed={"1: 9 6 8 5 2": 3})
    assert puzzle_progress(store, "3x3 k3") == puzzles
    five = History.of(Board(Shape(15, 15, 5)), [113, 98])
    ultimate = History.of(new_board("ultimate"), [49, 65, 40])
    assert unfinished_games(store) == [
        SavedGame(five, None, "", (), "f8a292ce7edc"),
        SavedGame(ultimate, "O", "hard", (28, 2), "06bf52002847"),
        SavedGame(History.of(Board(), [5, 4]), "X", "medium", (), "3276d71a2025"),
    ]
    drawn = History.of(Board(), [5, 1, 9, 2, 3, 7, 4, 6, 8])
    assert finished_games(store) == [SavedGame(drawn, "X", "medium", (), "bbab532ecb54")]
    played = [int(each.played) for each in stored_games(store, 2)]
    assert played == [1798718415, 1798718405] and not store.problems.take()


def test_a_teachers_decisions_from_release_1_3_still_hold(ask, tmp_path):
    copy_folder(DATA / "release-1.3", tmp_path / "work")
    (row,) = ask("grade", "work/game.py", "--settle", "work/decisions.json")
    decided = {each["name"]: each["result"] for each in row["checks"] if each["by_teacher"]}
    assert decided == {"starts": "pass", "shows-board": "fail"}
    assert "Password? open" in row["notes"][0]


def test_the_files_of_release_1_4_open_whole(home):
    copy_folder(DATA / "release-1.4", home)
    store, names = migrated_store(), ("Zoë", "小明")
    assert SettingsFile(store).settings == Settings(levels={"3x3 k3": "medium"}, names=names)
    assert all_scores(store) == {
        ("3x3 k3", "medium"): (0, 0, 1),
        ("ultimate", "expert"): (0, 0, 1),
        ("3x3 k3", "two players", *names): (1, 0, 0),
    }
    assert passed_lessons(store) == {"win", "block"}
    assert puzzle_progress(store, "3x3 k3") == PuzzleProgress(1, 0, [], {"1: 9 6 2 4 8": 3})
    won, ultimate, lost = finished_games(store)
    assert won == SavedGame(
        History.of(Board(), [1, 4, 2, 5, 3]), None, "", (), "4ae5d2fd4374", names
    )
    assert lost.history.moves == (2, 9, 4, 3, 6, 5, 8, 7) and lost[1:3] == ("X", "medium")
    assert len(ultimate.history.moves) == 38 and ultimate.history.board.outcome() == "O"
    begun = SavedGame(History.of(Board(), [5, 1]), None, "", (9,), "6ba5338efc62", names, True)
    taken_back = SavedGame(ultimate.history.until(36), "X", "expert", (5, 38), "46bd5f752b34")
    assert unfinished_games(store) == [begun, taken_back] and not store.problems.take()
    assert read_game((home / "game.txt").read_text(encoding="utf-8")) == begun
    assert Table(pair(*names), store).match == (1, 0, 0)


def test_a_teachers_decisions_and_points_from_release_1_4_still_hold(ask, tmp_path):
    copy_folder(DATA / "release-1.4", tmp_path / "work")
    (row,) = ask("grade", "work/game.py", "--settle", "work/decisions.json")
    decided = {each["name"]: each["result"] for each in row["checks"] if each["by_teacher"]}
    assert decided == {"starts": "pass", "shows-board": "fail"} and row["out_of"] == 10
    assert check_named("shows-board", row)["why"].endswith("It never shows the board.")
