"""Puzzles that go on for very long, against plain recursions in floats."""

from functools import cache
from math import sqrt

import pytest

from pushluck import advise, solve


@pytest.mark.parametrize(
    "twist", [{}, {"die": "-1,2,3,6"}, {"payout": "2*total"}, {"repeat": "previous"}], ids=str
)
def test_a_far_target_is_rolled_for(twist):
    spec = {"game": "total", "bust_faces": 6, "target": 6000, **twist}
    assert solve(spec).strategy.startswith("Roll until")
    assert advise(spec, {"total": 0}).best == ("roll",)


def test_a_tiny_chance_keeps_its_digits():
    chances = [1.0] * 5
    for _ in range(6000):
        chances = [sum(chances) / 6, *chances[:4]]
    value = solve({"game": "total", "bust_faces": 6, "target": 6000}).value
    assert value.approx / chances[0] == pytest.approx(1)


@pytest.mark.parametrize(
    ("sides", "fee", "charge", "twist"),
    [
        (100, "rolls/100", lambda face, rolls: rolls / 100, {}),
        (100, "rolls/1000", lambda face, rolls: rolls / 1000, {}),
        (6, "1/rolls", lambda face, rolls: 1 / rolls, {}),
        (20, "(rolls - 3) * face/9000", lambda face, rolls: (rolls - 3) * face / 9000, {"discount": "0.99"}),
        (12, "rolls/1000", lambda face, rolls: rolls / 1000, {"recall": True, "ending_faces": [3]}),
    ],
)
def test_a_fee_that_changes_slowly(sides, fee, charge, twist):
    faces, discount = range(1, sides + 1), float(twist.get("discount", 1))
    bests = range(sides + 1) if "recall" in twist else [0]
    later = dict.fromkeys(bests, 0.0)
    for rolls in range(900, 0, -1):

        def showing(best, face, rolls=rolls, later=later):
            if face in twist.get("ending_faces", ()):
                return face
            best = max(best, face)
            return max(best, discount * later[best * ("recall" in twist)] - charge(face, rolls))

        later = {best: sum(showing(best, face) for face in faces) / sides for best in bests}
    value = solve({"game": "reroll", "die": f"d{sides}", "fee": fee, **twist}).value
    assert abs(value.approx - later[0]) <= value.error + 1e-11 < 1e-7


def test_a_roll_far_into_such_a_game_is_advised():
    spec = {"game": "reroll", "die": "d100", "fee": "rolls/1000"}
    assert advise(spec, {"showing": 90, "rolls": 10}).best == ("roll",)
    assert advise(spec, {"showing": 90, "rolls": 5000}).best == ("stop",)


@pytest.mark.parametrize(("payout", "pays"), [("2*total", lambda n: 2 * n), ("sqrt(total)", sqrt)])
def test_a_long_climb_with_a_formula_for_its_payout(payout, pays):
    @cache
    def worth(total):
        rolling = sum(worth(total + face) for face in range(2, 51)) / 50 if total < 3000 else 0
        return max(pays(total), rolling)

    for total in range(3000, 0, -1):
        worth(total)
    spec = {"game": "total", "die": "d50", "bust_faces": 1, "payout": payout}
    solved = solve(spec)
    assert abs(solved.value.approx - worth(0)) <= solved.value.error + 1e-10 < 1e-7
    first_stop = next(total for total in range(1, 3000) if worth(total) <= pays(total) + 1e-9)
    assert solved.strategy.startswith(f"Roll until you hold {first_stop}.")
    assert advise(spec, {"total": 10**6}).best == ("stop",)
