"""Best play of a turn that has no position but its points.

    worth(points) = max(payoff(points),  Σ chance × worth(points + gain),  with a bust's and a wipe's payoff)

A roll that adds nothing is as good as not made, but that it lets a player bank 0.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from operator import itemgetter, mul
from sys import float_info

from .falling_match import Plan


class PlainTurns:
    """`gains` has the chance of each number of points. Nobody needs more than `goal`."""

    def __init__(self, gains: Mapping[int, Fraction], bust: Fraction, wipe: Fraction, goal: int) -> None:
        self._idle = float(idle := gains.get(0, Fraction(0)))
        self._bust, self._wipe = float(bust / (1 - idle)), float(wipe / (1 - idle))
        capped: defaultdict[int, Fraction] = defaultdict(Fraction)
        for gain, chance in gains.items():
            capped[min(gain, goal)] += chance
        self._gains = {gain: float(chance / (1 - idle)) for gain, chance in sorted(capped.items()) if gain}
        self._least, self._most = min(self._gains), max(self._gains)
        self._is_a_run = len(set(self._gains.values())) == 1 and self._most - self._least < len(self._gains)
        rolls = min(float(1 / (bust + wipe)), goal)  # in a turn, on average
        # The sliding average slips by under half an epsilon a point.
        self.rounding = (len(gains) + 2 + goal / 2) * float_info.epsilon * rolls
        self.reach = goal + self._most

    def best(self, payoffs: Sequence[float], wiped: float = 0.0) -> Callable[[int], float]:
        worths = self._worths(payoffs, wiped)
        return lambda points: worths[-1 - points] if points else self._first_roll(worths[-1], payoffs[0])

    def rolling(self, payoffs: Sequence[float], points: int, wiped: float = 0.0) -> float:
        worths, last = self._worths(payoffs, wiped)[::-1], len(payoffs) - 1
        onward = sum(chance * worths[min(points + gain, last)] for gain, chance in self._gains.items())
        again = self._bust * payoffs[0] + self._wipe * wiped + onward
        return self._first_roll(again, payoffs[min(points, last)])

    def banks_from(self, payoffs: Sequence[float], wiped: float) -> int:
        """The fewest points at which banking is best."""
        worths = self._worths(payoffs, wiped)
        return next(n for n in range(1, len(payoffs)) if worths[-1 - n] <= payoffs[n])

    def plan(self, payoffs: Sequence[float], wiped: float) -> tuple[float, Plan]:
        worths, last, gains = self._worths(payoffs, wiped), len(payoffs) - 1, self._gains.items()
        passes = self._idle * (payoffs[0] > worths[-1])
        chances, rolls, top = [1 - passes] + [0.0] * (last + self._most), 0.0, 0
        for points, chance in enumerate(chances):  # which fills in ahead
            if points > top or points == last:
                break
            if chance and (not points or worths[-1 - points] > payoffs[points]):
                chances[points], rolls, top = 0.0, rolls + chance, points + self._most
                for gain, share in gains:
                    chances[points + gain] += chance * share
        chances[last] = sum(chances[last:])
        least = next((points for points, chance in enumerate(chances) if chance), last)
        plan = Plan(
            rolls * self._wipe, passes + rolls * self._bust, least, chances[least : min(top, last) + 1]
        )
        return self._first_roll(worths[-1], payoffs[0]), plan

    def _first_roll(self, again: float, stop: float) -> float:
        """One roll, given the worth of rolling until something happens."""
        return again + self._idle * max(0.0, stop - again)

    def _worths(self, payoffs: Sequence[float], wiped: float) -> list[float]:
        """From the most points down to none, at which the player must roll."""
        worths = [payoffs[-1]] * (self._most + 1)
        rolling = lost = self._bust * payoffs[0] + self._wipe * wiped
        if self._is_a_run:
            # Each sum is the last one, slid along by a point. Both ends run behind the list as it grows.
            share, faces = self._gains[self._least], len(self._gains)
            total = payoffs[-1] * faces
            for payoff, leaving, entering in zip(
                payoffs[-2::-1], worths, islice(worths, faces, None), strict=False
            ):
                total += entering - leaving
                rolling = lost + share * total
                worths.append(rolling if rolling > payoff else payoff)
        else:
            ahead, shares = itemgetter(*(-gain for gain in self._gains)), list(self._gains.values())
            for payoff in payoffs[-2::-1]:
                rolling = sum(map(mul, shares, ahead(worths)), lost)
                worths.append(rolling if rolling > payoff else payoff)
        worths[-1] = rolling
        return worths
