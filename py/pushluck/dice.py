"""Dice: which faces they have, and how likely each is."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from .game import Number


@dataclass(frozen=True)
class Die:
    """Faces in rising order, each with a whole-number weight. It may be the sum of several real dice."""

    faces: tuple[Number, ...]
    weights: tuple[int, ...]
    notation: str = field(default="", compare=False)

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

    def __add__(self, other: "Die") -> "Die":
        sums: Counter[Number] = Counter()
        for face, weight in zip(self.faces, self.weights, strict=True):
            for other_face, other_weight in zip(other.faces, other.weights, strict=True):
                sums[face + other_face] += weight * other_weight
        return Die.weighted(sums)


def d(sides: int) -> Die:
    return Die.showing(range(1, sides + 1), f"d{sides}")
