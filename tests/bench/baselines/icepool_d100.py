"""Speed baseline: the worth of a d100 with rerolls at 1 in icepool, which is told to keep 87 or more."""

from icepool import d100

KEEP = 87

kept = d100.reroll(lambda face: face < KEEP, depth="inf")
rerolls = 1 / d100.probability(">=", KEEP) - 1
print(kept.mean() - rerolls)
