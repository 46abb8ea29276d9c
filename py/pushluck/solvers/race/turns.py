"""One turn, solved for any payoffs on what it banks."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pushluck.core.progress import report
from pushluck.solvers.kernel import kernel_for
from pushluck.solvers.kernel.shapes import MOST_COLUMNS, Columns, FlatTurn, Kernel, Place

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
        columns: Columns,
        bust: Sequence[float],
        wiped: Sequence[float] | None = None,
        place: Place | None = None,
        starts: int = 1,
        least: int = 0,
    ) -> list[Sequence[float]]:
        """What each column is worth to a player who makes the most of the first, with 0, 1, … points in hand.

        A column has payoffs by the points banked, and the last holds from there on. `bust` and `wiped` have
        one payoff for each column. With no `place`, the turn is a fresh one. A bank needs `least` points.
        """
        solve = partial(
            self._kernel.turn, place=place or Place(self.flat.opening), starts=starts, least=least
        )
        return _by_columns(columns, bust, wiped, solve)

    def entries(
        self,
        columns: Columns,
        bust: Sequence[float],
        layers: int,
        least: int = 0,
        wiped: Sequence[float] = (),
    ) -> list[Sequence[float]]:
        """The same from every entry at once. `index` finds one among them."""
        return _by_columns(columns, bust, wiped, partial(self._kernel.entries, layers=layers, least=least))

    def index(self, place: Place, points: int) -> int:
        return points * len(self.flat.entries) + self.flat.entries.index(place.slot, 1)

    def onward(
        self, columns: Columns, wiped: Sequence[float], ways: Sequence[tuple[Place, int]], least: int
    ) -> list[list[float]]:
        """Each column's worth, from each place with the points in hand there. A bust banks nothing."""
        bust = [column[0] for column in columns]
        held = [points for _, points in ways]
        first, last = min(held, default=0), max(held, default=0)
        ahead = [column[first : last + self.reach + 1] or column[-1:] for column in columns]
        if len(ways) > 1 and len(self.flat.entries) > 1:  # then they are all entries
            table = self.entries(ahead, bust, last + 1 - first, least - first, wiped)
            return [[column[self.index(at, points - first)] for column in table] for at, points in ways]
        each = (self.worths(ahead, bust, wiped, at, 1, least - first) for at, _ in ways)
        return [[column[0] for column in columns] for columns in each]

    def best(self, payoffs: Sequence[float], wiped: float = 0.0, least: int = 0) -> float:
        """Of a fresh turn, where a bust is the same as banking nothing."""
        return self.worths([payoffs], payoffs[:1], [wiped], least=least)[0][0]

    def reaching(self, most: int) -> list[float]:
        """The best chance of banking at least 0, 1, … `most` points."""
        return [1.0, *reversed(self.worths([[0.0] * most + [1.0]], [0.0], starts=most)[0])]


def _by_columns(
    columns: Columns,
    bust: Sequence[float],
    wiped: Sequence[float] | None,
    solve: Callable[[Columns, Sequence[float]], Columns],
) -> list[Sequence[float]]:
    """The kernel takes a few columns at a time, and counts from a bust."""
    report("Solving a turn")
    gains = [[payoff - lost for payoff in column] for column, lost in zip(columns, bust, strict=True)]
    wipes = [worse - lost for worse, lost in zip(wiped or bust, bust, strict=True)]
    found: list[Sequence[float]] = []
    for first in range(1, max(2, len(columns)), MOST_COLUMNS - 1):
        some = slice(first, first + MOST_COLUMNS - 1)
        own, *others = solve([gains[0], *gains[some]], [wipes[0], *wipes[some]])
        found = [own, *found[1:], *others]
    # A column can have a million worths, which take a quarter of the room as the kernel gives them.
    return [
        [lost + gain for gain in column] if lost else column for column, lost in zip(found, bust, strict=True)
    ]
