from support import DATA


def test_the_json_of_a_game(ask):
    assert ask("review", "5 2") == {
        "status": "playing",
        "moves": [
            {"square": 5, "side": "X", "mistake": False, "better": [], "x_chance": 0.5},
            {"square": 2, "side": "O", "mistake": True, "better": [1, 3, 7, 9], "x_chance": 1},
        ],
    }


def test_a_slower_win_is_no_mistake(ask):
    assert not ask("review", "1 2 3 5 7 4")["moves"][-1]["mistake"]


def test_a_saved_game_brings_its_own_board(ask, run):
    saved = DATA / "format-1/autosave.txt"
    assert [move["square"] for move in ask("review", saved)["moves"]] == [8, 13, 7]
    assert "played on 4x5" in run("review", saved, "--board", "9x9")[2]


def test_a_game_by_other_rules(ask, run, write):
    assert ask("review", "1", "--rules", "misere")["moves"][0]["better"] == [5]
    saved = write("game.txt", "Tic-tac-toe game, format 2\nRules: vanishing\nMoves: X5")
    assert ask("review", saved)["moves"][0]["better"] == [2, 4, 6, 8]
    assert "by the vanishing rules" in run("review", saved, "--rules", "misere")[2]


def test_in_words_a_mistake_is_drawn(run):
    said = run("review", "1 4 2 5 3", "--rules", "misere")[1]
    assert said.startswith(
        " 1. X played top left (1). Mistake. After top left (1), O can win for sure. It could go: "
    )
    assert "Centre (5) would have been safe.\n\n       X| | \n" in said
    assert "That makes a line. In this game, a line loses." in said and said.endswith("O wins!\n")


def test_o_may_have_moved_first(ask):
    moves = ask("review", "5 2", "--first", "o")["moves"]
    assert [(move["side"], move["mistake"]) for move in moves] == [("O", False), ("X", True)]
