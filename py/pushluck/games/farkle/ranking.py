"""Which dice to bring, of those that a player owns. Fair ones are always at hand to make up a set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, TypedDict

from pushluck.core import limits
from pushluck.core.dice import D6, Die
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.progress import Resumable, Steps, before_long_work
from pushluck.reading.fields import write_game
from pushluck.reading.numbers import read_whole

from .adviser import FarkleAdviser
from .dice import MOST_DICE, read_one
from .rules import Farkle
from .scoring import FACES

_SHOWN = 8

Counts = tuple[int, ...]  # how many of each owned kind, and then how many fair dice


class Owned(TypedDict):
    count: str
    weights: list[str]


class RankedSet(NamedTuple):
    counts: Counts
    worth: Figure | None  # None where they need never farkle
    spec: dict[str, str]  # the rules, played with these dice


class FarkleRanking(NamedTuple):
    best: list[RankedSet]
    fair: Figure | None
    tried: int
    in_all: int
    is_settled: bool  # no swap of one die betters the best


def ranking(rules: Farkle, owned: list[Owned]) -> FarkleRanking:
    if len(owned) > limits.OWNED_DICE:
        raise Refusal(f"The limit is {limits.OWNED_DICE} kinds of dice.", "owned", "too_big")
    dice, counts = [], []
    for row, kind in enumerate(owned, 1):
        try:
            weights = (weight.strip() or 0 for weight in kind["weights"])
            dice.append(read_one(dict(zip(FACES, weights, strict=True))))
            counts.append(min(MOST_DICE, read_whole(kind["count"].strip() or 1, 0, 999)))
        except Refusal as refusal:
            raise Refusal(f"Row {row}: {refusal.message}", "owned", refusal.code) from None
    before_long_work()
    return _search(rules, (*dice, D6), (*counts, MOST_DICE)).result()


@lru_cache(maxsize=2)
def _search(rules: Farkle, dice: tuple[Die, ...], most: Counts) -> Resumable[FarkleRanking]:
    return Resumable(_Search(rules, dice, most).steps())


class _Search:
    def __init__(self, rules: Farkle, dice: tuple[Die, ...], most: Counts) -> None:
        self._rules, self._dice, self._most, self._size = rules, dice, most, len(rules.cup.kinds)
        self._tried: dict[Counts, RankedSet] = {}

    def steps(self) -> Steps[FarkleRanking]:
        in_all, fair = self._count(), self._only(len(self._dice) - 1)
        yield from self._try([fair], "Trying fair dice")
        if is_settled := in_all <= limits.SETS_RANKED:
            yield from self._try(list(_sets(self._most, self._size)), "Trying every set")
        else:
            is_settled = yield from self._climb()
        best = sorted(self._tried.values(), key=_merit, reverse=True)[:_SHOWN]
        return FarkleRanking(best, self._tried[fair].worth, len(self._tried), in_all, is_settled)

    def _climb(self) -> Steps[bool]:
        """From the dice that do best among their own kind, swaps one at a time for as long as that helps."""
        merits = []
        for kind in range(len(self._dice)):
            yield f"Weighing each kind: {kind + 1} of {len(self._dice)}"
            merits.append(_merit(self._ranked(self._only(kind))))
        order = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
        # Like dice make triples, so a set may do best around any one kind.
        yield from self._try([self._filled([kind, *order]) for kind in order], "Trying likely sets")
        while True:
            best = max(self._tried.values(), key=_merit)
            for swapped in self._swaps(best.counts, order):
                if len(self._tried) >= limits.SETS_RANKED:
                    return False
                yield from self._try([swapped], "Swapping dice")
                if _merit(self._tried[swapped]) > _merit(best):
                    break
            else:
                return True

    def _swaps(self, counts: Counts, order: list[int]) -> Iterator[Counts]:
        """The likeliest first."""
        for out, into in sorted(
            permutations(order, 2), key=lambda pair: order.index(pair[1]) - order.index(pair[0])
        ):
            if counts[out] and counts[into] < self._most[into]:
                yield tuple(count - (kind == out) + (kind == into) for kind, count in enumerate(counts))

    def _try(self, sets: Sequence[Counts], doing: str) -> Steps[None]:
        for counts in sets:
            if counts not in self._tried:
                yield f"{doing}: {len(self._tried)} so far"
                self._tried[counts] = self._ranked(counts)

    def _ranked(self, counts: Counts) -> RankedSet:
        # With the commonest kind first, sets that are alike in the same way share a layout.
        held = Counter(die for die, count in zip(self._dice, counts, strict=True) for _ in range(count))
        dice = tuple(die for die, count in held.most_common() for _ in range(count))
        spec = write_game(self._rules)
        try:
            adviser = FarkleAdviser(rules := replace(self._rules, count=None, dice=dice))
            spec = write_game(_against_fair_dice(rules))
            return RankedSet(counts, adviser.rolling(adviser.layout.full, 0), spec)
        except Refusal as refusal:
            return RankedSet(counts, None if refusal.code == "unbounded" else Figure.of(0), spec)

    def _only(self, kind: int) -> Counts:
        return tuple((self._size if other == kind else 0) for other in range(len(self._dice)))

    def _filled(self, order: list[int]) -> Counts:
        counts = [0] * len(self._dice)
        for kind in order:
            counts[kind] += min(self._most[kind] - counts[kind], self._size - sum(counts))
        return tuple(counts)

    def _count(self) -> int:
        ways = [1] + [0] * self._size  # by the number of dice
        for most in self._most:
            ways = [sum(ways[max(0, size - most) : size + 1]) for size in range(len(ways))]
        return ways[-1]


def _against_fair_dice(rules: Farkle) -> Farkle:
    """The dice that one player brings are not everyone's."""
    return (
        rules
        if rules.rival_dice
        else replace(rules, rival_dice=(D6,) * len(rules.cup.kinds), all_rivals=True)
    )


def _sets(most: Counts, size: int) -> Iterator[Counts]:
    if len(most) == 1:
        yield (size,)
        return
    for count in range(min(most[0], size) + 1):
        yield from ((count, *rest) for rest in _sets(most[1:], size - count))


def _merit(ranked: RankedSet) -> float:
    return ranked.worth.approx if ranked.worth else float("inf")
