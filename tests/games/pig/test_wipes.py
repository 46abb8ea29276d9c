"""Wipes make a game go round in circles, which value iteration follows in the plainest way."""

from itertools import product

import pytest

from pushluck import advise, solve


def value_iteration(goal, seats, gains, bust, wipe, start):
    """The first player's chance. Each position has everyone's, from the mover on."""
    positions = list(product(range(goal), repeat=seats))[:: -1 if start else 1]
    chances, won = dict.fromkeys(positions, (start,) * seats), (1, *[0] * (seats - 1))

    def turn(own, *others):
        def after(score):
            return won if score >= goal else (later := chances[*others, score])[-1:] + later[:-1]

        holding = {}
        for score in range(goal - 1, own - 1, -1):
            ends = [(bust, after(own)), (wipe, after(0))]
            ends += [(chance, holding.get(score + gain, won)) for gain, chance in gains.items()]
            rolling = tuple(sum(chance * end[seat] for chance, end in ends) for seat in range(seats))
            holding[score] = after(score) if score > own and after(score)[0] >= rolling[0] else rolling
        return holding[own]

    while True:
        before = dict(chances)
        for position in positions:
            chances[position] = turn(*position)
        if max(abs(chances[at][0] - before[at][0]) for at in positions) < 1e-12:
            return chances[(0,) * seats][0]


def test_two_wiping_faces():
    value = solve({"game": "pig", "goal": 14, "wipe_faces": [5, 6]}).value
    truth = value_iteration(14, 2, dict.fromkeys((2, 3, 4), 1 / 6), 1 / 6, 2 / 6, start=1 / 2)
    assert abs(value.approx - truth) <= value.error + 1e-10 < 1e-6


@pytest.mark.parametrize("goal", [70, 100])
def test_a_game_of_millions_of_turns_is_all_but_even(goal):
    value = solve({"game": "pig", "goal": goal, "wipe_faces": [5, 6]}).value
    assert 0.5 - 1e-6 < value.ends[0] <= value.ends[1] < 0.5 + 1e-5


def test_three_seats_can_have_two_equilibria_and_the_solver_gives_one():
    one, other = (
        value_iteration(9, 3, {1: 3 / 11, 2: 2 / 11}, 5 / 11, 1 / 11, start) for start in (0, 1 / 3)
    )
    assert (one, other) == pytest.approx((0.3484146, 0.3484074), abs=1e-7)
    die = {"die": {"2": 2, "1": 3, "50": 5, "-1": 1}, "bust_faces": [50], "wipe_faces": [-1]}
    solved = solve({"game": "pig", "goal": 9, "seats": 3, **die})
    assert abs(solved.value.approx - one) <= solved.value.error
    assert "more than one" in solved.strategy


def test_advice_whose_bounds_overlap_says_that_it_does_not_know():
    spec = {"game": "pig", "goal": 20, "wipe_faces": [3, 4, 5, 6]}
    advice = advise(spec, {"scores": [0, 0], "seat": 0, "turn_total": 2})
    assert (advice.tie, advice.reason) == ("unknown", "Which is best is not known.")
