"""Farkle straight from its rule sheet, sharing no code with the solver. Points are real points."""

from collections import Counter
from functools import cache, partial
from itertools import combinations, product
from math import prod

from pushluck.games.farkle.rules import SETS

FAIR = (1,) * 6


def whole(lines, dice):
    """What these dice are worth as one combination."""
    counts, size = sorted(Counter(dice).values()), len(dice)
    if size == 1:
        return {1: 100, 5: 50}.get(dice[0], 0)
    if counts == [size] and size >= 3:
        triple = lines["three_ones"] if dice[0] == 1 else 100 * dice[0]
        by_size = {
            "none": [triple, 0, 0, 0],
            "flat": [triple, 1000, 2000, 3000],
            "doubles": [triple, 2 * triple, 4 * triple, 8 * triple],
            "multiplies": [triple, 2 * triple, 3 * triple, 4 * triple],
        }
        return by_size[lines["more_of_a_kind"]][size - 3]
    runs = {"123456": "straight", "12345": "low_straight", "23456": "high_straight"}
    sets = {(2, 2, 2): "three_pairs", (2, 4): "four_and_pair", (3, 3): "two_triples"}
    return lines.get(runs.get("".join(map(str, dice))) or sets.get(tuple(counts)), 0)


def scorer(lines):
    as_one = cache(partial(whole, lines))

    @cache
    def score(dice):
        """Of sorted dice, by every way to split them; None unless every die scores."""
        if not dice:
            return 0
        splits = []
        for size in range(len(dice)):
            for others in combinations(range(1, len(dice)), size):
                if part := as_one(tuple(dice[n] for n in (0, *others))):
                    rest = score(tuple(die for n, die in enumerate(dice) if n and n not in others))
                    splits += [] if rest is None else [part + rest]
        return max(splits, default=None)

    return score


class Player:
    def __init__(self, spec, dice):
        self.lines = SETS[spec.get("rules", "box")] | spec
        self.dice, self.score = tuple(sorted(dice)), scorer(self.lines)
        self.throws = cache(self._throws)
        self.keeps = cache(lambda hand: {keep for options in self.throws(hand) for keep in options})

    def options(self, hand, faces):
        """Each hand that can be left, with the points that leave it."""
        found = set()
        for size in range(1, len(hand) + 1):
            for picks in combinations(range(len(hand)), size):
                if points := self.score(tuple(sorted(faces[n] for n in picks))):
                    left = tuple(die for n, die in enumerate(hand) if n not in picks) or self.dice
                    found.add((left, points))
        return found

    def _throws(self, hand):
        chances = Counter()
        for faces in product(range(1, 7), repeat=len(hand)):
            chance = prod(die[face - 1] / sum(die) for die, face in zip(hand, faces, strict=True))
            chances[tuple(sorted(self.options(hand, faces)))] += chance
        return chances

    def rolling(self, payoff, bust, least, enough):
        """The worth of throwing a hand with a total, for someone who banks once they have enough."""

        @cache
        def roll(hand, total):
            worths = {(left, points): hold(left, total + points) for left, points in self.keeps(hand)}
            throws = self.throws(hand).items()
            return sum(chance * max(map(worths.get, options), default=bust) for options, chance in throws)

        def hold(hand, total):
            bank = payoff(total) if total >= least else -1
            return bank if total >= max(least, enough) else max(bank, roll(hand, total))

        return roll


def match(players, far=3000):
    """The chance of the player to move, by their seat and both scores. Nobody pushes `far` past the goal."""
    lines = players[0].lines
    goal, chances = lines["goal"], {}

    def least(score):
        return max(lines["minimum"], 0 if score else lines["opening"])

    @cache
    def passes(seat, score, lead):
        player = players[seat]
        return player.rolling(lambda n: score + n > lead, 0, least(score), lead + 50 - score)(player.dice, 0)

    def turn(seat, own, rival, bust):
        def payoff(points):
            if own + points < goal:
                return 1 - chances[1 - seat, rival, own + points]
            return 1 - passes(1 - seat, rival, own + points) if lines["last_round"] else 1

        enough = goal - own + far * lines["last_round"]
        return players[seat].rolling(payoff, bust, least(own), enough)(players[seat].dice, 0)

    for first, second in product(range(goal - 50, -1, -50), repeat=2):
        one, before = 0.5, -1
        while abs(one - before) > 1e-11:
            two = turn(1, second, first, 1 - one)
            one, before = turn(0, first, second, 1 - two), one
        chances[0, first, second], chances[1, second, first] = one, two
    return chances
