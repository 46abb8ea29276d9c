"""Every field of every family, in combination, against a recursion that shares no code with the solver."""

import pytest
from hypothesis import given, settings

from pushluck import Refusal, solve
from tests.puzzles import brute_force, tiny_specs

ROUNDING = 1e-9
PLAIN = [tiny_specs.rerolls, tiny_specs.totals, tiny_specs.pools, tiny_specs.rounds]
WITH_MORE = [tiny_specs.rerolls_with_more, tiny_specs.totals_with_more, tiny_specs.pools_with_more]


@pytest.mark.parametrize("family", PLAIN + WITH_MORE)
def test_a_game_with_an_end_has_the_exact_value(family):
    @settings(max_examples=250)
    @given(family())
    def check(spec):
        assert solve(spec).value.exact == brute_force.value(spec)

    check()


def check_unlimited(spec, shorter, longer):
    """More rolls never hurt, and what they still add is of the order of what the last doubling added."""
    try:
        value = solve(spec).value
    except Refusal as refusal:
        is_right = longer > shorter if refusal.code == "unbounded" else may_wander(spec)
        if not is_right:
            raise
        return
    assert longer <= value.approx + value.error + ROUNDING
    assert value.approx - value.error <= longer + 10 * (longer - shorter) + ROUNDING


def may_wander(spec):
    """Only a total that can fall is allowed to defeat the bounds."""
    faces = [face for face, _, _ in brute_force.draws(spec["die"], ())]
    return spec["game"] == "total" and (min(faces) < 0 or spec.get("on_repeat") == "subtract")


@given(tiny_specs.rerolls(unlimited=True))
def test_unlimited_rerolls_are_the_limit_of_many(spec):
    check_unlimited(spec, *(brute_force.reroll(spec | {"rolls": rolls}) for rolls in (50, 100)))


@settings(max_examples=25)
@given(tiny_specs.totals(unlimited=True))
def test_an_unlimited_total_is_the_limit_of_long_ones(spec):
    check_unlimited(spec, *(brute_force.total(spec | {"rolls": rolls}, float) for rolls in (20, 40)))
