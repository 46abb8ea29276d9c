"""A turn as rows for the kernel, in units of 50 points.

A row is a hand that is about to be thrown. What matters of a throw is its options: each hand that a legal
group can leave, with the most points that leave it. Most throws share their options with others, so those are
worked out for each shape of throw, and each way to deal unlike dice into it. Weights come in last, so one
layout serves all sets of dice that are alike in the same places.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import (
    accumulate,
    combinations,
    combinations_with_replacement,
    groupby,
    pairwise,
    product,
    starmap,
)
from math import prod
from operator import mul, sub
from typing import NamedTuple

from pushluck.core.dice import Die
from pushluck.core.progress import report
from pushluck.solvers.kernel.shapes import HERE, WIPED, Block, FlatTurn, Place, Row

from .scoring import FACES, UNIT, Card, Faces, scorer_for

Hand = int  # how many dice of each kind, as the digits of a number; two hands add up
Tally = int  # the same for how many show each face


def _tally(faces: Faces) -> Tally:
    return sum(8**face for face in faces)


class Shape(NamedTuple):
    """A throw's dice fall into heaps, within which it makes no difference which die is which."""

    heaps: tuple[int, ...]  # their sizes
    groups: tuple[tuple[int, tuple[int, ...]], ...]  # the gain, and how many it takes from each heap

    @property
    def most(self) -> int:
        return max(gain for gain, _ in self.groups)

    @property
    def picks(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Each way to make each group, as places among the dice of the heaps in turn."""
        heaps = list(starmap(range, pairwise(accumulate(self.heaps, initial=0))))
        for gain, takes in self.groups:
            yield from ((gain, sum(parts, ())) for parts in product(*map(combinations, heaps, takes)))


@lru_cache(maxsize=2)
def _shapes(card: Card) -> dict[int, dict[Shape, list[tuple[Tally, ...]]]]:
    """By the number of dice, each shape that scores, with what its heaps can show."""
    shapes: dict[int, dict[Shape, list[tuple[Tally, ...]]]] = {
        size: defaultdict(list) for size in range(1, 7)
    }
    for size in shapes:
        for showing in combinations_with_replacement(FACES, size):
            if groups := scorer_for(card).groups(showing):
                shape, tallies = _shape(showing, groups)
                shapes[size][shape].append(tallies)
    return shapes


def _shape(showing: Faces, groups: dict[Faces, int]) -> tuple[Shape, tuple[Tally, ...]]:
    """Faces share a heap if every group takes all of them or none."""
    ordered = sorted(groups, key=lambda group: (groups[group], len(group)))
    heaps: dict[object, Faces] = defaultdict(tuple)
    for face, alike in groupby(showing):
        dice = tuple(alike)
        shares = tuple(group.count(face) / len(dice) for group in ordered)
        heaps[shares, 0 if set(shares) <= {0, 1} else face] += dice
    laid = [heaps[key] for key in sorted(heaps)]  # type: ignore[type-var]
    takes = ((groups[g] // UNIT, tuple(sum(face in heap for face in g) for heap in laid)) for g in ordered)
    return Shape(tuple(map(len, laid)), tuple(takes)), tuple(map(_tally, laid))


class Throws(NamedTuple):
    """Those of one hand and one shape. Each list has an item for each way to deal the dice into the heaps."""

    tallies: list[tuple[Tally, ...]]
    most: int
    heaps: list[tuple[Hand, ...]]  # by heap, and then by deal
    ways: list[int]
    slots: list[int]


class Layout:
    def __init__(self, card: Card, counts: tuple[int, ...]) -> None:
        """`counts` has the number of dice of each kind."""
        *self.ones, hands = accumulate((count + 1 for count in counts), mul, initial=1)
        self.full: Hand = hands - 1
        self.kinds = [
            tuple(kind for kind, one in enumerate(self.ones) for _ in range(hand // one % (counts[kind] + 1)))
            for hand in range(hands)
        ]
        self._dice = [[self.ones[kind] for kind in kinds] for kinds in self.kinds]  # each as a hand of one
        self._deals = cache(self._deals_of)
        self._chain: dict[tuple[int, int], int] = {}
        self._throws = [[], *(list(self._throws_of(card, hand)) for hand in range(1, hands))]
        self._choices = array("i", [number for choice in self._chain for number in choice])
        del self._chain

    def hand(self, kinds: Sequence[int]) -> Hand:
        """Once all have scored, all are thrown again."""
        return sum(self.ones[kind] for kind in kinds) or self.full

    def place(self, hand: Hand) -> Place:
        """Of throwing it. Hand n has row n − 1, and every slot is an entry."""
        return Place(2 * hand - 1)

    def weighed(self, dice: Sequence[Die]) -> tuple[FlatTurn, list[Fraction]]:
        """With these dice as the kinds. Also each hand's chance to farkle."""
        landings, rows, risks = self._landings(dice), [], [Fraction(0)]
        longest = 1 + max((throws.most for some in self._throws for throws in some), default=0)
        at_least = [0.0] * longest  # the best chance of so large a gain, over all hands
        for hand in range(1, self.full + 1):
            by_slot, by_most = Counter[int](), [0] * longest
            for throws in self._throws[hand]:
                weights = _weights(throws, landings)
                by_most[throws.most] += sum(weights)
                for slot, weight in zip(throws.slots, weights, strict=True):
                    by_slot[slot] += weight
            ways = sum(landings[hand].values())
            rows.append(Row(HERE, [(slot, weight / ways) for slot, weight in by_slot.items() if weight]))
            risks.append(1 - Fraction(sum(by_most), ways))
            at_least = list(map(max, at_least, reversed([n / ways for n in accumulate(reversed(by_most))])))
        # One throw that is as good as any shows where none pays.
        best = [some - more for some, more in zip(at_least, [*at_least[1:], 0.0], strict=True)]
        entries = [WIPED, *range(2 * self.full)]
        blocks, opening = [Block(0, 0, range(len(rows)))], self.place(self.full).slot
        return FlatTurn(rows, blocks, entries, range(1, longest), opening, [[best]], 0, self._choices), risks

    def _landings(self, dice: Sequence[Die]) -> list[dict[Tally, int]]:
        """For each hand, the weight of all that it can show."""
        landings: list[dict[Tally, int]] = [{0: 1}]
        for hand in range(1, self.full + 1):
            kind, weights = self.kinds[hand][0], defaultdict[Tally, int](int)
            sides = [
                (8 ** int(face), n) for face, n in zip(dice[kind].faces, dice[kind].weights, strict=True)
            ]
            for tally, weight in landings[hand - self.ones[kind]].items():
                for side, n in sides:
                    weights[tally + side] += weight * n
            landings.append(weights)
        return landings

    def _throws_of(self, card: Card, hand: Hand) -> Iterator[Throws]:
        report("Laying out the dice")
        size, entries = len(self.kinds[hand]), 2 * self.full + 1
        for shape, tallies in _shapes(card)[size].items():
            deals, lefts, targets = self._deals(hand, shape.heaps), [], []
            # A column for each die, with an item for each deal: columns keep the loops out of Python.
            dice = list(
                zip(*([one for heap in heaps for one in self._dice[heap]] for heaps in deals), strict=True)
            )
            for gain, picks in shape.picks:
                left = [hand + self.full * (len(picks) == size)] * len(deals)  # all scored: a full hand
                for place in picks:
                    left = list(map(sub, left, dice[place]))
                lefts.append(left)
                targets.append([gain * entries + 2 * each - 1 for each in left])
            # The best groups come last, so each takes the place of any other that leaves the same hand.
            options = map(dict, map(zip, zip(*lefts, strict=True), zip(*targets, strict=True)))
            slots = [self._best_of(sorted(each.values())) for each in options]
            yield Throws(tallies, shape.most, list(zip(*deals, strict=True)), list(deals.values()), slots)

    def _best_of(self, options: list[int]) -> int:
        """The slot of a chain of choices. Chains that start alike share that part."""
        chain, slot = self._chain, (barred := 2 * self.full)
        for option in options:
            slot = chain.setdefault((slot, option), barred + 1 + len(chain))
        return slot

    def _deals_of(self, hand: Hand, sizes: tuple[int, ...]) -> dict[tuple[Hand, ...], int]:
        if not sizes:
            return {(): 1}
        return {
            (part, *rest): ways * more
            for part, ways in Counter(map(sum, combinations(self._dice[hand], sizes[0]))).items()
            for rest, more in self._deals(hand - part, sizes[1:]).items()
        }


def _weights(throws: Throws, landings: list[dict[Tally, int]]) -> list[int]:
    """Of each deal."""
    by_showing = []
    for tallies in throws.tallies:
        heaps = zip(throws.heaps, tallies, strict=True)
        by_showing.append(
            map(prod, zip(*([landings[h][tally] for h in hands] for hands, tally in heaps), strict=True))
        )
    return list(map(mul, throws.ways, map(sum, zip(*by_showing, strict=True))))


layout_for = lru_cache(maxsize=12)(Layout)  # six dice can be alike in eleven ways
