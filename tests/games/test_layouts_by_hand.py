"""A layout by hand is only an accelerator: it must give what the plain rules do, laid out like any game's."""

from random import Random

import pytest

from pushluck.core.game import STOP
from pushluck.games import table_for
from pushluck.spec.games import read_table_rules
from pushluck.table.coach import Coach
from pushluck.table.game import TableGame
from pushluck.table.in_play import SeededGame

SPECS = [
    {"game": "pig", "goal": 15},
    {"game": "pig", "goal": 12, "die": "0,1,2,5,7", "bust_faces": "1,2"},
    {"game": "zombie", "goal": 4, "dice": "green:3x3/2/1,red:2x1/2/3", "refill": "never", "bust_at": 2},
    {"game": "zombie", "goal": 3, "dice": "green:2x3/0/3,red:2x1/0/5"},
    {"game": "farkle", "goal": 500, "rules": "basic", "count": 3},
    {"game": "farkle", "goal": 400, "rules": "basic", "dice": "1:2,2:3,5:1|d6"},
]


@pytest.mark.parametrize("spec", SPECS, ids=str)
def test_the_advice_is_the_same_for_points_and_for_the_win(spec):
    by_hand = table_for(read_table_rules(spec))
    plain = TableGame(by_hand.rules)
    plain.turn = by_hand.turn
    coaches, chance, compared = (Coach(by_hand), Coach(plain)), Random(0), 0
    for seed in range(10):
        played = SeededGame(by_hand, 2, seed, [])
        while played.legal:
            if not played.is_fresh and STOP in [move.action for move in played.legal]:
                ours, theirs = (one.advise(played.standing, played.state, one.winning(2)) for one in coaches)
                assert worths(ours.advice) == pytest.approx(worths(theirs.advice), abs=1e-7)
                assert worths(ours.for_points) == pytest.approx(worths(theirs.for_points), abs=1e-6)
                compared += 1
            played.play(chance.choice(played.legal).token)
    assert compared > 30


def worths(advice):
    return {action: worth.approx for action, worth in advice.actions.items()}
