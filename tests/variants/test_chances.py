"""The chances in the long games, as the commands give them."""

import pytest
from support import stop_after

LOST_TO_A_THREE = "h8 h9 i8 i9 a1 j9 a3 g9 f9 k9"  # X ignores O's open three with its fourth move
X_WINS_THE_CENTRE = "31 11 32 14 33"  # in Ultimate


@pytest.fixture(autouse=True)
def bounded_by_work(monkeypatch):
    for module in "coach.analysis", "cli.analyse":
        monkeypatch.setattr(f"tictactoe.{module}.within", lambda *_: stop_after(300))


def test_a_review_has_the_chance_of_x_after_each_move(ask):
    moves = ask("review", LOST_TO_A_THREE, "--board=15x15")["moves"]
    chances = [move["x_chance"] for move in moves]
    assert 0.3 < chances[0] < 0.8 and chances[6:] == [0, 0, 0, 0]
    assert not any(move["mistake"] for move in moves[:4])


def test_only_a_proof_gives_a_chance_of_0_or_1(ask):
    report = ask("analyse", "--moves", "h8 h9 i8 i9 a1 j9", "--board=15x15")
    for move in report["moves"]:
        proved = {"win": 1, "draw": 0.5, "loss": 0}.get(move["value"])
        assert move["chance"] == proved if proved is not None else 0 < move["chance"] < 1
    best = max(report["moves"], key=lambda move: move["chance"])
    assert best["chance"] == report["chance"] and best["square"] in (97, 101)  # g9 and k9
    assert report["moves"][0]["chance"] <= 0.01


def test_the_side_that_leads_in_ultimate_has_the_better_chance(ask, run):
    game = "--rules=ultimate", "--brief", "--moves"
    assert ask("analyse", *game, f"{X_WINS_THE_CENTRE} 7")["chance"] > 0.52
    assert ask("analyse", *game, X_WINS_THE_CENTRE)["chance"] < 0.48
    assert "O's chance is estimated at " in run("analyse", *game, X_WINS_THE_CENTRE)[1]
