"""Best play of a turn that has no position but its points, as in Pig.

worth(points) = max(payoff(points),  average over the faces of worth(points + face), or a bust's payoff)
"""

from collections.abc import Callable, Sequence
from sys import float_info


class Pot:
    """One fair die. A run of its faces add themselves to the pot, and the others bust."""

    def __init__(self, sides: int, scoring: range) -> None:
        self._sides, self._scoring = sides, scoring
        risk = 1 - len(scoring) / sides
        self.rounding = sides * float_info.epsilon / risk  # a turn lasts 1 / risk rolls at most, on average
        self.reach = int(30 / risk) * scoring.stop

    def best(self, payoffs: Sequence[float]) -> Callable[[int], float]:
        return self._worths(payoffs).__getitem__

    def rolling(self, payoffs: Sequence[float], points: int) -> float:
        worths = self._worths(payoffs)
        onward = sum(worths[min(points + face, len(worths) - 1)] for face in self._scoring)
        return (payoffs[0] * (self._sides - len(self._scoring)) + onward) / self._sides

    def _worths(self, payoffs: Sequence[float]) -> list[float]:
        sides, least, past = self._sides, self._scoring.start, self._scoring.stop
        busts = payoffs[0] * (sides - len(self._scoring))
        worths = [*payoffs, *[payoffs[-1]] * past]
        for points in reversed(range(len(payoffs) - 1)):
            rolling = sum(worths[points + least : points + past], busts) / sides
            if rolling > worths[points]:
                worths[points] = rolling
        return worths
