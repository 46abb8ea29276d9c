"""Speed baseline: one Zombie Dice turn by memoised recursion, the usual way to write it.

Usage: zombie_recursion.py [GREEN YELLOW RED]. Banking is forced from 30 brains, which costs under 1e-9.
"""

import itertools
import sys
from collections import Counter
from functools import cache
from math import comb, prod

DICE = tuple(map(int, sys.argv[1:])) or (6, 4, 3)
FACES = ((3, 2, 1), (2, 2, 2), (1, 2, 3))  # brains, footprints, shotguns
NONE = (0, 0, 0)


def add(a, b):
    return tuple(x + y for x, y in zip(a, b))


def sub(a, b):
    return tuple(x - y for x, y in zip(a, b))


@cache
def draws(cup, n):
    picks = (d for d in itertools.product(range(n + 1), repeat=3) if sum(d) == n and min(sub(cup, d)) >= 0)
    return [(d, prod(map(comb, cup, d)) / comb(sum(cup), n)) for d in picks]


@cache
def throws(hand):
    colours = [c for c in range(3) for _ in range(hand[c])]
    out = Counter()
    for shown in itertools.product(range(3), repeat=3):
        tally = [[0] * 3 for _ in range(3)]
        for colour, face in zip(colours, shown):
            tally[face][colour] += 1
        out[tuple(map(tuple, tally))] += prod(FACES[c][f] / 6 for c, f in zip(colours, shown))
    return list(out.items())


@cache
def value(cup, feet, shots, brains):
    if brains >= 30:
        return brains
    need = 3 - sum(feet)
    source = cup if sum(cup) >= need else sub(sub(DICE, feet), shots)
    elsewhere = same = 0
    for drawn, p in draws(source, need):
        rest = sub(source, drawn)
        for (eaten, fled, hit), q in throws(add(feet, drawn)):
            if sum(shots) + sum(hit) < 3:
                after = (rest, fled, add(shots, hit), brains + sum(eaten))
                if after == (cup, feet, shots, brains):
                    same += p * q
                else:
                    elsewhere += p * q * value(*after)
    return max(brains, elsewhere / (1 - same))


print(value(DICE, NONE, NONE, 0))
