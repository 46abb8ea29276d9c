"""Which dice to keep, for the most points in one turn.

The points have no limit, so they are counted only up to a horizon. Whoever reaches it is paid the most that
could still be won on average, which gives an upper bound. The same choices, without that, give a lower one.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pushluck.core.answers import Advice, Solved
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import ROLL, STOP
from pushluck.solvers.kernel.shapes import Place
from pushluck.solvers.race.turns import Turns
from pushluck.solvers.turn import TIE

from .dice import MOST_DICE
from .keeps import held, keeps
from .layout import Hand, layout_for
from .position import Position
from .rules import Farkle
from .scoring import NUMBERS, UNIT

# In units. Totals are solved a stretch at a time.
_STRETCH, _NEAREST, _FURTHEST = 64, 512, 8_192
_CLOSE = 1e-9  # of a worth
_ROUNDING = 1e-12


class Points:
    """Worths in points, for a player who cannot bank less than `least` units."""

    def __init__(self, turns: Turns, least: int) -> None:
        self._turns, self._least = turns, least
        self._stretch = lru_cache(maxsize=8)(self._solve)

    def rolling(self, place: Place, units: int) -> Figure:
        lower, upper = self._stretch(units // _STRETCH * _STRETCH)
        at = self._turns.index(place, units % _STRETCH)
        return Figure(UNIT * lower[at], None, UNIT * (abs(upper[at] - lower[at]) + _ROUNDING * upper[at]))

    def _solve(self, start: int) -> tuple[Sequence[float], Sequence[float]]:
        horizon = _NEAREST + self._least
        while True:
            totals = range(start, start + horizon + 1)
            generous = [*totals[:-1], totals[-1] + self._most_to_come]
            upper, lower = self._turns.entries([generous, totals], [0.0] * 2, _STRETCH, self._least - start)
            if horizon >= _FURTHEST or all(b - a <= _CLOSE * a for a, b in zip(lower, upper, strict=True)):
                return lower, upper
            horizon *= 2

    @cached_property
    def _most_to_come(self) -> float:
        """Once a player has got so far and has hot dice, the same chance of getting so far starts anew."""
        to_hot_dice = MOST_DICE * self._turns.flat.hops.stop
        for far in _STRETCH, _NEAREST, _FURTHEST:
            if (chance := self._turns.reaching(far)[-1]) < 1 - 1e-9:
                return to_hot_dice + (far + to_hot_dice) / (1 - chance)
        raise Refusal("These dice need never farkle, so a turn’s points are unbounded.", "dice", "unbounded")


class FarkleAdviser:
    def __init__(self, rules: Farkle) -> None:
        self.rules, self.layout = rules, layout_for(rules.card, rules.cup.counts)
        flat, self.risks = self.layout.weighed(rules.cup.dice)
        self.turns = Turns(flat)
        self._points = lru_cache(maxsize=2)(lambda least: Points(self.turns, least // UNIT))

    def rolling(self, hand: Hand, total: int, score: int | None = None) -> Figure:
        """With no score, the opening is left aside."""
        return self._points(self._least(score)).rolling(self.layout.place(hand), total // UNIT)

    def solve(self, score: int | None = None) -> Solved:
        value = self.rolling(self.layout.full, 0, score)
        if len(self.rules.cup.dice) > 1:
            return Solved(value, "What to keep, and when to bank, depends on which dice are left.")
        stages = [(NUMBERS[hand], _said(self.banks_from(hand))) for hand in range(1, self.layout.full + 1)]
        said = "Keep the group that leaves the most to play for, and bank by how many dice are left."
        return Solved(value, said, (("Dice left", "Bank from"), *stages))

    def banks_from(self, hand: Hand) -> int | None:
        """A point more adds 1 to banking and at most 1 to rolling, so there is one such total."""

        def banks(units: int) -> bool:
            return self.rolling(hand, UNIT * units).approx <= UNIT * units * (1 + TIE)

        least = max(1, self._least(None) // UNIT)
        far = next(filter(banks, (least + _STRETCH * 2**n - 2 for n in range(8))), None)
        return far and UNIT * (least + bisect(range(least, far), False, key=banks))

    def advise(self, position: Position, score: int | None = None) -> Advice:
        ways, points = self._ways(position), held(self.rules, position)
        worths = {action: self.rolling(hand, total, score) for action, (hand, total) in ways.items()}
        risks = {action: Figure.of(self.risks[hand]) for action, (hand, _) in ways.items()}
        rolls = max(worths, key=lambda action: worths[action].approx)
        if position.showing and points >= self._least(score):
            worths[STOP] = Figure.of(points)
        top = max(worth.approx for worth in worths.values())
        best = tuple(action for action, worth in worths.items() if worth.approx >= top * (1 - TIE))
        told = [
            keep.move.said
            for keep in keeps(self.rules, position.showing).values()
            if keep.move.action == best[-1]
        ]
        reason = f"Throwing on brings {worths[rolls].approx:,.1f} on average"
        reason += f", against {points:,} in hand." if STOP in worths else "."
        return Advice(best, worths, " ".join([*told, reason]), risks[rolls], None, risks)

    def places(self, position: Position) -> dict[str, tuple[Place, int]]:
        return {
            action: (self.layout.place(hand), total // UNIT)
            for action, (hand, total) in self._ways(position).items()
        }

    def _ways(self, position: Position) -> dict[str, tuple[Hand, int]]:
        """For each way to roll on, the hand that is thrown and the total so far."""
        return {
            keep.move.action: (self.layout.hand(keep.hand), position.total + keep.points)
            for keep in keeps(self.rules, position.showing).values()
        } or {ROLL: (self.layout.full, 0)}

    def _least(self, score: int | None) -> int:
        return self.rules.race.minimum if score is None else self.rules.race.least(score)


def _said(total: int | None) -> str:
    return f"{total:,}" if total else f"over {UNIT * _FURTHEST:,}"
