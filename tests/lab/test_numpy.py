"""NumPy's integers have 64 bits, and stay that way inside a Fraction."""

from fractions import Fraction

import numpy as np
import pytest

from pushluck import END, Die, Outcome, d, solve

WAYS = np.ones(6, dtype=np.int64)


def worth_of_rolls(rolls):
    worth = 0
    for _ in range(rolls):
        worth = Fraction(sum(max(face, worth) for face in range(1, 7)), 6)
    return worth


class Rerolls:
    def __init__(self, throws):
        self.throws = throws

    def start(self):
        return 0, 30

    def actions(self, state):
        return ["roll"] * (state[1] > 0) + ["stop"]

    def outcomes(self, state, action):
        if action == "stop":
            return [Outcome(1, END, state[0])]
        return [Outcome(chance, (face, state[1] - 1)) for face, chance in self.throws]


@pytest.mark.parametrize(
    "throws",
    [
        [(face, Fraction(int(n), WAYS.sum())) for face, n in enumerate(WAYS, 1)],
        [(face, Fraction(n, WAYS.sum())) for face, n in zip(np.arange(1, 7), WAYS, strict=True)],
        list(Die.weighted(dict(zip(np.arange(1, 7), WAYS, strict=True)))),
        list(d(WAYS.sum())),
    ],
)
def test_a_game_that_uses_them_is_solved_exactly(throws):
    assert solve(Rerolls(throws)).value.exact == worth_of_rolls(30)


def test_a_spec_may_hold_them():
    spec = {"game": "reroll", "rolls": np.int64(30), "die": {n: Fraction(1, WAYS.sum()) for n in range(1, 7)}}
    assert solve(spec).value.exact == worth_of_rolls(30)
