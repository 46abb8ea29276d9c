"""Zombie Dice figures that were worked out apart from this code."""

import pytest

from pushluck import Refusal, advise, solve
from pushluck.games.zombie.adviser import adviser_for
from pushluck.spec.games import read_game
from tests.games.zombie.small_cups import REFILLS, small_cup

# Cup, footprints and shotguns as green, yellow, red; then brains, the threshold and the worth of rolling.
POSITIONS = {
    "fresh cup": ((6, 4, 3), (0, 0, 0), (0, 0, 0), 0, 50, 2.2591498606),
    "one red shotgun out of the cup": ((6, 4, 2), (0, 0, 0), (0, 0, 1), 5, 6, 5.1911583838),
    "one green shotgun out of the cup": ((5, 4, 3), (0, 0, 0), (1, 0, 0), 5, 5, 4.8958256015),
    "one shotgun, one red left": ((5, 3, 1), (0, 0, 0), (0, 0, 1), 7, 8, 7.0227103683),
    "one shotgun, no red left": ((3, 2, 0), (0, 0, 0), (0, 0, 1), 7, 10, 7.3554239328),
    "two shotguns, yet roll": ((3, 3, 1), (3, 0, 0), (0, 0, 2), 1, 3, 1.6442307692),
    "no shotgun, yet bank": ((0, 0, 0), (0, 0, 3), (0, 0, 0), 10, 5, 9.2834351969),
    "one shotgun, bank below five": ((2, 3, 0), (0, 0, 3), (1, 0, 0), 4, 1, 2.375),
    "the cup must be refilled": ((1, 0, 0), (1, 0, 0), (0, 0, 1), 10, 9, 9.6874570509),
    "the highest threshold": ((6, 0, 0), (0, 0, 0), (0, 0, 0), 7, 324, 10.3622437614),
}
RULES = {
    "a Zombie Dice turn": ({}, 2.259149860604),
    "refill: never": ({"refill": "never"}, 2.258550969971),
    "refill: leftovers_first": ({"refill": "leftovers_first"}, 2.259115392387),
    "refill: below_three": ({"refill": "below_three"}, 2.259204693043),
    "13 brains in one turn": ({"target": 13}, 0.006835953899),
    "a fourth shotgun busts": ({"bust_at": 4}, 3.266050203589),
    "a small cup": (
        {
            "bust_at": 3,
            "dice": {
                "green": {"count": 2, "brains": 3, "footprints": 2, "shotguns": 1},
                "red": {"count": 3, "brains": 1, "footprints": 2, "shotguns": 3},
            },
        },
        1.49284868723,
    ),
}


def by_colour(counts):
    return dict(zip(("green", "yellow", "red"), counts, strict=True))


@pytest.mark.parametrize("name", POSITIONS)
def test_advice_at_a_position(name):
    *heaps, brains, threshold, rolling = POSITIONS[name]
    position = dict(zip(("cup", "footprints", "shotguns"), map(by_colour, heaps), strict=True))
    advice = advise({"game": "zombie"}, {**position, "brains": brains})
    assert advice.threshold == threshold
    assert advice.actions["roll"].approx == pytest.approx(rolling, abs=1e-9)
    assert advice.actions["stop"].exact == brains
    assert advice.best == (("roll",) if brains < threshold else ("stop",))


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"cup": {"green": 7}}, "6 green dice"),
        ({"cup": {"gren": 1}}, "green"),
        ({"cup": {}, "footprints": {"green": 4}}, "at most 3"),
        ({"cup": {}, "shotguns": {"red": 3}}, "already over"),
        ({"brains": 1}, "cup"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(Refusal, match=cause):
        advise({"game": "zombie"}, position)


@pytest.mark.parametrize(("rules", "worth"), RULES.values(), ids=RULES)
def test_the_worth_of_a_turn(rules, worth):
    value = solve({"game": "zombie", **rules}).value
    assert value.approx == pytest.approx(worth, abs=1e-9)
    assert 0 < value.error < 1e-9


def test_house_rules_do_not_make_the_standard_turn_be_solved_again():
    standard = adviser_for(read_game({"game": "zombie"}))
    for refill in REFILLS:
        assert adviser_for(read_game(small_cup("one hand", refill))) is not standard
    assert adviser_for(read_game({"game": "zombie", "goal": 20})) is standard
