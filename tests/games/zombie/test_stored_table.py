"""The stored tables are right if each entry is what the turn that starts there brings."""

from itertools import product
from random import Random

import pytest

from pushluck.core.progress import finished
from pushluck.core.race import Standing
from pushluck.games.zombie import standard
from pushluck.games.zombie.adviser import adviser_for
from pushluck.games.zombie.follow import banked
from pushluck.games.zombie.rules import Zombie
from pushluck.solvers.race.match import solve_match
from pushluck.solvers.race.pace import solve_pace
from pushluck.solvers.race.solo import solve_solo
from sitebuild.table import against_perfect

GOAL = Zombie().goal


@pytest.fixture(scope="module")
def adviser():
    return adviser_for(Zombie())


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_sample_of_entries_follows_from_a_turn_solved_without_the_kernel(adviser, seats):
    match, dice = standard.match(seats), Random(seats)
    starts = [Standing(tuple(dice.choices(range(4, GOAL), k=seats)), dice.randrange(seats)) for _ in range(4)]
    ends = [Standing((GOAL + 1, *[GOAL - 2] * (seats - 1)), 1), Standing((GOAL,) * seats)]
    for start in starts + ends:
        outcomes, turn = match.outcomes(start), adviser.playing_for(match.payoffs(start))
        chances = banked(
            adviser.layout, lambda laid, n, turn=turn: turn.payoff(n) > 0 and turn.banks(laid, n)
        )
        found = [
            sum(chance * outcomes[min(n, len(outcomes) - 1)][seat] for n, chance in enumerate(chances))
            for seat in range(seats)
        ]
        assert found[start.seat] == pytest.approx(match.chance(start, start.seat), abs=2 * match.error), start
        # A rounded payoff can tip a close call, which the mover does not feel but the others do.
        assert found == pytest.approx(match.chances(start), abs=50 * match.error), start


@pytest.mark.parametrize("seats", [2, *(pytest.param(n, marks=pytest.mark.slow) for n in (3, 4))])
def test_the_whole_match_is_solved_again(adviser, seats):
    stored, solved = (
        standard.match(seats),
        finished(solve_match(Zombie().match, [adviser.turns] * seats, False, True)),
    )
    for first, *others in product(range(GOAL + 3), *[range(GOAL)] * (seats - 1)):
        for seat in range(first >= GOAL, seats):
            start = Standing((first, *others), seat)
            off = map(float.__sub__, stored.chances(start), solved.chances(start))
            assert max(map(abs, off)) <= stored.error, start


def test_the_solo_game_and_the_pace_are_solved_again(adviser):
    assert standard.solo().turns == pytest.approx(
        finished(solve_solo(Zombie().match, adviser.turns)).turns, abs=1e-9
    )
    stored, solved = standard.pace(), finished(solve_pace(Zombie().match, adviser.turns))
    rows = [
        [*pace.within, pace.reaching, *(gap for threat in pace.pushes for gap in threat)]
        for pace in (stored, solved)
    ]
    assert rows[0] == [pytest.approx(row, rel=1e-4, abs=1e-12) for row in rows[1]]


@pytest.mark.slow
def test_the_habits_play_the_perfect_player_again(adviser):
    found = against_perfect(adviser, standard.match(2))
    assert standard.figures()["against_perfect"] == {
        habit: [pytest.approx(seat, abs=1e-9) for seat in seats] for habit, seats in found.items()
    }
