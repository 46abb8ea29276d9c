"""A Turn laid out as rows of numbers, so that one pass in reverse order of rank values all of it.

An arrangement has two slots in a layer of values: its worth to a player who may bank, and next to it the
worth of rolling on. A row says which slots the second is the average of.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter, mul
from typing import Any, Generic, NamedTuple

from .. import limits
from ..errors import Refusal
from ..game import END
from ..progress import report
from ..turn import Arranged, Step, Turn

TOLERANCE = 5e-10

Layer = list[float]
Throw = tuple[float, ...]  # the chance of each gain of points; the rest busts


class Row(NamedTuple):
    slot: int
    read: Callable[[Sequence[Any]], tuple[Any, ...]]
    chances: tuple[float, ...]
    stays: float  # the chance of coming straight back, as three footprints do
    refills: bool


class Block(NamedTuple):
    """The arrangements of one danger and one count of points on the table."""

    danger: int
    held: int
    slots: range
    rows: list[Row]  # none for an arrangement where the player must bank
    refills: bool


class Reach(NamedTuple):
    """How many points to look ahead, and a bound on the points that can be won beyond them on average."""

    points: int
    beyond: float


class Layout(Generic[Arranged]):
    def __init__(self, turn: Turn[Arranged]) -> None:
        self.turn = turn
        ranks = {arrangement: turn.rank(arrangement) for arrangement in turn.arrangements()}
        ordered = sorted(ranks, key=ranks.__getitem__)
        self.slots = {arrangement: 2 * index for index, arrangement in enumerate(ordered)}
        self.blocks: list[Block] = []  # in the order of a sweep
        self.throws: dict[int, set[Throw]] = {rank.danger: set() for rank in ranks.values()}
        self.dangers = [ranks[arrangement].danger for arrangement in ordered]  # by half the slot
        self.held = [ranks[arrangement].held for arrangement in ordered]
        self._shared: dict[tuple[float, ...], tuple[float, ...]] = {}
        for (danger, held), members in groupby(reversed(ordered), lambda member: ranks[member][:2]):
            report("Laying out the dice")
            self.blocks.append(self._block(danger, held, list(members)))
        self.most_held = max(self.held)

    def _block(self, danger: int, held: int, members: list[Arranged]) -> Block:
        steps = ((self.slots[member], self.turn.step(member)) for member in members)
        rows = [self._row(slot, step, danger, held) for slot, step in steps if step]
        slots = range(self.slots[members[-1]], self.slots[members[0]] + 2)
        return Block(danger, held, slots, rows, any(row.refills for row in rows))

    def _row(self, slot: int, step: Step[Arranged], danger: int, held: int) -> Row:
        ways, slots = sum(step.weights), self.slots
        targets = [slots[result] for result in step.results if result is not END]
        chances = [
            w / ways for w, result in zip(step.weights, step.results, strict=True) if result is not END
        ]
        stays = 0.0
        if step.kind == "throw":
            gains = [self.held[target // 2] - held for target in targets]
            self.throws[danger].add(_by_gain(gains, chances))
            if slot in targets:
                stays = chances.pop(targets.index(slot))
                targets.remove(slot)
        else:
            targets = [target + 1 for target in targets]
        shared = self._shared.setdefault(tuple(chances), tuple(chances))
        # With fewer than two items, itemgetter would not give a tuple.
        return Row(slot, itemgetter(*targets, 0, 0), shared, stays, step.kind == "refill")

    @cached_property
    def reach(self) -> Reach:
        """A pass through the cup brings at most `most_held` points. So the points beyond d passes are at
        most the chance of living through d refills, times the most that is won on average from anywhere.
        """
        odds = [1.0] * 2 * len(self.slots)
        for passes in range(1, limits.REFILLS):
            report("Bounding the error")
            odds, refilled = [0.0] * len(odds), odds
            for block in self.blocks:
                sweep(block.rows, odds, refilled, bank=0.0)
            lives, points = max(odds), passes * self.most_held
            if lives * points < TOLERANCE * (1 - lives):
                return Reach(points + 1, lives * points / (1 - lives))
        if lives > 1 - 1e-9:
            raise Refusal("A turn need never bust, so the value is unbounded.", "dice", "unbounded")
        message = f"A turn could last through more than {limits.REFILLS} refills, which is the limit."
        raise Refusal(message, "dice", "too_big")


def _by_gain(gains: list[int], chances: list[float]) -> Throw:
    throw = [0.0] * (max(gains, default=0) + 1)
    for gain, chance in zip(gains, chances, strict=True):
        throw[gain] += chance
    return tuple(throw)


def sweep(rows: list[Row], layer: Layer, refilled: Sequence[float], bank: float) -> None:
    """Fills in the rows' slots."""
    for slot, read, chances, stays, refills in rows:
        onward = sum(map(mul, chances, read(refilled if refills else layer)))
        worth = onward / (1.0 - stays)
        if worth < bank:
            worth = bank
        layer[slot] = worth
        layer[slot + 1] = onward + stays * worth
