"""Speed baseline: the worth of red and black in icepool, which is told when to stop."""

from icepool import Die

# By the black cards that are left, the most red ones at which to stop.
STOP = [0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 7, 8, 9, 10, 11, 12, 12, 13, 14, 15, 16, 17, 18, 18, 19, 20]


def draw(state):
    red, black = state
    return state if red <= STOP[black] else Die({(red - 1, black): red, (red, black - 1): black})


print(Die([(26, 26)]).map(draw, star=False, repeat=52).map(lambda red, black: black - red).mean())
