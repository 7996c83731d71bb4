import json

from support import EXAMPLES


def test_two_players_who_never_lose_always_draw(ask):
    none = dict.fromkeys(("a_wins", "b_wins", "a_forfeits", "b_forfeits"), 0)
    assert ask("match", "perfect", "classic") == {"games": 100, "draws": 100, **none}


def test_the_players_take_turns_to_be_x(ask):
    result = ask("match", "perfect", "perfect", "--board", "3x4", "--games", 4, "--seconds", 60)
    assert (result["a_wins"], result["b_wins"]) == (2, 2)


def test_a_seed_repeats_a_match(ask):
    line = "match", "random", EXAMPLES / "my_bot.py", "--games", 12, "--seed"
    assert ask(*line, 1) == ask(*line, 1) != ask(*line, 2)


def test_a_fault_forfeits_that_game_and_is_reported(run, write):
    source = (EXAMPLES / "my_bot.py").read_text().replace("else -1", "else 1 / 0")
    status, said, errors = run("match", write("b.py", source), "perfect", "--games", 4, "--json")
    result = json.loads(said)
    assert (status, result["a_forfeits"], result["b_forfeits"]) == (0, 2, 0)
    assert result["b_wins"] >= 2 and result["b_wins"] + result["draws"] == 4
    assert "ZeroDivisionError" in errors


def test_best_play_draws_misere_and_wins_vanishing_for_x(ask):
    line = "match", "perfect", "perfect", "--games", 6, "--rules"
    assert ask(*line, "misere")["draws"] == 6
    assert [ask(*line, "vanishing")[wins] for wins in ("a_wins", "b_wins")] == [3, 3]


def test_in_misere_the_winner_is_not_the_last_to_move(ask):
    result = ask("match", "perfect", "random", "--rules", "misere", "--seed", 1)
    assert result["b_wins"] == 0 and result["a_wins"] > 50
