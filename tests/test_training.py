"""How the trainer stops and goes on. Its games and fits need NumPy, so others stand in for them."""

import sys
from types import SimpleNamespace

import pytest
import train
from self_play import GAMES


@pytest.fixture
def trainer(tmp_path, monkeypatch):
    """Each fit adds its round's number to the weights, unless that round is in `stops_at`."""

    def play_round(name, number, path):
        trainer.played.append(number)
        path.touch()

    def refit(name, weights, rounds, seed):
        if seed in trainer.stops_at:
            raise KeyboardInterrupt
        return weights + str(seed).encode()

    trainer = SimpleNamespace(played=[], stops_at=[], weights=tmp_path / "weights.bin")
    trainer.weights.write_bytes(b"old")
    monkeypatch.setitem(GAMES, "ultimate", GAMES["ultimate"]._replace(weights=trainer.weights))
    monkeypatch.setitem(sys.modules, "fitting", SimpleNamespace(refit=refit))
    monkeypatch.setattr(train, "play_round", play_round)
    return trainer


def test_a_stopped_run_goes_on_and_plays_no_round_twice(trainer, tmp_path):
    trainer.stops_at = [2]
    with pytest.raises(KeyboardInterrupt):
        train.train("ultimate", tmp_path, rounds=4)
    assert trainer.weights.read_bytes() == b"old01"
    trainer.stops_at = []
    train.train("ultimate", tmp_path, rounds=4)
    assert trainer.weights.read_bytes() == b"old0123" and trainer.played == [0, 1, 2, 3]


def test_a_used_folder_never_puts_older_weights_back(trainer, tmp_path):
    train.train("ultimate", tmp_path, rounds=3)
    train.train("ultimate", tmp_path, rounds=1)
    assert trainer.weights.read_bytes() == b"old012"
    trainer.weights.write_bytes(b"newer")
    train.train("ultimate", tmp_path, rounds=4)
    assert trainer.weights.read_bytes() == b"newer3"
