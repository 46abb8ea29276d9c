"""Best play of a Turn, for any payoff on what is banked. A bust pays 0.

    worth(arrangement, points) = max(payoff(points),  Σ chance × worth(next, points + gain))

Between refills the points are an offset plus those on the table, so one sweep values every arrangement at
one offset, from the layers at the offsets that a refill leads to. Banking is forced far enough ahead that
it costs less than the stated error.
"""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from operator import mul
from sys import float_info
from typing import Generic

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.figure import TIE, Figure
from pushluck.core.game import END
from pushluck.core.progress import report

from .layout import Block, Layout, Reach, sweep
from .stages import Arranged, hands, next_roll

Payoff = Callable[[int], float]  # never negative, never falling, and rising by at most 1 a point


class TurnSolution(Generic[Arranged]):
    """Worths under best play. From `enough` points on, the player banks. Without that, points pay 1 each."""

    def __init__(self, layout: Layout[Arranged], payoff: Payoff, enough: int | None = None) -> None:
        self.layout = layout
        self.payoff = payoff
        self._enough = enough
        self._layers: dict[int, Sequence[float]] = {}
        self._look_to(enough or 0)

    def worth(self, arrangement: Arranged, points: int) -> Figure:
        beyond = self._look_ahead(arrangement, points)
        return self._figure(self._worth(arrangement, points), beyond)

    def rolling(self, arrangement: Arranged, points: int) -> Figure:
        """The worth of rolling once more and playing on from there."""
        turn, slots = self.layout.turn, self.layout.slots
        beyond = self._look_ahead(arrangement, points)
        worth = 0.0
        for hand, throw, chance in hands(turn, arrangement):
            carried, each = points - turn.rank(hand).held, float(chance) / sum(throw.weights)
            for weight, after in zip(throw.weights, throw.results, strict=True):
                if after is not END:
                    worth += each * weight * self._in_layer(carried, slots[after])
        return self._figure(worth, beyond)

    def banks(self, arrangement: Arranged, points: int) -> bool:
        """Whether banking is as good as rolling, within the horizon."""
        return self._worth(arrangement, points) <= self.payoff(points) * (1 + TIE)

    def threshold(self, arrangement: Arranged) -> int | None:
        """The fewest points at which banking is as good as rolling, for a payoff of the points themselves.

        Each point more adds 1 to banking and at most 1 to rolling, so banking stays best from there on.
        """
        if not self.layout.turn.step(arrangement):
            return 0
        self._look_ahead(arrangement, 0)
        while True:
            found = bisect_left(range(self._horizon), True, key=partial(self.banks, arrangement))
            if found + self._reach.points <= self._horizon:
                return found
            if found and not next_roll(self.layout.turn, arrangement)[0]:
                return None
            self._look_to(2 * self._horizon)

    def forget_beyond(self, offset: int) -> None:
        """Frees the layers that play will seldom reach. They are solved again if it does."""
        self._layers = {lower: layer for lower, layer in self._layers.items() if lower <= offset}

    def _look_ahead(self, arrangement: Arranged, points: int) -> float:
        if self._enough is not None:
            return 0.0
        needed = points - self.layout.turn.rank(arrangement).held + self._reach.points
        if needed > self._horizon:
            self._look_to(needed)
        return self._reach.beyond

    @cached_property
    def _reach(self) -> Reach:
        """Only the dangers at which a throw can still pay with two cupfuls of points can lead any further."""
        near = 2 * self.layout.most_held
        dangers = self.layout.throws
        far = max((danger for danger in dangers if self._pays(danger, near)), default=min(dangers))
        points, beyond = self.layout.reach_within(far)
        return Reach(max(points, near + self.layout.most_held), beyond)

    def _look_to(self, horizon: int) -> None:
        if horizon > 2 * limits.TURN_POINTS:
            raise Refusal(
                f"It pays to roll past {limits.TURN_POINTS:,}, which is the limit.", "dice", "too_big"
            )
        self._horizon = horizon
        self._layers = {}
        self._banks_from: dict[int, int] = {}
        surely = 0
        for danger in sorted(self.layout.throws, reverse=True):
            surely = self._banks_from[danger] = max(surely, self._last_roll(danger) + 1)

    def _last_roll(self, danger: int) -> int:
        """The most points at which one more throw pays at this danger.

        Where that is so of no throw now or later, banking is best, and a sweep can skip the arrangement.
        """
        return next((points for points in reversed(range(self._horizon)) if self._pays(danger, points)), -1)

    def _pays(self, danger: int, points: int) -> bool:
        payoffs = [self.payoff(points + gain) for gain in range(self.layout.longest_throw)]
        enough = payoffs[0] * (1 + TIE / 100)
        return any(sum(map(mul, throw, payoffs)) > enough for throw in self.layout.throws[danger])

    def _worth(self, arrangement: Arranged, points: int) -> float:
        slot = self.layout.slots[arrangement]
        return self._in_layer(points - self.layout.block_of[slot // 2].held, slot)

    def _in_layer(self, offset: int, slot: int) -> float:
        block = self.layout.block_of[slot // 2]
        if (points := offset + block.held) >= self._banks_from[block.danger]:
            return self.payoff(points)
        if offset not in self._layers:
            self._add_layers(offset)
        return self._layers[offset][slot]

    def _add_layers(self, lowest: int) -> None:
        needed = [lowest]
        for offset in needed:
            after_refills = {offset + block.held for block in self._open_blocks(offset) if block.refills}
            needed += after_refills - self._layers.keys() - set(needed)
        for offset in sorted(needed, reverse=True):
            report("Solving the turn")
            self._layers[offset] = self._layer(offset)

    def _layer(self, offset: int) -> Sequence[float]:
        layer: list[float] = []
        for block in reversed(self.layout.blocks):
            layer += [self.payoff(max(0, offset + block.held))] * len(block.slots)
        blocks = self._open_blocks(offset)
        for block in blocks:
            points = offset + block.held
            sweep(block.rows, layer, self._layers.get(points, ()), self.payoff(points))
        return array("d", layer[: blocks[0].slots.stop])

    def _open_blocks(self, offset: int) -> list[Block[Arranged]]:
        return [b for b in self.layout.blocks if 0 <= offset + b.held < self._banks_from[b.danger]]

    def _figure(self, worth: float, beyond: float) -> Figure:
        # No term is negative, so rounding errors stay relative: under 32 in a step, and 5 steps a point.
        steps = 5 * (self._horizon + len(self._banks_from))
        return Figure(worth, None, beyond + 32 * steps * float_info.epsilon * worth)
