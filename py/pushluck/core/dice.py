"""Dice: which faces they have, and how likely each is."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from numbers import Integral, Rational
from typing import TYPE_CHECKING, Any

from .errors import Refusal
from .figure import unbounded
from .game import Number

if TYPE_CHECKING:
    from .sums import Sum

Face = Any  # a number in every spec, but a game of one's own may use anything that sorts


@dataclass(frozen=True)
class Die:
    """Faces in rising order, each with a whole-number weight. It may be the sum of several real dice."""

    faces: tuple[Number, ...]
    weights: tuple[int, ...]
    notation: str = field(default="", compare=False)
    doubles: tuple[Number, ...] | None = None  # of two dice added together, the result of each double
    is_a_sum: bool = field(default=False, compare=False)
    made_of: "Sum | None" = field(default=None, compare=False, repr=False)
    span: tuple[Number, Number] | None = None  # of a uniform draw, whose faces serve only to play it

    @classmethod
    def weighted(cls, weights: Mapping[Face, int], notation: str = "") -> "Die":
        faces = _faces(weights)
        return cls(faces, tuple(int(weights[face]) for face in faces), notation)

    @classmethod
    def showing(cls, faces: Iterable[Face], notation: str = "") -> "Die":
        return cls.weighted(Counter(faces), notation)

    @cached_property
    def chances(self) -> dict[Number, Fraction]:
        ways = sum(self.weights)
        return {face: Fraction(weight, ways) for face, weight in zip(self.faces, self.weights, strict=True)}

    @cached_property
    def mean(self) -> Number:
        return sum(face * chance for face, chance in self.chances.items())

    def hands(self, count: int) -> dict[tuple[Face, ...], Fraction]:
        """Each way for this many of the die to land, in rising order, with its chance."""
        weights, ways = dict(zip(self.faces, self.weights, strict=True)), sum(self.weights) ** count
        hands = {}
        for hand in combinations_with_replacement(self.faces, count):
            orders = factorial(count) // prod(factorial(hand.count(face)) for face in set(hand))
            hands[hand] = Fraction(orders * prod(weights[face] for face in hand), ways)
        return hands

    def __iter__(self) -> Iterator[tuple[Face, Fraction]]:
        """Each face with its chance."""
        return iter(self.chances.items())

    def __add__(self, other: "Die | Number") -> "Die":
        other = other if isinstance(other, Die) else Die.showing([other])
        sums: Counter[Number] = Counter()
        for face, weight in zip(self.faces, self.weights, strict=True):
            for other_face, other_weight in zip(other.faces, other.weights, strict=True):
                sums[face + other_face] += weight * other_weight
        return Die.weighted(sums)

    __radd__ = __add__


def _faces(counts: Mapping[Number, int]) -> tuple[Number, ...]:
    if not any(counts.values()) or not all(isinstance(n, Integral) and n >= 0 for n in counts.values()):
        raise Refusal("A die or a deck needs at least one face, and a whole number of each.")
    return tuple(sorted(_plain(face) for face, count in counts.items() if count))


def _plain(face: Any) -> Any:
    return unbounded(face) if type(face) is not int and isinstance(face, Rational) else face


def d(sides: int) -> Die:
    if not isinstance(sides, Integral):
        raise Refusal("d takes a number of sides. Dice add up, as in d(6) + d(6) + 1.")
    return Die.showing(range(1, sides + 1), f"d{sides}")


D6 = d(6)

_chance = lru_cache(maxsize=4096)(Fraction)  # a deck meets the same few again and again

Cards = tuple[int, ...]  # how many of each of a deck's values are left


@dataclass(frozen=True)
class Deck:
    """Values in rising order, and how many cards have each."""

    faces: tuple[Number, ...]
    counts: Cards

    @classmethod
    def of(cls, counts: Mapping[Face, int]) -> "Deck":
        faces = _faces(counts)
        return cls(faces, tuple(int(counts[face]) for face in faces))

    def draws(self, cards: Cards) -> list[tuple[Face, Fraction, Cards]]:
        """Each value that can come next, its chance, and the cards that it leaves."""
        left = sum(cards)
        return [
            (self.faces[place], _chance(count, left), (*cards[:place], count - 1, *cards[place + 1 :]))
            for place, count in enumerate(cards)
            if count
        ]
