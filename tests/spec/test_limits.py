"""The limits lie well above real use, and what is past them is refused."""

from fractions import Fraction

import pytest

from pushluck import Refusal, advise, solve
from pushluck.core import limits


def test_a_d1000_solves():
    # With unlimited rerolls, the best policy keeps the top so many faces.
    best = max(Fraction(2001 - kept, 2) - Fraction(1000 - kept, kept) for kept in range(1, 1001))
    assert solve({"game": "reroll", "die": "d1000", "fee": 1}).value.exact == best


@pytest.mark.parametrize("waiting", [{"fee": 1}, {"discount": "0.999"}], ids=str)
@pytest.mark.slow
def test_the_biggest_die_can_be_rerolled_without_limit(waiting):
    value = solve({"game": "reroll", "die": f"d{limits.FACES}", **waiting}).value.exact
    hurdle = Fraction(waiting.get("discount", 1)) * value - waiting.get("fee", 0)
    assert value == sum(max(face, hurdle) for face in range(1, limits.FACES + 1)) / limits.FACES


@pytest.mark.slow
def test_a_thousand_rolls_of_a_d100_solve():
    worth = 0.0
    for _ in range(1000):
        worth = sum(max(face, worth) for face in range(1, 101)) / 100
    value = solve({"game": "reroll", "die": "d100", "rolls": 1000}).value
    assert value.approx == pytest.approx(worth, abs=1e-9)


def test_a_pool_of_six_dice_solves():
    # For a sum, each die is a game of its own.
    assert solve({"game": "pool", "count": 6, "rolls": 3}).value.exact == 6 * Fraction(14, 3)


@pytest.mark.slow
def test_a_fraction_too_long_to_print_comes_with_a_bound():
    value = solve({"game": "reroll", "die": [0, 0, 1], "rolls": 10_000}).value
    assert value.exact is None
    assert abs(value.approx - 1) <= value.error < 1e-12


def test_throws_that_locked_dice_cannot_use_add_nothing_to_the_size():
    locked = {"game": "pool", "count": 4, "lock": True}
    assert solve(locked | {"rolls": 10_000}).value == solve(locked).value


def test_a_refusal_while_solving_names_a_field_and_spoils_nothing(monkeypatch):
    spec = {"game": "total", "bust_over": 17}
    monkeypatch.setattr(limits, "STATES", 2_000)
    with pytest.raises(Refusal) as raised:
        advise(spec, {"total": -(10**6)})
    assert raised.value.code == "too_big"
    assert raised.value.field in spec
    assert advise(spec, {"total": -3}).actions["stop"].exact == -3


def test_a_position_far_from_the_start_is_advised_and_spoils_nothing():
    spec = {"game": "total", "die": "d4", "bust_on_multiple": 9}
    near = advise(spec, {"total": 3})
    far = advise(spec, {"total": -(10**6)})
    assert far.best == ("roll",)
    assert far.actions["roll"].ends[1] >= 0  # a bust is sure to come, and wipes out the debt
    assert advise(spec, {"total": 3}) == near


@pytest.mark.parametrize(
    "spec",
    [
        {"game": "reroll", "die": "100000d6"},
        {"game": "reroll", "die": "d1000000"},
        {"game": "reroll", "rolls": 10**9},
        {"game": "reroll", "die": "d1000", "rolls": 10_000},
        {"game": "total", "deck": "1-30:4", "bust_faces": 1},
        {"game": "total", "die": "d30", "repeat": "any", "bust_faces": 1},
        {"game": "total", "die": "d20", "bust_faces": 1, "repeat": "any", "on_repeat": "subtract"},
        {"game": "reroll", "deck": "1-30:4", "rolls": 10},
        {"game": "pool", "count": 12, "die": "d20", "rolls": 3},
        {"game": "pool", "count": 12, "die": "d20", "rolls": 2, "start": "1-12"},
        {"game": "pool", "count": 6, "die": "d10", "lock": True, "score": "product"},
        {"game": "rounds", "die": "d1000", "rounds": 10_000},
    ],
    ids=str,
)
def test_a_huge_game_is_refused(spec):
    with pytest.raises(Refusal) as raised:
        solve(spec)
    assert raised.value.code == "too_big"
    assert raised.value.field in spec
