"""A game is refused from a count made beforehand, so that count must never be too high."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pushluck import Refusal
from pushluck.core import limits
from pushluck.puzzles.total.bounds import BoundedTotal
from pushluck.puzzles.total.countdown import Countdown
from pushluck.puzzles.total.size import size
from pushluck.solvers.exact import Solution
from pushluck.spec.games import read_puzzle
from tests.puzzles import tiny_specs


def listed(game):
    solution = Solution(game)
    solution.value(game.start())
    return len(solution.values), solution.outcomes


@settings(max_examples=300)
@given(tiny_specs.rerolls() | tiny_specs.pools() | tiny_specs.rounds())
def test_an_estimate_is_never_too_high(spec):
    game = read_puzzle(spec)
    (states, outcomes), (all_states, all_outcomes) = game.size(), listed(game)
    assert states <= all_states
    assert outcomes <= all_outcomes


@settings(max_examples=200)
@given(st.booleans().flatmap(tiny_specs.totals))
def test_the_count_of_a_running_total_is_that_of_the_solver(spec):
    game = BoundedTotal(read_puzzle(spec))
    try:
        game.check()
        assume(not game.is_endless)
        expected = listed(game)
    except Refusal:
        assume(False)
    assert size(game, limits.STATES, limits.OUTCOMES) == expected


@settings(max_examples=200)
@given(tiny_specs.totals())
def test_a_countdown_meets_the_same_positions_and_chooses_the_same(spec):
    game = BoundedTotal(read_puzzle(spec))
    assume(Countdown(game).applies)
    quick, usual = Countdown(game).solution("rolls"), Solution(game)
    usual.value(game.start())
    assert quick.values == usual.values
    for state in usual.met():
        assert (quick.choice(state), quick.best(state)) == (usual.choice(state), usual.best(state))
