import random

import pytest

from pushluck import bots, solve
from tests.outside.tournament import (
    RIVALS,
    brains_a_turn,
    interval,
    results,
    wins_at_a_full_table,
    zombiedice,
)

COLOURS = ("green", "yellow", "red")


@pytest.mark.slow
def test_the_most_brains_average_what_the_solver_says():
    mean, error = brains_a_turn(6_000)
    assert abs(mean - solve({"game": "zombie"}).value.approx) < 3 * error < 0.09


@pytest.mark.slow
def test_the_bot_that_plays_to_win_beats_the_examples():
    """The benchmark plays many more games, and takes on the one that thinks for long as well."""
    for rival in sorted(RIVALS.keys() - {"MonteCarloZombie"}):
        games = 300 if rival.endswith("at 2") else 100
        assert interval(results(rival, games)[0], games)[0] > 0.5, rival


def test_the_cup_is_tracked_through_refills():
    seen = []

    class Reckless(bots.MostBrains):
        def _policy(self, state):
            def banks(position):
                engine = zombiedice.GAME_STATE
                assert position.laid.cup == tuple(map(engine["CURRENT_CUP"].count, COLOURS))
                assert position.laid.footprints == tuple(map(engine["CURRENT_HAND"].count, COLOURS))
                seen.append(position.brains > len(engine["ROLLED_BRAINS_DETAILS"]))
                return position.brains >= 13

            return banks

    random.seed(1)
    for _ in range(5):
        zombiedice.runGame([Reckless("one"), Reckless("two")])
    assert any(seen)


def test_a_game_of_three_is_played_out():
    random.seed(1)
    scores = zombiedice.runGame([bots.BestToWin(), bots.BestToWin(), bots.MostBrains()])["SCORES"]
    assert max(scores.values()) >= 13


@pytest.mark.slow
def test_at_a_table_of_three_it_wins_more_than_its_share():
    assert interval(wins_at_a_full_table(3, 900), 900)[0] > 1 / 3
