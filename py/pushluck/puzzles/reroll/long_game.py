"""Rerolls whose fee counts them, where they can go on too long to follow in fractions.

No worth is under the lowest payoff or, once the fee is never negative, over the highest. Working back in
floats from both of those, at a roll that hardly any game reaches, gives bounds that meet.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from operator import mul

from pushluck.core.figure import Figure
from pushluck.core.game import ROLL, STOP, Number
from pushluck.core.progress import report

from .moments import InHand, Moment, Showing
from .rules import Reroll

_FIRST_REACH, _MOST_TERMS = 250, 2_000_000
_CLOSE, _KNOWN, _ROUNDING = 1e-11, 1e-8, 2.0**-52  # relative
_MOST_SHOWN = 10_000  # positions

Worths = list[float]  # of the die in hand: with recall by the best face so far, and last with none


class LongGame:
    """Answers as a Solution does."""

    def __init__(self, game: Reroll) -> None:
        self.game, self._faces = game, sorted(game.faces, key=lambda face: (game.amount(face), face))
        self._place = {face: place for place, face in enumerate(self._faces)}
        self._pays = [float(game.amount(face)) for face in self._faces]
        self._chances = [float(game.die.chances[face]) for face in self._faces]
        self._ends = [face in game.ending_faces for face in self._faces]
        self._size, self._discount = max(map(abs, self._pays)), float(game.discount)
        self._after: dict[int, tuple[Worths, Worths, float]] = {}  # by the rolls made; last is the rounding

    def value(self, moment: Moment) -> Figure:
        ends = [worth.ends for worth in self.actions(moment).values()]
        return self._figure(map(max, zip(*ends, strict=True)))

    def actions(self, moment: Moment) -> dict[str, Figure]:
        if isinstance(moment, InHand):
            return {ROLL: self._figure(end - moment.fee for end in self._in_hand(moment.made, moment.best))}
        stop = Figure.of(self.game.payoff(moment.face), (1e-38 if self.game.has_rounded else 0))
        if moment.face in self.game.ending_faces:
            return {STOP: stop}
        ends, fee = self._in_hand(moment.made, moment.face), self.game.fee_at(moment)
        return {ROLL: self._figure(self.game.discount * end - fee for end in ends), STOP: stop}

    def best(self, moment: Moment) -> list[str]:
        ends = {action: worth.ends for action, worth in self.actions(moment).items()}
        assured = max(least for least, _ in ends.values())
        return [action for action, (_, most) in ends.items() if most >= assured]

    def choice(self, moment: Moment) -> str:
        return self.best(moment)[-1]

    def met(self) -> list[Showing]:
        stages = range(max(1, _MOST_SHOWN // len(self._faces)), 0, -1)
        return [Showing(face, None, (), made) for made in stages for face in self.game.faces]

    def _figure(self, ends: Iterable[Number]) -> Figure:
        return replace(Figure.between(*ends), unseen=_KNOWN * self._size)

    def _in_hand(self, made: int, best: Number | None) -> tuple[Fraction, Fraction]:
        if made not in self._after:
            self._solve_from(made)
        least, most, rounding = self._after[made]
        place = self._place[best] if self.game.recall and best is not None else -1
        return Fraction(least[place] - rounding), Fraction(most[place] + rounding)

    def _solve_from(self, first: int) -> None:
        """The rolls that a table shows are solved together."""
        assert self.game.late_fee
        shown, reach = first + 1 + _MOST_SHOWN // len(self._faces), _FIRST_REACH
        width = len(self._faces) + 1 if self.game.recall else 1
        while True:
            least, most = [self._pays[0]] * width, [max(self._pays[-1], 0.0)] * width
            rounding = 0.0
            for made in range(max(shown, self.game.late_fee.rolls) + reach, first - 1, -1):
                report("Working backwards")
                fees = self._fees(made + 1)
                least, most = self._step(least, fees), self._step(most, fees)
                rounding += _ROUNDING * (len(self._faces) + 8) * max(self._size, abs(most[-1]))
                if made <= shown:
                    self._after[made] = least, most, rounding
            least, most, _ = self._after[shown]
            gap = max(high - low for low, high in zip(least, most, strict=True))
            if gap <= _CLOSE * self._size or (reach := 3 * reach) * len(self._faces) > _MOST_TERMS:
                return

    def _fees(self, made: int) -> list[float]:
        if self.game.fee_reads("face"):
            return [float(self.game.fee_after(made, face)) for face in self._faces]
        return [float(self.game.fee_after(made))] * len(self._faces)

    def _step(self, later: Worths, fees: list[float]) -> Worths:
        """One roll earlier."""
        onward = later[:-1] if self.game.recall else later * len(fees)
        showing = [
            pay if ends else max(pay, self._discount * worth - fee)
            for pay, ends, worth, fee in zip(self._pays, self._ends, onward, fees, strict=True)
        ]
        shares = list(map(mul, self._chances, showing))
        if not self.game.recall:
            return [sum(shares)]
        # A lower face leaves the best as it is, unless it must be kept.
        lower = accumulate(
            0.0 if ends else chance for chance, ends in zip(self._chances, self._ends, strict=True)
        )
        replaced = accumulate(0.0 if ends else share for share, ends in zip(shares, self._ends, strict=True))
        afresh = sum(shares)
        return [
            *(afresh - lost + p * best for lost, p, best in zip(replaced, lower, showing, strict=True)),
            afresh,
        ]
