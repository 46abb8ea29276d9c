"""Best play of a turn that has no position but its points, as in Pig.

worth(points) = max(payoff(points),  average over the faces of worth(points + face), or a bust's payoff)
"""

from collections.abc import Callable, Sequence
from itertools import islice
from sys import float_info


class Pot:
    """One fair die. A run of its faces add themselves to the pot, and the others bust."""

    def __init__(self, sides: int, scoring: range, goal: int) -> None:
        self._sides, self._scoring = sides, scoring
        risk = 1 - len(scoring) / sides
        # The sliding average slips by under half an epsilon a point. A turn lasts 1 / risk rolls on average.
        self.rounding = (sides + goal / 2) * float_info.epsilon / risk
        self.reach = int(30 / risk) * scoring.stop

    def best(self, payoffs: Sequence[float]) -> Callable[[int], float]:
        worths = self._worths(payoffs)
        return lambda points: worths[-1 - points]

    def rolling(self, payoffs: Sequence[float], points: int) -> float:
        worths = self._worths(payoffs)[::-1]
        onward = sum(worths[min(points + face, len(worths) - 1)] for face in self._scoring)
        return (payoffs[0] * (self._sides - len(self._scoring)) + onward) / self._sides

    def _worths(self, payoffs: Sequence[float]) -> list[float]:
        """From the most points down to none. Each sum is the last one, slid along by a point."""
        sides, faces = self._sides, len(self._scoring)
        worths = [payoffs[-1]] * self._scoring.stop
        total = payoffs[0] * (sides - faces) + payoffs[-1] * faces
        # Both run behind the end of the list as it grows.
        for payoff, leaving, entering in zip(
            payoffs[-2::-1], worths, islice(worths, faces, None), strict=False
        ):
            total += entering - leaving
            rolling = total / sides
            worths.append(rolling if rolling > payoff else payoff)
        return worths
