"""Totals with no limit on the rolls, where an argument has to say how far the game can go."""

from fractions import Fraction

import pytest
from hypothesis import given, reject, settings

from pushluck import Refusal, solve
from tests.puzzles import brute_force, tiny_specs


def total(**fields):
    return {"game": "total", **fields}


@pytest.mark.parametrize(
    ("rules", "highest"),
    [
        ({"die": [3, 5], "bust_faces": [5], "bust_on_multiple": 8}, 21),
        ({"die": [2], "bust_on_square": True}, 2),
        ({"bust_on_multiple": 1}, 0),
        ({"bust_faces": [6], "repeat": "any", "on_repeat": "subtract"}, 15),
        ({"die": [1, 2, 3], "bust_faces": [1], "repeat": "any", "on_repeat": "subtract"}, 5),
        (
            {"die": [1, 3], "bust_faces": [1], "bust_over": 3, "repeat": "previous", "on_repeat": "subtract"},
            3,
        ),
    ],
    ids=str,
)
def test_free_restarts_are_worth_the_highest_total_if_there_is_one(rules, highest):
    value = solve(total(on_bust="reset", **rules)).value
    assert value.approx == pytest.approx(highest)
    assert value.error < 1e-9


@pytest.mark.parametrize(
    "spec",
    [
        total(on_bust="reset", bust_on_square=True),
        total(repeat="previous", on_repeat="subtract"),
    ],
    ids=str,
)
def test_an_unbounded_game_names_a_field(spec):
    with pytest.raises(Refusal, match="unbounded") as raised:
        solve(spec)
    assert raised.value.field


def test_faces_that_add_only_once_cannot_make_up_a_loss():
    spec = total(die=[1, 2, 3], repeat="any", on_repeat="subtract", target=4)
    assert solve(spec).value.exact == brute_force.total(spec | {"rolls": 12}) > Fraction(1, 2)


def test_wide_bounds_are_narrowed_further():
    spec = total(die="d16", bust_on_square=True)
    assert solve(spec).value.error < 1e-3


def test_a_total_that_wanders_among_many_positions_solves():
    spec = total(die=[1, 2, 3, 4, 5, 6], repeat="previous", on_repeat="subtract", bust_over=21)
    value = solve(spec).value
    assert value.error < 1e-4
    assert value.approx == pytest.approx(brute_force.total(spec | {"rolls": 40}, float), abs=1e-3)


def test_a_target_above_the_cap_is_out_of_reach():
    assert solve(total(die=[-2, 3], bust_over=9, on_bust="reset", target=12)).value.exact == 0


def test_a_fair_walk_under_a_cap_is_worth_nothing():
    assert solve(total(die=[-1, 1], bust_over=500)).value.exact == 0


@settings(max_examples=40)
@given(tiny_specs.totals(unlimited=True))
def test_no_limit_on_the_rolls_is_worth_at_least_any_limit(spec):
    try:
        value = solve(spec).value
    except Refusal:
        reject()
    is_fair_walk = value.exact == 0 and "target" not in spec  # by convention; see the method
    assert is_fair_walk or value.ends[1] >= brute_force.total(spec | {"rolls": 6})


@pytest.mark.parametrize(
    "rules",
    [
        pytest.param(
            {"die": "2d3", "bust_faces": [4], "repeat": "previous", "on_repeat": "subtract"},
            marks=pytest.mark.slow,
        ),
        {"die": [-2, 1, 3], "bust_faces": [1], "fee": "1/2", "on_bust": "reset"},
        {"die": [-1, 2, 5], "bust_on_multiple": 3, "target": 9},
    ],
    ids=str,
)
def test_a_falling_total_is_worth_what_a_long_game_is(rules):
    value = solve(total(**rules)).value
    assert value.error < 1e-9
    assert value.approx == pytest.approx(brute_force.total(total(**rules, rolls=70), float), abs=0.01)


def test_a_finite_game_too_wide_to_survey_is_solved_outright():
    assert solve(total(die="d20", repeat="any", on_bust="reset", target=30)).value.exact == 1
