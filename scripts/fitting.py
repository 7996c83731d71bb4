"""Fits weights to positions whose worth is known, by gradient descent, for `train.py`.

A model is one game's estimate in floating point, for thousands of positions at once. It gives each
position's lead, and a function that carries a gradient back from those leads to the weights.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, vstack
from self_play import CLEAR_LEAD

from tictactoe.variants.ultimate.features import FEATURES, SENT, features_of, mirror_images
from tictactoe.variants.ultimate.network import LOUDEST, NEURONS, RISE, SCALE, SILENT

STEPS, BATCH, RATE = 8000, 2048, 0.002
Backwards = Callable[[np.ndarray], np.ndarray]


class Network:
    """Ultimate's. A sum of 1 here is one RISE of a neuron's high byte."""

    decay = 0.25  # draws each weight towards 0, or a rare feature would learn its games by heart
    pull = 0.1  # on a sum that is far from the middle
    unit = 256 * RISE
    images = np.array([mirror_images(feature) for feature in range(FEATURES)])
    originals = np.argsort(images, axis=0)  # in each mirror, the feature whose image this one is

    def read(self, file: bytes) -> np.ndarray:
        return np.frombuffer(file, "<i2").reshape(FEATURES, -1).astype(np.float32) / self.unit

    def write(self, weights: np.ndarray) -> bytes:
        return np.round(weights * self.unit).astype("<i2").tobytes()

    def table_of(self, numbers: np.ndarray) -> csr_array:
        """A row for each position, with a 1 in the column of each of its features."""
        grids, sent_to, count = numbers[:, :-1], numbers[:, -1], len(numbers)
        grids = np.column_stack([grids, grids[np.arange(count), sent_to]])
        roles = np.column_stack([np.tile(np.arange(SENT), (count, 1)), SENT + sent_to])
        # The same grids come up again and again, so each one's features are listed only once.
        # For that, a grid and its role go into one number: 517 in role 12 is 51712.
        distinct, which = np.unique(grids * 100 + roles, return_inverse=True)
        lists = np.full((len(distinct), 10), -1, np.int32)
        for row, grid_and_role in zip(lists, distinct.tolist()):
            features = features_of(*divmod(grid_and_role, 100))
            row[: len(features)] = features
        columns = lists[which].reshape(count, -1)
        starts = np.append(0, np.cumsum((columns >= 0).sum(axis=1))).astype(np.int32)
        ones = np.ones(starts[-1], np.int8)
        return csr_array((ones, columns[columns >= 0], starts), (count, FEATURES))

    def leads(self, weights: np.ndarray, table: csr_array) -> tuple[np.ndarray, Backwards]:
        sums = table @ weights[self.images].reshape(FEATURES, NEURONS)
        risen = np.clip(np.abs(sums) - SILENT / RISE, 0, 1)

        def backwards(by_lead: np.ndarray) -> np.ndarray:
            by_sum = by_lead[:, None] * (2 * LOUDEST / SCALE) * risen * (risen < 1)
            # A sum that overflows its 16 bits spoils the estimate, so large ones are pulled in.
            by_sum += self.pull * (sums - np.clip(sums, -2, 2)) / BATCH
            by_image = (table.T @ by_sum).reshape(FEATURES, 8, -1)
            # A feature's row serves in all eight mirrors, so it collects a gradient from each.
            return by_image[self.originals, np.arange(8)].sum(axis=1)

        return np.copysign(risen**2, sums).sum(axis=1) * LOUDEST / SCALE, backwards


class Patterns:
    """Five in a row's. The weights are logarithms here, so that small ones take small steps."""

    decay = 0.0

    def read(self, file: bytes) -> np.ndarray:
        return np.log(np.frombuffer(file, np.uint8).astype(np.float32))

    def write(self, weights: np.ndarray) -> bytes:
        return np.round(np.clip(np.exp(weights), 1, 255)).astype(np.uint8).tobytes()

    def table_of(self, numbers: np.ndarray) -> csr_array:
        """The first column is for having the move. The other side's squares count against us."""
        mine, theirs = np.hsplit(numbers, 2)
        return csr_array(np.column_stack([np.ones(len(numbers)), mine, -theirs]))

    def leads(self, weights: np.ndarray, table: csr_array) -> tuple[np.ndarray, Backwards]:
        np.minimum(weights, np.log(255), out=weights)  # each must fit in a byte
        shares = np.exp(weights) / CLEAR_LEAD
        return table @ shares, lambda by_lead: (table.T @ by_lead) * shares


MODELS = {"ultimate": Network(), "15x15": Patterns()}


def refit(name: str, file: bytes, rounds: list[Path], seed: int) -> bytes:
    """The game's `weights.bin`, after Adam has lowered its squared error on those rounds."""
    model, saved, rng = MODELS[name], list(map(np.load, rounds)), np.random.default_rng(seed)
    table = vstack([model.table_of(each["numbers"]) for each in saved], "csr")
    worths = np.concatenate([each["worths"] for each in saved]).astype(np.float32)
    weights = model.read(file)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)  # of the latest gradients
    for step in range(STEPS):
        rows = rng.integers(len(worths), size=BATCH)
        leads, backwards = model.leads(weights, table[rows].astype(np.float32))
        length = np.hypot(leads, 1)  # the estimate is lead / length, which lies between -1 and 1
        gradient = backwards(2 * (leads / length - worths[rows]) / length**3 / BATCH)
        mean += 0.1 * (gradient - mean)
        square += max(0.001, 1 / (step + 1)) * (gradient**2 - square)
        rate = RATE * (1 - step / STEPS)
        weights -= rate * (mean / (np.sqrt(square) + 1e-8) + model.decay * weights)
    return model.write(weights)
