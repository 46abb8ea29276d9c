"""Our bots in the zombiedice engine, which has its own rules and its own dice."""

import random
from collections import Counter
from contextlib import chdir
from math import sqrt
from statistics import fmean, stdev

from pushluck.bots import BestToWin, MostBrains

with chdir("."):  # importing it changes the working directory
    import zombiedice
    from zombiedice import examples

# All the examples but the three that need a person, crash or stall on purpose.
RIVALS = {
    "RandomCoinFlipZombie": examples.RandomCoinFlipZombie,
    "AlwaysRollsTwiceZombie": examples.AlwaysRollsTwiceZombie,
    "RollsUntilInTheLeadZombie": examples.RollsUntilInTheLeadZombie,
    "MinNumShotgunsThenStopsZombie, at 1": lambda name: examples.MinNumShotgunsThenStopsZombie(name, 1),
    "MinNumShotgunsThenStopsZombie, at 2": examples.MinNumShotgunsThenStopsZombie,
    "MinNumShotgunsThenStopsOneMoreZombie": examples.MinNumShotgunsThenStopsOneMoreZombie,
    "MonteCarloZombie": examples.MonteCarloZombie,
}
Z = 1.96  # for 95%


def brains_a_turn(turns, seed=1):
    """The mean by the engine's own count, and its standard error."""
    banked = []

    class Counted(MostBrains):
        def turn(self, state):
            super().turn(state)
            engine = zombiedice.GAME_STATE
            banked.append(engine["BRAINS_ROLLED"] if engine["SHOTGUNS_ROLLED"] < 3 else 0)

    random.seed(seed)
    while len(banked) < turns:
        zombiedice.runGame([Counted("one"), Counted("two")])
    return fmean(banked[:turns]), stdev(banked[:turns]) / sqrt(turns)


def results(rival, games, seed=1):
    """Wins, draws and losses, with the seats taken in turn."""
    random.seed(seed)
    seats, tally = [BestToWin("ours"), RIVALS[rival]("theirs")], Counter()
    for _ in range(games):
        scores = zombiedice.runGame(seats)["SCORES"]
        tally[(scores["ours"] > scores["theirs"]) - (scores["ours"] < scores["theirs"])] += 1
        seats.reverse()
    return tally[1], tally[0], tally[-1]


def wins_at_a_full_table(seats, games, seed=1):
    """Outright, against copies of `MostBrains`, with the seats taken in turn."""
    random.seed(seed)
    table, wins = [BestToWin("ours"), *(MostBrains(f"rival {n}") for n in range(1, seats))], 0
    for _ in range(games):
        scores = dict(zombiedice.runGame(table)["SCORES"])
        wins += scores.pop("ours") > max(scores.values())
        table.append(table.pop(0))
    return wins


def interval(wins, games):
    """Wilson's."""
    middle, half = wins + Z**2 / 2, Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    return (middle - half) / (games + Z**2), (middle + half) / (games + Z**2)
