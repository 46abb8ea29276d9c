"""The figures that the Strategy page is built from."""

import pytest

from pushluck.games import table_for
from pushluck.games.zombie.rules import Zombie


@pytest.fixture(scope="module")
def facts():
    found = table_for(Zombie()).strategy()
    return found["facts"] | {"map": found["map"]}


def test_the_page_leads_with_the_worth_of_a_turn(facts):
    assert facts["turn"].approx == pytest.approx(2.2591498606, abs=1e-10)


def test_the_rule_of_thumb_gets_98_percent(facts):
    rule = facts["rule_of_thumb"]
    assert rule["banks_from"] == [None, 6, 1]
    assert rule["worth"].approx == pytest.approx(2.214951, abs=1e-6)
    assert round(100 * rule["worth"].approx / facts["turn"].approx) == 98


def test_the_cup_moves_the_threshold(facts):
    thresholds = {example["cup"]: example["advice"].threshold for example in facts["shrinking_cups"]}
    assert thresholds == {(6, 4, 2): 6, (5, 3, 1): 8, (3, 2, 0): 10}
    assert facts["full_cup"]["advice"].threshold == 50


def test_a_red_shotgun_is_good_news(facts):
    assert facts["red_shotgun"]["advice"].threshold == 6
    assert facts["green_shotgun"]["advice"].threshold == 5


def test_the_usual_summaries_fail(facts):
    on_two = facts["roll_on_two"]["advice"]
    assert on_two.best == ("roll",)
    assert on_two.actions["roll"].approx == pytest.approx(1.64, abs=0.005)
    assert facts["bank_on_none"]["advice"].best == ("stop",)


def test_the_range_of_the_threshold(facts):
    ranges = {found["shotguns"]: (found["least"], found["most"]) for found in facts["map"]["ranges"]}
    assert ranges == {0: (5, 324), 1: (1, 20), 2: (1, 3)}


def test_a_game_takes_longer_than_the_goal_over_the_worth_of_a_turn(facts):
    # Brains past the goal are wasted, and that wastes less than two turns.
    fewest = facts["goal"] / facts["turn"].approx
    assert fewest < facts["turns_to_goal"].approx < fewest + 2
