"""One turn, solved for any payoffs on what it banks."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pushluck.core.progress import report
from pushluck.solvers.kernel import kernel_for
from pushluck.solvers.kernel.shapes import LANES, FlatTurn, Kernel, Lanes, Place

ROUNDING = 1e-11  # a bound on the error of a worth, for payoffs that span at most 1
_SHORTEST_REACH, _LONGEST_REACH = 512, 4_096


class Turns:
    def __init__(self, flat: FlatTurn) -> None:
        self.flat = flat

    @cached_property
    def reach(self) -> int:
        """Points that a turn as good as never brings. If the layout has no proof of that, it is tried out."""
        reach = self.flat.reach or _SHORTEST_REACH
        while not self.flat.reach and reach < _LONGEST_REACH and self.reaching(reach)[-1] > ROUNDING / 10:
            reach *= 2
        return reach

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
        least: int = 0,
    ) -> list[Sequence[float]]:
        """What each lane is worth to a player who makes the most of the first, with 0, 1, … points in hand.

        A lane has payoffs by the points banked, and the last holds from there on. `bust` and `wiped` have
        one payoff for each lane. With no `place`, the turn is a fresh one. A bank needs `least` points.
        """
        solve = partial(
            self._kernel.turn, place=place or Place(self.flat.opening), starts=starts, least=least
        )
        return _by_lanes(lanes, bust, wiped, solve)

    def entries(
        self, lanes: Lanes, bust: Sequence[float], layers: int, least: int = 0, wiped: Sequence[float] = ()
    ) -> list[Sequence[float]]:
        """The same from every entry at once. `index` finds one among them."""
        return _by_lanes(lanes, bust, wiped, partial(self._kernel.entries, layers=layers, least=least))

    def index(self, place: Place, points: int) -> int:
        return points * len(self.flat.entries) + self.flat.entries.index(place.slot, 1)

    def onward(
        self, lanes: Lanes, wiped: Sequence[float], ways: Sequence[tuple[Place, int]], least: int
    ) -> list[list[float]]:
        """For each of the places, with the points in hand there, each lane's worth. A bust banks nothing."""
        bust = [lane[0] for lane in lanes]
        first, last = (end((points for _, points in ways), default=0) for end in (min, max))
        ahead = [lane[first : last + self.reach + 1] or lane[-1:] for lane in lanes]
        if len(ways) > 1 and len(self.flat.entries) > 1:  # then they are all entries
            table = self.entries(ahead, bust, last + 1 - first, least - first, wiped)
            return [[lane[self.index(place, points - first)] for lane in table] for place, points in ways]
        return [[lane[0] for lane in self.worths(ahead, bust, wiped, at, 1, least - first)] for at, _ in ways]

    def best(self, payoffs: Sequence[float], wiped: float = 0.0, least: int = 0) -> float:
        """Of a fresh turn, where a bust is the same as banking nothing."""
        return self.worths([payoffs], payoffs[:1], [wiped], least=least)[0][0]

    def reaching(self, most: int) -> list[float]:
        """The best chance of banking at least 0, 1, … `most` points."""
        return [1.0, *reversed(self.worths([[0.0] * most + [1.0]], [0.0], starts=most)[0])]


def _by_lanes(
    lanes: Lanes,
    bust: Sequence[float],
    wiped: Sequence[float] | None,
    solve: Callable[[Lanes, Sequence[float]], Lanes],
) -> list[Sequence[float]]:
    """The kernel takes a few lanes at a time, and counts from a bust."""
    report("Solving a turn")
    gains = [[payoff - lost for payoff in lane] for lane, lost in zip(lanes, bust, strict=True)]
    wipes = [worse - lost for worse, lost in zip(wiped or bust, bust, strict=True)]
    found: list[Sequence[float]] = []
    for first in range(1, max(2, len(lanes)), LANES - 1):
        some = slice(first, first + LANES - 1)
        found += solve([gains[0], *gains[some]], [wipes[0], *wipes[some]])[bool(found) :]
    # A lane can have a million worths, which take a quarter of the room as the kernel gives them.
    return [[lost + gain for gain in lane] if lost else lane for lane, lost in zip(found, bust, strict=True)]
