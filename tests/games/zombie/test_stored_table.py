"""The stored table's equations have one solution, so it is right if every entry meets its own."""

from itertools import product

import pytest

from pushluck.core.progress import finished
from pushluck.core.race import Standing
from pushluck.games.zombie import standard
from pushluck.games.zombie.adviser import adviser_for
from pushluck.games.zombie.rules import Zombie
from pushluck.solvers.solo import solve_solo
from sitebuild.table import against_perfect

GOAL = Zombie().goal


@pytest.fixture(scope="module")
def adviser():
    return adviser_for(Zombie())


def test_every_chance_is_the_worth_of_the_turn_that_starts_there(adviser):
    match = standard.match()
    starts = [Standing(scores, seat) for scores in product(range(GOAL), repeat=2) for seat in (0, 1)]
    for start in [*starts, Standing((GOAL, GOAL))]:
        worth = adviser.turns.best(match.payoffs(start))(0)
        assert match.chance(start, start.seat) == pytest.approx(worth, abs=1e-10), start


def test_every_chase_is_the_worth_of_a_last_turn(adviser):
    match = standard.match()
    level = [1 - match.tiebreak, 1.0]
    widest = len(match.chases) - 1
    chase = adviser.turns.best([0.0] * widest + level)
    worths = [adviser.turns.best(level)(0), *(chase(widest - gap) for gap in range(1, widest + 1))]
    assert match.chases == pytest.approx(worths, abs=1e-9)


def test_the_solo_game_is_solved_again(adviser):
    assert standard.solo().turns == pytest.approx(finished(solve_solo(GOAL, adviser.turns)).turns, abs=1e-9)


@pytest.mark.slow
def test_the_habits_play_the_perfect_player_again(adviser):
    found = against_perfect(adviser, standard.match())
    assert standard.stored()["against_perfect"] == {
        habit: [pytest.approx(seat, abs=1e-9) for seat in seats] for habit, seats in found.items()
    }
