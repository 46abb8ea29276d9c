"""What throwing on is worth in points.

The points have no limit, so they are counted only up to a horizon. Whoever reaches it is paid the most that
could still be won on average, which gives an upper bound. The same choices, without that, give a lower one.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.solvers.kernel.shapes import Place
from pushluck.solvers.race.turns import Turns

from .dice import MOST_DICE
from .scoring import UNIT

_NEAREST = 512  # units to the horizon, at first
_STRETCHES = 8  # to a horizon. Only the first is far enough from it to be kept.
_CLOSE = 1e-9  # of a worth
_ROUNDING = 1e-12  # of a worth, at the nearest horizon
_UNSEEN = 1e-3  # points

Bounds = tuple[Sequence[float], Sequence[float]]


class Points:
    """For a player who cannot bank less than `least` units. Totals are solved a stretch at a time."""

    def __init__(self, turns: Turns, least: int) -> None:
        self._turns, self._least = turns, least
        self._later = lru_cache(maxsize=8)(self._solve_later)

    def rolling(self, place: Place, units: int) -> Figure:
        length, first = self._first
        stretch, within = divmod(units, length)
        lower, upper = self._later(stretch * length) if stretch else first
        at = self._turns.index(place, within)
        rounding = _ROUNDING * upper[at] * length * _STRETCHES / _NEAREST
        worth, error = UNIT * lower[at], UNIT * (abs(upper[at] - lower[at]) + rounding)
        figure = Figure(worth, None, error, unseen=max(_UNSEEN, 10 * _CLOSE * worth))
        return figure.within(worth - UNIT * rounding)

    @cached_property
    def _first(self) -> tuple[int, Bounds]:
        """The safer the dice, the further the horizon, and so the longer each stretch."""
        horizon = _NEAREST
        while not self._will_do(bounds := self._solve(0, horizon // _STRETCHES, horizon), horizon):
            horizon *= 2
        return horizon // _STRETCHES, bounds

    def _solve_later(self, start: int) -> Bounds:
        length, _ = self._first
        horizon = max(_NEAREST, 2 * length)
        while not self._will_do(bounds := self._solve(start, length, horizon), horizon):
            horizon *= 2
        return bounds

    def _solve(self, start: int, length: int, horizon: int) -> Bounds:
        totals = range(start, start + horizon + self._least + 1)
        generous = [*totals[:-1], totals[-1] + self._most_to_come]
        upper, lower = self._turns.entries([generous, totals], [0.0] * 2, length, self._least - start)
        return lower, upper

    def _will_do(self, bounds: Bounds, horizon: int) -> bool:
        is_furthest = 2 * horizon * len(self._turns.flat.entries) > limits.FARKLE_WORTHS
        return is_furthest or all(high - low <= _CLOSE * low for low, high in zip(*bounds, strict=True))

    @cached_property
    def _most_to_come(self) -> float:
        """Once a player has got so far and has hot dice, the same chance of getting so far starts anew."""
        to_hot_dice = MOST_DICE * self._turns.flat.hops.stop
        bounds = []
        for far in 64, 512, 8_192:
            if (chance := self._turns.reaching(far)[-1]) < 1 - 1e-9:
                bounds.append(to_hot_dice + (far + to_hot_dice) / (1 - chance))
            if chance < 0.9:  # then looking further gains little
                break
        if not bounds:
            message = "These dice farkle never, or too rarely to measure, so a turn’s worth is unbounded."
            raise Refusal(message, "dice", "unbounded")
        return min(bounds)
