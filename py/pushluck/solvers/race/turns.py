"""One turn, solved for any payoffs on what it banks."""

from collections.abc import Sequence
from functools import cached_property

from pushluck.core.progress import report
from pushluck.solvers.kernel import kernel_for
from pushluck.solvers.kernel.shapes import LANES, FlatTurn, Kernel, Lanes, Place

ROUNDING = 1e-11  # a bound on the error of a worth, for payoffs that span at most 1


class Turns:
    def __init__(self, flat: FlatTurn) -> None:
        self.flat, self.reach = flat, flat.reach

    @cached_property
    def _kernel(self) -> Kernel:
        return kernel_for(self.flat)

    def worths(
        self,
        lanes: Lanes,
        bust: Sequence[float],
        wiped: Sequence[float] | None = None,
        place: Place | None = None,
        starts: int = 1,
    ) -> list[list[float]]:
        """What each lane is worth to a player who makes the most of the first, with 0, 1, … points in hand.

        A lane has payoffs by the points banked, and the last holds from there on. `bust` and `wiped` have
        one payoff for each lane. With no `place`, the turn is a fresh one.
        """
        report("Solving a turn")
        gains = [[payoff - lost for payoff in lane] for lane, lost in zip(lanes, bust, strict=True)]
        wipes = [worse - lost for worse, lost in zip(wiped or bust, bust, strict=True)]
        found: list[Sequence[float]] = []
        for first in range(1, max(2, len(lanes)), LANES - 1):
            some = slice(first, first + LANES - 1)
            solved = self._kernel.turn(
                [gains[0], *gains[some]], [wipes[0], *wipes[some]], place or Place(self.flat.opening), starts
            )
            found += solved[bool(found) :]
        return [[lost + gain for gain in lane] for lane, lost in zip(found, bust, strict=True)]

    def best(self, payoffs: Sequence[float], wiped: float = 0.0) -> float:
        """Of a fresh turn, where a bust is the same as banking nothing."""
        return self.worths([payoffs], payoffs[:1], [wiped])[0][0]

    def reaching(self, most: int) -> list[float]:
        """The best chance of banking at least 0, 1, … `most` points."""
        return [1.0, *reversed(self.worths([[0.0] * most + [1.0]], [0.0], starts=most)[0])]
