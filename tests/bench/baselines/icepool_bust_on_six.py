"""Speed baseline: the worth of bust on 6 in icepool, which is told to stop at 15."""

from icepool import Die, d6

BUST = -1


def roll_on(total, face):
    if total == BUST or total >= 15:
        return total
    return BUST if face == 6 else total + face


print(Die([0]).map(roll_on, d6, repeat="inf").map({BUST: 0}).mean())
