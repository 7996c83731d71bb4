"""Takes over the sources of chance, to notice when they are used and to make them repeatable."""

from __future__ import annotations

import _random
import os
import random
import sys
from types import FrameType
from typing import Any

from .places import place

ALMOST_NEVER = 0.000001
UNTOUCHED_NUMPY = 623, 624  # the position in numpy's own dice, until they are first thrown

were_thrown = False
_ours = _random.Random(0)
_load = "fair"  # or "low" or "high": how the next throw falls
_seed = random.Random.seed
shared: Any = random.seed.__self__  # type: ignore[attr-defined]


def take_over(seed: int) -> None:
    global were_thrown
    were_thrown = shared.is_seeded = False
    shake(seed, "fair")
    replacements = {"seed": _reseed, "random": _fraction, "getrandbits": _bits}
    for name, function in replacements.items():
        setattr(random.Random, name, function)
        setattr(random, name, getattr(shared, name))
    os.urandom = random._urandom = _noise  # type: ignore[attr-defined]


def shake(seed: int, load: str) -> None:
    global _load
    _ours.seed(seed)
    _load = load


def have_been_used() -> bool:
    numpy = sys.modules.get("numpy.random")
    return were_thrown or bool(numpy and numpy.get_state()[2] not in UNTOUCHED_NUMPY)


def _reseed(self: Any, a: Any = None, version: int = 2) -> None:
    """Dice that the student has seeded keep their own numbers. All others get ours."""
    self.is_seeded = a is not None
    _seed(self, 0 if a is None else a, version)


def _throw() -> str:
    global were_thrown, _load
    were_thrown = True
    load, _load = _load, "fair"
    return load


def _fraction(self: Any) -> float:
    load = _throw()
    if getattr(self, "is_seeded", False):
        return _random.Random.random(self)
    return {"low": ALMOST_NEVER, "high": 1 - ALMOST_NEVER}.get(load) or _ours.random()


def _bits(self: Any, count: int) -> int:
    load = _throw()
    if getattr(self, "is_seeded", False):
        return _random.Random.getrandbits(self, count)
    return 0 if load == "low" else _ours.getrandbits(count)


def _noise(size: int) -> bytes:
    """A library that asks for it while being imported is only getting its dice ready."""
    frame: FrameType | None = sys._getframe()
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        if place(frame.f_code.co_filename, 0):
            if _throw() == "low":
                return bytes(size)
            break
        frame = frame.f_back
    return bytes(_ours.getrandbits(8) for _ in range(size))
