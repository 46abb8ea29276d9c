"""What a running total is worth where it is followed no further. docs/method.md gives the proofs."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from math import gcd, inf, lcm

from pushluck.core.figure import magnitude
from pushluck.core.game import Edge, Number

from .bounds import BoundedTotal
from .rules import Tally


class Edges:
    def __init__(self, bounded: BoundedTotal) -> None:
        self.bounded, self.game = bounded, bounded.game
        self._most_rise = cache(bounded.most_rise)
        self._has_run_dry = cache(self._loses_from_now_on)
        self._highest_safe = cache(self._last_safe_total)

    def stops(self, tally: Tally) -> bool:
        """Whether stopping is proved best: strictly so, unless a target is reached."""
        return self._has_run_dry(tally.seen) or self.bounded.proved_best(tally) is not None

    def at(self, tally: Tally) -> Edge:
        game, total = self.game, tally.total
        stop = game.payoff(total)
        if self.stops(tally):
            return Edge(stop, None, stop, None)
        if game.target is not None and self._gets_everywhere:
            return Edge(1, None, 1, None)
        if self._sinks:
            return Edge(stop, self.by_busting, stop, total + self._head_start(tally.seen))
        if (top := self._most_payoff(tally)) is not None:
            return Edge(stop, self.by_busting, top, self._most_by_busting if self._can_bust(tally) else None)
        if game.target is not None:
            return Edge(stop, self.by_busting, *self._most_chance(total, game.target))
        return Edge(stop, self.by_busting, stop, self._one_try.ceiling(total))

    def settled_below(self, seen: frozenset[Number]) -> Number | float:
        """A total under which the bounds meet, since the faces that are left cannot make up the loss."""
        if self._has_run_dry(seen):
            return inf
        game, rise = self.game, self._most_rise(seen)
        if rise is None or game.fee < 0:
            return -inf
        if game.target is not None:
            return game.target - rise if game.on_bust == "end" or self.by_busting == 0 else -inf
        return self.by_busting - rise if self.by_busting == self._most_by_busting else -inf

    @cached_property
    def by_busting(self) -> Number | None:
        """The fees for rolling until a bust, where one is sure to come."""
        game, bounded = self.game, self.bounded
        if bounded.least_risk:
            first = bool(game.repeat and game.on_repeat == "bust")  # that roll has nothing to repeat
            return -max(game.fee, 0) * (1 / bounded.least_risk + first)
        return 0 if game.fee <= 0 and game.bust_over is not None and bounded.drift > 0 else None

    @cached_property
    def _most_by_busting(self) -> Number:
        game = self.game
        is_steady = not game.totals_bust and not (game.repeat and game.on_repeat == "bust")
        return self.by_busting if is_steady and self.by_busting is not None else 0

    def _most_payoff(self, tally: Tally) -> Number | None:
        """Where the total has a ceiling, and rolling costs something or nothing."""
        game, total = self.game, tally.total
        tops = []
        if (rise := self._most_rise(tally.seen)) is not None:
            tops.append(total + rise)
        if game.bust_over is not None:
            tops.append(self._highest_safe(total, game.bust_over))
        if game.target is not None:
            return 0 if tops and min(tops) < game.target else None
        return min(tops) if tops and game.fee >= 0 else None

    def _loses_from_now_on(self, seen: frozenset[Number]) -> bool:
        """So much would be subtracted that a roll loses on average, and seeing more only makes that worse."""
        game = self.game
        if game.repeat != "any" or game.faces[0] < 0 or not self._is_safe_below_zero:
            return False
        gain = sum(chance * (-face if face in seen else face) for face, chance in game.die.chances.items())
        return game.on_bust == "end" and game.target is None and gain < game.fee

    def _last_safe_total(self, total: Number, cap: Number) -> Number:
        top = total + (cap - total) // self._unit * self._unit
        while top > total and self.game.busts_on(top):
            top -= self._unit
        return top

    def _can_bust(self, tally: Tally) -> bool:
        """A square or a cap is no danger to a total that cannot climb back to 0."""
        game, rise = self.game, self._most_rise(tally.seen)
        is_sunk = self._is_safe_below_zero and rise is not None and tally.total + rise < 0
        return game.can_bust and not is_sunk

    def _head_start(self, seen: frozenset[Number]) -> Number:
        """The most that repeats can add to a total that loses on average in the long run."""
        if self.game.repeat == "any":
            return 2 * sum(face for face in self.game.faces if face > 0 and face not in seen)
        return 4 * self.bounded.longest_step

    def _most_chance(self, total: Number, target: Number) -> tuple[Number, Number | None]:
        game = self.game
        if self._growth and game.on_bust == "end":
            return 1 / self._growth ** int(target - total), None
        if self._growth and self._is_safe_below_zero and total < 0:
            return 1 / self._growth ** int(min(target, 0) - total), None
        return 1, 0

    @cached_property
    def _unit(self) -> Fraction:
        """Every step is a multiple of this."""
        faces = self.game.faces
        scale = lcm(*(face.denominator for face in faces))
        return Fraction(gcd(*(int(face * scale) for face in faces)) or 1, scale)

    @cached_property
    def _is_safe_below_zero(self) -> bool:
        return not (self.bounded.least_risk or self.game.bust_on_multiple)

    @cached_property
    def _sinks(self) -> bool:
        """Rolls lose on average, no bust wipes out a debt, and there is no simpler bound."""
        game, bounded = self.game, self.bounded
        loses = game.target is None and bounded.drift <= game.fee
        return loses and self._is_safe_below_zero and bounded.most_rise() is None

    @cached_property
    def _gets_everywhere(self) -> bool:
        """A walk with no downward drift, and no bust, passes every total above it."""
        game, drift = self.game, self.bounded.drift
        rises = drift > 0 or (drift == 0 and not game.repeat and game.faces[-1] > 0)
        return not game.can_bust and rises

    @cached_property
    def _one_try(self) -> BoundedTotal:
        """The game in which a bust leaves nothing. A restart adds no more to it than its own worth."""
        return BoundedTotal(replace(self.game, on_bust="end"))

    @cached_property
    def _growth(self) -> Fraction | None:
        """A rate r for which r ** total does not grow on average: a climb of n has chance under r ** -n."""
        chances = self.game.die.chances.items()
        if self.game.repeat or any(face.denominator != 1 or magnitude(face) > 1000 for face, _ in chances):
            return None

        def holds(rate: Fraction) -> bool:
            return sum(chance * rate ** int(face) for face, chance in chances) <= 1

        excess = next((e for e in (Fraction(1, 2**n) for n in range(12)) if holds(1 + e)), None)
        return excess and next(filter(holds, (1 + excess * n / 8 for n in range(15, 7, -1))))
