"""Rerolling a uniform draw. The averages over faces become integrals, which have closed forms."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from pushluck.core import ranges, words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure, magnitude, simplest, too_long
from pushluck.core.game import ROLL, STOP, Number
from pushluck.core.progress import report
from pushluck.solvers.exact import check_size

from .moments import InHand, Moment, Showing
from .rules import Reroll

BANDS = 20  # that the table and the pictures cut the range into

_GRID = 2**160
_ROUNDING = Fraction(1, 2**100)  # relative: more than all the roundings can add up to


class Worth(NamedTuple):
    value: Number
    is_rounded: bool = False

    def then(self, value: Number) -> "Worth":
        """A value that was worked out from this one. Each stage doubles a fraction's digits."""
        if self.is_rounded or too_long(value):
            return Worth(Fraction(round(value * _GRID), _GRID), True)
        return Worth(simplest(value))


class Uniform:
    """Answers as a Solution does, for any number in the range."""

    def __init__(self, game: Reroll) -> None:
        assert game.die.span
        self.game, (self.low, self.high) = game, game.die.span
        self.width = Fraction(self.high - self.low)
        self._check()
        self._stages: list[Worth] = []  # a roll with one, two, three … in hand

    def value(self, moment: Moment) -> Figure:
        if isinstance(moment, Showing):
            return self.actions(moment)[self.choice(moment)]
        worth = self._in_hand(moment.rolls_left, moment.best)
        return self.figure(worth.then(worth.value - moment.fee))

    def actions(self, moment: Moment) -> dict[str, Figure]:
        if isinstance(moment, InHand):
            return {ROLL: self.value(moment)}
        stop = {STOP: Figure.of(self.game.payoff(moment.face))}
        if moment.rolls_left == 0:
            return stop
        return {ROLL: self.figure(self._rolling(moment.rolls_left, moment.face)), **stop}

    def best(self, moment: Moment) -> list[str]:
        ends = {action: worth.ends for action, worth in self.actions(moment).items()}
        assured = max(least for least, _ in ends.values())
        return [action for action, (_, most) in ends.items() if most >= assured]

    def choice(self, moment: Moment) -> str:
        return self.best(moment)[-1]

    def met(self) -> list[Showing]:
        """The positions to list: evenly spaced and, if there is only one hurdle, at that too."""
        rolls = self.game.rolls
        faces = {simplest(self.low + self.width * band / BANDS) for band in range(BANDS + 1)}
        if rolls in (None, 2) and self.low < (hurdle := self.hurdle(rolls and 1).value) < self.high:
            faces.add(hurdle)
        return [
            Showing(face, left) for left in (range(1, rolls) if rolls else [None]) for face in sorted(faces)
        ]

    def hurdle(self, rerolls: int | None) -> Worth:
        """The number from which to stop."""
        if self.game.target is not None:
            return Worth(self.game.target)
        return self._reservation if self.game.recall else self._rolling(rerolls, self.low)

    def of_rule(self, keeps: Callable[[int | None], Number]) -> Figure:
        """`keeps` gives the least to keep, by the rerolls left. With recall it must not vary."""
        game, least = self.game, self.within(keeps(self.game.rolls and 1))
        below = (least - self.low) / self.width
        if game.rolls:
            worth = Worth(self._stage(least, self._mean(self.low, least, game.rolls if game.recall else 1)))
            for left in range(1, game.rolls):
                worth = worth.then(self._stage(self.within(keeps(left)), self._less_costs(worth.value, left)))
        elif below * game.discount == 1:
            raise Refusal("Played this way, the game never ends.", code="endless")
        else:
            worth = Worth(self._stage(least, -game.fee_after(1)) / (1 - below * game.discount))
        return self.figure(worth.then(worth.value - (game.fee_after(0) if game.charge_first_roll else 0)))

    def figure(self, worth: Worth) -> Figure:
        size = 1 + magnitude(self.low) + magnitude(self.high)
        return Figure.of(worth.value, float(_ROUNDING * size * (worth.is_rounded or self.game.has_rounded)))

    def _rolling(self, rerolls: int | None, face: Number) -> Worth:
        later = self._in_hand(rerolls, face if self.game.recall else None)
        return later.then(self._less_costs(later.value, rerolls))

    def _less_costs(self, later: Number, rerolls: int | None) -> Number:
        return self.game.discount * later - self.game.fee_after((self.game.rolls or 0) - (rerolls or 0))

    def _in_hand(self, rolls: int | None, best: Number | None) -> Worth:
        target = self.game.target
        if target is not None and best is not None and best >= target:
            return Worth(1)
        if target is None and self.game.recall:
            return self._with_recall(rolls, self.low if best is None else best)
        if rolls is None:
            return self._for_ever
        while (made := len(self._stages)) < rolls:
            report("Working backwards")
            if not made:
                self._stages.append(Worth(self._mean(self.low, self.high)))
                continue
            rolling = self._less_costs(self._stages[-1].value, made)
            least = self.within(rolling if target is None else target)
            self._stages.append(self._stages[-1].then(self._stage(least, rolling)))
        return self._stages[rolls - 1]

    def _stage(self, least: Number, otherwise: Number) -> Number:
        below = (least - self.low) / self.width
        return below * otherwise + (1 - below) * self._mean(least, self.high)

    def _mean(self, low: Number, high: Number, draws: int = 1) -> Number:
        """The average payoff of the highest of several draws between two numbers."""
        if (target := self.game.target) is None:
            return low + Fraction((high - low) * draws, draws + 1)
        return (
            int(low >= target) if not low < target < high else 1 - Fraction(target - low, high - low) ** draws
        )

    @cached_property
    def _for_ever(self) -> Worth:
        """With y for the hurdle's distance from the top, a roll is worth the hurdle plus y² / 2w."""
        game, fee, mean = self.game, self.game.fee_after(1), self._mean(self.low, self.high)
        if game.target is not None:
            return Worth(int(mean > 0))
        if game.discount * mean - fee <= self.low:
            return Worth(mean)
        impatience = self.width * (1 / Fraction(game.discount) - 1)
        root = _root(
            impatience**2 + 2 * self.width * ((self.high + fee) / Fraction(game.discount) - self.high)
        )
        return root.then((self.high - root.value + impatience + fee) / Fraction(game.discount))

    @cached_property
    def _reservation(self) -> Worth:
        """With recall, the number at which one more roll just earns its fee."""
        root = _root(2 * self.width * max(self.game.fee_after(1), 0))
        return root.then(self.high - root.value)

    def _with_recall(self, rolls: int | None, best: Number) -> Worth:
        """Weitzman's rule: the worth is that of the best roll, with each counted only up to the hurdle."""
        hurdle, fee = self._reservation, self.game.fee_after(1)
        if rolls == 1 or best >= hurdle.value:
            paid = max(-fee, 0) * ((rolls or 1) - 1)
            return Worth(best + (self.high - best) ** 2 / (2 * self.width) + paid)
        if rolls is None:
            return hurdle.then(hurdle.value + fee)
        to_hurdle, to_best = (_power((x - self.low) / self.width, rolls + 1) for x in (hurdle.value, best))
        short = self.width * (to_hurdle.value - to_best.value) / (rolls + 1)
        doubt = Worth(0, hurdle.is_rounded or to_hurdle.is_rounded or to_best.is_rounded)
        return doubt.then(hurdle.value - short + (fee if fee > 0 else -fee * (rolls - 1)))

    def within(self, number: Number) -> Number:
        return min(max(number, self.low), self.high)

    def _check(self) -> None:
        game, varies = self.game, self.game.fee_reads("rolls")
        for field, is_given in {
            "payoffs": game.payoffs,
            "ending_faces": game.ending_faces,
            "fee": game.fee_reads("face"),
        }.items():
            if is_given:
                raise Refusal(
                    "A uniform draw has no faces for this to go by. Use a die, such as d1000.", field
                )
        if game.recall and (varies or game.discount != 1):
            message = "With a uniform draw, recall is solved only for a fixed fee and no discount."
            raise Refusal(f"{message} Use a die, such as d100.", "recall")
        if varies and not game.rolls:
            raise Refusal("With a uniform draw, a fee that changes needs a limit on the rolls.", "rolls")
        waits = game.target is None and game.discount * self.high - game.fee_after(1) >= self.high
        if waits and not game.rolls:
            raise Refusal(
                f"Waiting costs nothing, so no draw short of {words.number(self.high)} is worth keeping and "
                "there is no best play. Give a fee, or limit the rolls.",
                "rolls",
            )
        check_size(BANDS * (game.rolls or 1), 0, "rolls")


def _root(value: Number) -> Worth:
    low, high = ranges.power(ranges.spread(value), ranges.spread(Fraction(1, 2)))
    return Worth(0, low != high).then(low)


def _power(base: Number, exponent: int) -> Worth:
    """By squaring, so that it can be rounded on the way."""
    if exponent == 1:
        return Worth(base)
    half = _power(base, exponent // 2)
    return half.then(half.value**2 * base ** (exponent % 2))
