"""The turn solver works in floats, a die at a time. The exact solver, a roll at a time, must agree."""

from fractions import Fraction

import pytest

from pushluck.core.game import ROLL, STOP
from pushluck.games.zombie.adviser import adviser_for
from pushluck.solvers.exact import Solution
from pushluck.spec.games import read_game
from tests.games.zombie.small_cups import REFILLS, small_cup

# With these cups nobody would roll on so many brains, so making the player bank there costs nothing.
ENOUGH = 60
EARLY = 4


def within(figure, exact):
    return abs(Fraction(figure.approx) - exact) <= figure.error < 1e-9


def both_solvers(spec, policy=None):
    game = read_game(spec)
    adviser, exact = adviser_for(game), Solution(game, policy)
    assert within(adviser.solve().value, exact.value(game.start()).exact)
    early = [state for state in exact.values if state.brains <= EARLY and ROLL in game.actions(state)]
    return adviser, exact, early


@pytest.mark.parametrize("refill", REFILLS)
@pytest.mark.parametrize("cup", [pytest.param("two colours", marks=pytest.mark.slow), "one hand"])
def test_the_most_brains(cup, refill):
    adviser, exact, early = both_solvers(
        small_cup(cup, refill, bust_at=2), lambda position: STOP if position.brains >= ENOUGH else None
    )
    for position in early:
        advice, rolling = adviser.advise(position), exact.actions(position)[ROLL].exact
        assert within(advice.actions[ROLL], rolling)
        assert list(advice.best) == exact.best(position)
        assert (position.brains >= advice.threshold) == (position.brains >= rolling)


@pytest.mark.parametrize("refill", REFILLS)
@pytest.mark.parametrize(
    "cup", [pytest.param("three colours", marks=pytest.mark.slow), "two colours", "one hand"]
)
def test_the_chance_of_a_target(cup, refill):
    adviser, exact, early = both_solvers(small_cup(cup, refill, target=EARLY + 1))
    for position in early:
        assert within(adviser.advise(position).actions[ROLL], exact.actions(position)[ROLL].exact)
