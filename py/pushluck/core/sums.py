"""Several real dice that give one result, as in 4d6kh3 + 2."""

from collections import Counter
from collections.abc import Collection, Mapping
from math import comb
from typing import NamedTuple

from . import limits
from .dice import Die
from .errors import Refusal
from .figure import simplest
from .game import Number

Ways = Mapping[Number, int]  # by result


class Group(NamedTuple):
    """Dice alike, of which the highest or the lowest few are added up and then multiplied."""

    die: Die
    dice: int
    kept: int
    keeps_low: bool = False
    times: Number = 1

    def terms(self, without: Collection[Number]) -> list[Ways]:
        """What is added together: each die, unless some are dropped."""
        faces = [
            pair for pair in zip(self.die.faces, self.die.weights, strict=True) if pair[0] not in without
        ]
        if self.kept == self.dice:
            return [self._scaled(dict(faces))] * self.dice
        return [self._scaled(self._of_the_kept(faces if self.keeps_low else faces[::-1]))]

    def _scaled(self, ways: Ways) -> Ways:
        return ways if self.times == 1 else {simplest(self.times * sum_): n for sum_, n in ways.items()}

    def _of_the_kept(self, faces: list[tuple[Number, int]]) -> Ways:
        """The best faces are dealt out first, until enough dice have one."""
        _check_size(1, self.dice * len(faces) * (1 + len(faces) * (self.kept - 1) ** 2 // 4))
        results: Counter[Number] = Counter()
        dealt: Counter[tuple[int, Number]] = Counter({(0, 0): 1})  # by how many dice, and their sum
        worse = sum(weight for _, weight in faces)
        for face, weight in faces:
            worse -= weight
            for (dice, sum_), ways in list(dealt.items()):
                free = self.dice - dice
                for alike in range(1, free + 1):
                    more = ways * comb(free, alike) * weight**alike
                    if dice + alike < self.kept:
                        dealt[dice + alike, sum_ + alike * face] += more
                    else:
                        results[sum_ + (self.kept - dice) * face] += more * worse ** (free - alike)
            _check_size(len(results), len(dealt) * self.dice * len(faces) // 10)
        return +results


class Sum(NamedTuple):
    groups: tuple[Group, ...]
    bonus: Number = 0

    @property
    def faces(self) -> set[Number]:
        """That any one of the dice can show."""
        return {face for group in self.groups for face in group.die.faces}

    def ways(self, without: Collection[Number] = ()) -> Ways:
        """Of the throws in which no die shows any of these faces."""
        terms = [term for group in self.groups for term in group.terms(without)]
        fewest, work = 1, 0
        for term in terms:  # so that most refusals come before the work
            fewest, work = fewest + len(term) - 1, work + fewest * len(term)
        _check_size(fewest, work)
        sums: Ways = {self.bonus: 1}
        for term in terms:
            _check_size(len(sums), len(sums) * len(term))
            sums = _added(sums, term) if sums != {0: 1} else term
        _check_size(len(sums), 0)
        return sums

    def doubles(self, without: Collection[Number] = ()) -> tuple[Number, ...] | None:
        """Of two ordinary dice, the result of each double."""
        dice = [group.die for group in self.groups for _ in range(group.dice)]
        if len(dice) != 2 or not all(die.notation[1:].isdigit() for die in dice):
            return None
        each = sum(group.times * group.kept for group in self.groups)
        shared = min(dice, key=lambda die: len(die.faces)).faces
        return tuple(simplest(each * pips + self.bonus) for pips in shared if pips not in without)


def _added(one: Ways, other: Ways) -> Ways:
    sums: Counter[Number] = Counter()
    for face, ways in one.items():
        for other_face, other_ways in other.items():
            sums[face + other_face] += ways * other_ways
    return sums


def _check_size(results: int, work: int) -> None:
    if results > limits.FACES:
        raise Refusal(f"The limit is {limits.FACES:,} faces.", code="too_big")
    if work > limits.OUTCOMES:
        raise Refusal("That is too many large dice to add together.", code="too_big")
