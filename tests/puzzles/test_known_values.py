"""Classic puzzles whose answers were worked out apart from this code."""

from fractions import Fraction

import pytest

from pushluck import advise, solve

VALUES = {
    "a 6 wipes the total": ({"game": "total", "die": "d6", "bust_faces": [6]}, "2893395172951/470184984576"),
    "d6, one reroll for 0.50": ({"game": "reroll", "die": "d6", "rolls": 2, "fee": "0.50"}, "4"),
    "d8, one reroll for 0.50": ({"game": "reroll", "die": "d8", "rolls": 2, "fee": "0.50"}, "21/4"),
    "one free reroll": ({"game": "reroll", "die": "d6", "rolls": 2}, "17/4"),
    "three rolls": ({"game": "reroll", "die": "d6", "rolls": 3}, "14/3"),
    "d100, pay 1 a reroll": ({"game": "reroll", "die": "d100", "fee": 1}, "1223/14"),
    "d100, pay 1 a roll, the first too": (
        {"game": "reroll", "die": "d100", "fee": 1, "charge_first_roll": True},
        "1209/14",
    ),
    "d100, pay 0.1 a reroll": ({"game": "reroll", "die": "d100", "fee": "0.1"}, "961/10"),
    "keep a d12 or swap it for 2d6": ({"game": "reroll", "die_per_roll": ["d12", "2d6"]}, "33/4"),
    "a 1 ends play and pays 1": ({"game": "reroll", "die": "d6", "ending_faces": [1]}, "4"),
    "a 6 ends play and pays nothing": (
        {"game": "reroll", "die": "d6", "ending_faces": [6], "payoffs": {"6": 0}},
        "3",
    ),
    "one Pig turn": ({"game": "total", "die": "d6", "bust_faces": [1]}, "492303203/60466176"),
    "a coin with 4/5 heads": ({"game": "total", "die": {"1": 4, "0": 1}, "bust_faces": [0]}, "1024/625"),
    "doubles wipe the total": (
        {"game": "total", "die": "2d6", "bust_on_doubles": True},
        "5481504540706117/385610460475392",
    ),
    "a square total busts": (
        {"game": "total", "die": "d6", "bust_on_square": True},
        "541192967226599769709128246237317571642188695/75422342562792064026732642397800314607501312",
    ),
    "over ten busts": ({"game": "total", "die": "d6", "bust_over": 10}, "40817/5832"),
    "any repeated face busts": ({"game": "total", "die": "d6", "repeat": "any"}, "223/36"),
    "the same face twice running busts": (
        {"game": "total", "die": "d6", "repeat": "previous"},
        "678747596227/78364164096",
    ),
    "repeated faces subtract": (
        {"game": "total", "die": "d6", "repeat": "any", "on_repeat": "subtract"},
        "131/15",
    ),
    "a run of heads at 0.1 a flip": (
        {"game": "total", "die": [0, 1], "bust_faces": [0], "on_bust": "reset", "fee": "0.1"},
        "8/5",
    ),
    "red and black cards": ({"game": "total", "deck": {"1": 26, "-1": 26}}, "41984711742427/15997372030584"),
    "four dice, lock one each throw": ({"game": "pool", "count": 4, "lock": True}, "989065/52488"),
    "product of two dice, reroll one": (
        {"game": "pool", "count": 2, "rolls": 2, "max_rerolled": 1, "score": "product"},
        "617/36",
    ),
    "five of a kind in three throws": (
        {"game": "pool", "count": 5, "rolls": 3, "score": "largest_set", "target": 5},
        "347897/7558272",
    ),
    "from 4, 5, 5 to 17": (
        {"game": "pool", "count": 3, "rolls": 2, "target": 17, "start": [4, 5, 5]},
        "1/36",
    ),
    "take or roll a d20 for 100 rounds": (
        {"game": "rounds", "die": "d20", "rounds": 100},
        (
            "13854218233441454103931343576754421232251510833114994904398479127392207121624996084247/"
            "7812500000000000000000000000000000000000000000000000000000000000000000000000000000"
        ),
    ),
    "take or roll, the house may reroll": (
        {"game": "rounds", "die": "d20", "rounds": 100, "after_take": "house_may_reroll"},
        "11058363311/12800000",
    ),
    "a 6 wipes the total, 0.25 a roll": (
        {"game": "total", "die": "d6", "bust_faces": [6], "fee": "1/4"},
        "820018455355/156728328192",
    ),
    "a 6 wipes the total, four rolls at most": (
        {"game": "total", "die": "d6", "bust_faces": [6], "rolls": 4},
        "625/108",
    ),
    "a 6 wipes the total, reach 20": (
        {"game": "total", "die": "d6", "bust_faces": [6], "target": 20},
        "1025479807869161/3656158440062976",
    ),
    "d10, later money is worth 9/10": ({"game": "reroll", "die": "d10", "discount": "9/10"}, "170/23"),
}
BUST_ON_SIX = {"game": "total", "bust_faces": [6]}
PAID_REROLL = {"game": "reroll", "rolls": 2, "fee": "0.50"}


@pytest.mark.parametrize(("spec", "value"), VALUES.values(), ids=VALUES)
def test_the_value_is_exact(spec, value):
    assert solve(spec).value.exact == Fraction(value)


@pytest.mark.parametrize(
    ("total", "best", "rolling"),
    [
        (13, ("roll",), "481/36"),
        (14, ("roll",), "85/6"),
        (15, ("roll", "stop"), "15"),
        (16, ("stop",), "95/6"),
    ],
)
def test_when_a_six_busts_fifteen_is_a_tie(total, best, rolling):
    advice = advise(BUST_ON_SIX, {"total": total})
    assert advice.best == best
    assert (advice.actions["roll"].exact, advice.actions["stop"].exact) == (Fraction(rolling), total)
    assert advice.bust_chance.exact == Fraction(1, 6)


@pytest.mark.parametrize(("face", "best"), [(2, ("roll",)), (3, ("roll", "stop")), (4, ("stop",))])
def test_a_paid_reroll_sets_a_hurdle_of_three(face, best):
    advice = advise(PAID_REROLL, {"showing": face, "rolls_left": 1})
    assert advice.best == best
    assert (advice.actions["roll"].exact, advice.actions["stop"].exact) == (3, face)


def test_a_policy_need_not_be_a_threshold():
    spec = {"game": "total", "bust_on_square": True}
    best = [advise(spec, {"total": total}).best for total in range(30, 36)]
    assert best == [("stop",)] * 2 + [("roll",)] * 4
