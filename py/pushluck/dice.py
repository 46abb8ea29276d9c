"""Dice: which faces they have, and how likely each is."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import combinations_with_replacement
from math import factorial, prod

from .game import Number


@dataclass(frozen=True)
class Die:
    """Faces in rising order, each with a whole-number weight. It may be the sum of several real dice."""

    faces: tuple[Number, ...]
    weights: tuple[int, ...]
    notation: str = field(default="", compare=False)
    doubles: tuple[Number, ...] | None = None  # of two dice added together, the result of each double

    @classmethod
    def weighted(cls, weights: Mapping[Number, int], notation: str = "") -> "Die":
        faces = tuple(sorted(face for face, weight in weights.items() if weight))
        return cls(faces, tuple(weights[face] for face in faces), notation)

    @classmethod
    def showing(cls, faces: Iterable[Number], notation: str = "") -> "Die":
        return cls.weighted(Counter(faces), notation)

    @cached_property
    def chances(self) -> dict[Number, Fraction]:
        ways = sum(self.weights)
        return {face: Fraction(weight, ways) for face, weight in zip(self.faces, self.weights, strict=True)}

    @cached_property
    def mean(self) -> Number:
        return sum(face * chance for face, chance in self.chances.items())

    def hands(self, count: int) -> dict[tuple[Number, ...], Fraction]:
        """Each way for this many of the die to land, in rising order, with its chance."""
        weights, ways = dict(zip(self.faces, self.weights, strict=True)), sum(self.weights) ** count
        hands = {}
        for hand in combinations_with_replacement(self.faces, count):
            orders = factorial(count) // prod(factorial(hand.count(face)) for face in set(hand))
            hands[hand] = Fraction(orders * prod(weights[face] for face in hand), ways)
        return hands

    def __add__(self, other: "Die") -> "Die":
        sums: Counter[Number] = Counter()
        for face, weight in zip(self.faces, self.weights, strict=True):
            for other_face, other_weight in zip(other.faces, other.weights, strict=True):
                sums[face + other_face] += weight * other_weight
        return Die.weighted(sums)


def d(sides: int) -> Die:
    return Die.showing(range(1, sides + 1), f"d{sides}")


D6 = d(6)

Cards = tuple[int, ...]  # how many of each of a deck's values are left


@dataclass(frozen=True)
class Deck:
    """Values in rising order, and how many cards have each."""

    faces: tuple[Number, ...]
    counts: Cards

    def draws(self, cards: Cards) -> list[tuple[Number, Fraction, Cards]]:
        """Each value that can come next, its chance, and the cards that it leaves."""
        left = sum(cards)
        return [
            (face, Fraction(count, left), (*cards[:place], count - 1, *cards[place + 1 :]))
            for place, (face, count) in enumerate(zip(self.faces, cards, strict=True))
            if count
        ]
