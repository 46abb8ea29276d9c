"""One turn of Farkle, with six dice.

A 1 scores 100 and a 5 scores 50. Three 1s score 1000, and any other
three alike 100 times the face. After each throw, set aside at least
one scoring die or triple, or lose the turn's points. Once all six
are set aside, go on with six.
"""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from pushluck import CERTAIN, END, Outcome, Shown, d

DICE = 6
SINGLES = {1: 100, 5: 50}

# For each number of dice that can be set aside, the most they score.
Offer = tuple[tuple[int, int], ...]


def scorings(face: int, count: int) -> list[tuple[int, int]]:
    """Each way to set aside dice of one face: how many, for what."""
    triple = 1000 if face == 1 else 100 * face
    return [
        (n, n // 3 * triple + n % 3 * SINGLES.get(face, 0))
        for n in range(count + 1)
        if face in SINGLES or n % 3 == 0
    ]


def offer(hand: tuple[int, ...]) -> Offer:
    most: dict[int, int] = {}
    for parts in product(*(scorings(f, hand.count(f)) for f in set(hand))):
        dice, points = map(sum, zip(*parts, strict=True))
        if dice:
            most[dice] = max(points, most.get(dice, 0))
    return tuple(sorted(most.items()))


def offers(dice: int) -> dict[Offer, Fraction]:
    """Throws that offer the same are one outcome, which saves work."""
    chances: dict[Offer, Fraction] = defaultdict(Fraction)
    for hand, chance in d(6).hands(dice).items():
        chances[offer(hand)] += chance
    return chances


OFFERS = {dice: offers(dice) for dice in range(1, DICE + 1)}

# From here on, no throw wins as much as it risks, now or later.
ENOUGH = 1 + max(
    sum(chance * max(p for _, p in o) for o, chance in odds.items() if o)
    // odds[()]
    for odds in OFFERS.values()
)


class Turn(NamedTuple):
    points: int
    dice: int  # still to throw
    thrown: Offer = ()  # if they are thrown, and some must be set aside


class Farkle:
    def start(self) -> Turn:
        return Turn(0, DICE)

    def actions(self, turn: Turn) -> list[str]:
        if turn.thrown:
            return [f"set aside {dice}" for dice, _ in turn.thrown]
        return ["throw", "bank"]

    def outcomes(self, turn: Turn, action: str) -> list[Outcome[Turn]]:
        points, dice, thrown = turn
        if action == "bank":
            return [Outcome(CERTAIN, END, reward=points)]
        if action == "throw":
            return [
                Outcome(chance, Turn(points, dice, offer))
                if offer
                else Outcome(chance, END, shown=Shown((), bust=True))
                for offer, chance in OFFERS[dice].items()
            ]
        aside = int(action[-1])
        after = Turn(points + dict(thrown)[aside], dice - aside or DICE)
        return [Outcome(CERTAIN, after)]

    def proved_best(self, turn: Turn) -> str | None:
        return "bank" if not turn.thrown and turn.points >= ENOUGH else None

    def describe(self, turn: Turn) -> str:
        if not turn.thrown:
            return f"{turn.points} points, {turn.dice} to throw"
        sets = ", ".join(f"{n} for {points}" for n, points in turn.thrown)
        return f"{turn.points} points, {turn.dice} thrown: {sets}"


game = Farkle()
