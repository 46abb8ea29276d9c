"""Where the dice come from. Shared links replay through this file, so its streams must never change."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from .game import Number

SEEDS = 2**48
_TURNS = 2**20


def stream(seed: int, turn: int = 0) -> Random:
    """Each turn has its own stream, so two people on one seed start every turn with the same dice."""
    return Random(seed * _TURNS + turn)


def pick(dice: Random, weights: Sequence[Number]) -> int:
    """The place of one weight, chosen in proportion. Python promises to keep only `random()` the same."""
    running = list(accumulate(weights))
    ticket = int(dice.random() * 2**53)
    return bisect_right(running, ticket * running[-1], key=lambda so_far: so_far * 2**53)
