"""A Turn laid out as rows of numbers, so that one pass in reverse order of rank values all of it.

An arrangement has two slots in a layer of values: its worth to a player who may bank, and next to it the
worth of rolling on. A row says which slots the second is the average of.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Generic, NamedTuple

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.game import END
from pushluck.core.progress import report
from pushluck.solvers.kernel import shapes
from pushluck.solvers.kernel.shapes import FlatTurn

from .stages import Arranged, Stage, Turn

TOLERANCE = 5e-10

Layer = list[float]
Throw = tuple[float, ...]  # the chance of each gain of points; the rest busts
# A slot; the slots that it reads, with their chances; the chance of coming straight back, as three footprints
# do; and whether it reads the layer after a refill. A sweep unpacks a plain tuple faster than a named one.
SweptRow = tuple[int, tuple[tuple[int, float], ...], float, bool]


class Block(Generic[Arranged]):
    """The arrangements of one danger and one count of points on the table.

    Its rows are made when they are first swept, which for many blocks is never.
    """

    def __init__(self, layout: "Layout[Arranged]", danger: int, held: int, slots: range) -> None:
        self._layout, self.danger, self.held, self.slots = layout, danger, held, slots

    @cached_property
    def rows(self) -> list[SweptRow]:
        """In the order of a sweep. There is none for an arrangement where the player must bank."""
        report("Laying out the dice")
        step_from, arrangements = self._layout.turn.step, self._layout.arrangements
        steps = ((slot, step_from(arrangements[slot // 2])) for slot in reversed(self.slots[::2]))
        return [self._row(slot, step) for slot, step in steps if step]

    @cached_property
    def refills(self) -> bool:
        return any(refills for _, _, _, refills in self.rows)

    def _row(self, slot: int, step: Stage[Arranged]) -> SweptRow:
        kind, weights, results = step
        slots, ways, must_roll = self._layout.slots, sum(weights), kind != "throw"
        chances = {
            slots[result] + must_roll: weight / ways
            for weight, result in zip(weights, results, strict=True)
            if result is not END
        }
        stays = chances.pop(slot, 0.0)
        return slot, tuple(chances.items()), stays, kind == "refill"


class Reach(NamedTuple):
    """How many points to look ahead, and a bound on the points that can be won beyond them on average."""

    points: int
    beyond: float


class Layout(Generic[Arranged]):
    def __init__(self, turn: Turn[Arranged]) -> None:
        self.turn = turn
        ranked = sorted(((turn.rank(laid), laid) for laid in turn.arrangements()), key=itemgetter(0))
        self.arrangements = [laid for _, laid in ranked]
        self.slots = dict(zip(self.arrangements, range(0, 2 * len(ranked), 2), strict=True))
        self.blocks: list[Block[Arranged]] = []  # in the order of a sweep
        self.block_of: list[Block[Arranged]] = []  # by half the slot
        for (danger, held), members in groupby(rank[:2] for rank, _ in ranked):
            first, size = len(self.block_of), len(list(members))
            self.blocks.insert(0, Block(self, danger, held, range(2 * first, 2 * (first + size))))
            self.block_of += [self.blocks[0]] * size
        self.most_held = max(block.held for block in self.blocks)
        self.throws: dict[int, set[Throw]] = {block.danger: set() for block in self.blocks}
        for hand, throw in turn.throws():
            self.throws[turn.rank(hand).danger].add(self._by_gain(hand, throw))
        self.longest_throw = max(len(throw) for throws in self.throws.values() for throw in throws)
        self._reaches: dict[int, Reach] = {}

    def flat(self) -> FlatTurn:
        """For the kernel."""
        rows, entries, hops = [shapes.Row(shapes.MUST_BANK, ())] * len(self.slots), {-1: shapes.WIPED}, set()
        refills = [(block.held, row) for block in self.blocks for row in block.rows if row[3]]
        for _, (_, terms, _, _) in refills:
            for target, _ in terms:
                entries.setdefault(target, len(entries))
        for block in self.blocks:
            for slot, terms, stays, _ in block.rows:
                rows[slot // 2] = shapes.Row(shapes.HERE, terms, stays)
        for held, (slot, terms, _, _) in refills:
            later = [(held * len(entries) + entries[target], chance) for target, chance in terms]
            rows[slot // 2] = shapes.Row(shapes.LATER, later)
            hops.add(held)
        blocks = [
            shapes.Block(block.danger, block.held, range(block.slots.start // 2, block.slots.stop // 2))
            for block in reversed(self.blocks)
        ]
        return FlatTurn(
            rows,
            blocks,
            list(entries),
            range(min(hops, default=self.reach.points), max(hops, default=0) + 1),
            self.slots[self.turn.opening()] + 1,
            [sorted(self.throws.get(danger, ())) for danger in range(max(self.throws) + 1)],
            self.reach.points,
        )

    def place(self, arrangement: Arranged) -> shapes.Place:
        """Of rolling on from there."""
        return shapes.Place(self.slots[arrangement] + 1, self.turn.rank(arrangement).held)

    def _by_gain(self, hand: Arranged, throw: Stage[Arranged]) -> Throw:
        held, ways = self.turn.rank(hand).held, [0] * (self.most_held + 1)
        for weight, result in zip(throw.weights, throw.results, strict=True):
            if result is not END:
                ways[self.block_of[self.slots[result] // 2].held - held] += weight
        while len(ways) > 1 and not ways[-1]:
            ways.pop()
        return tuple(way / sum(throw.weights) for way in ways)

    @property
    def reach(self) -> Reach:
        return self.reach_within(max(self.throws))

    def reach_within(self, danger: int) -> Reach:
        """For a player who banks as soon as the danger is any higher."""
        if (danger := min(danger, max(self.throws))) not in self._reaches:
            self._reaches[danger] = self._reach([block for block in self.blocks if block.danger <= danger])
        return self._reaches[danger]

    def _reach(self, blocks: list[Block[Arranged]]) -> Reach:
        """A pass through the cup brings at most `most_held` points. So the points beyond d passes are at
        most the chance of living through d refills, times the most that is won on average from anywhere.
        """
        odds = [1.0] * 2 * len(self.slots)
        for passes in range(1, limits.REFILLS):
            report("Bounding the error")
            odds, refilled = [0.0] * len(odds), odds
            for block in blocks:
                sweep(block.rows, odds, refilled, bank=0.0)
            lives, points = max(odds), passes * self.most_held
            if lives * points < TOLERANCE * (1 - lives):
                return Reach(points + 1, lives * points / (1 - lives))
        if lives > 1 - 1e-9:
            raise Refusal("A turn need never bust, so the value is unbounded.", "dice", "unbounded")
        message = f"A turn could last through more than {limits.REFILLS} refills, which is the limit."
        raise Refusal(message, "dice", "too_big")


def sweep(rows: list[SweptRow], layer: Layer, refilled: Sequence[float], bank: float) -> None:
    """Fills in the rows' slots. Nearly all the time goes here, and a plain loop beats `sum` over `map`."""
    for slot, terms, stays, refills in rows:
        worths = refilled if refills else layer
        rolling = 0.0
        for target, chance in terms:
            rolling += chance * worths[target]
        if stays:  # whoever comes back may bank, or roll until something else happens
            again = rolling / (1.0 - stays)
            rolling = again if again > bank else rolling + stays * bank
        layer[slot] = rolling if rolling > bank else bank
        layer[slot + 1] = rolling
