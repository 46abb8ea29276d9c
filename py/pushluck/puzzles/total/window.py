"""The totals within reach of the start, laid out in whole numbers for the squeeze."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, partial
from math import ceil, floor, lcm
from operator import itemgetter, mul
from typing import NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import simplest
from pushluck.core.game import Edge, Number
from pushluck.core.progress import report
from pushluck.solvers.squeeze import BUST, Board, Budget, Equation, Weigh

from .edges import Edges
from .rules import Tally

_PRECISION = 2**100
_MEMORIES = 2**24  # a position's key is its scaled total times this, plus the number of what was seen
_MOST_TERMS = 12_000_000  # more would take too much memory
# In the units of a Budget
_SWEEPING_A_ROW = 8
_LISTING_A_ROW = 100
_LISTING_A_TERM = 3
_BOUNDING_AN_EDGE = 400
_LISTING_A_MEMORY = 100  # for each face


class _Memory(NamedTuple):
    """What follows from the results seen, whatever the total."""

    steps: list[int]  # what each safe roll adds to a key
    weigh: Weigh
    lowest: float  # the least scaled total at which a roll has to be tried


class _Places(dict[int, int]):
    """Numbers each key when it is first met."""

    def __init__(self, busts: Callable[[int], bool]) -> None:
        self.keys_met = [0]  # by place, the first being the bust
        self._busts = busts

    def __missing__(self, key: int) -> int:
        place = self[key] = BUST if self._busts(key // _MEMORIES) else self.add(key)
        return place

    def add(self, key: int) -> int:
        self.keys_met.append(key)
        return len(self.keys_met) - 1


class Window:
    """`roots` are the start and any other position that is asked about. Each has a row, come what may."""

    def __init__(self, edges: Edges, roots: list[Tally]) -> None:
        self._edges, self._game = edges, edges.game
        game = self._game
        self._scale = lcm(*(n.denominator for n in (*game.faces, *(root.total for root in roots))))
        self.one = lcm(self._scale, game.fee.denominator) * _PRECISION
        self._seen: list[frozenset[Number]] = []
        self._numbers: dict[frozenset[Number], int] = {}
        self._memory, self.tally = cache(self._after_seeing), cache(self._position_at)
        self._stop = cache(lambda total: int(game.payoff(self._unscaled(total)) * self.one))
        self._places = _Places(cache(lambda total: game.busts_on(self._unscaled(total))))
        self._roots = {root: self._places.add(self._key(root)) for root in roots}
        self._places.update({self._key(r): p for r, p in self._roots.items() if not game.busts_on(r.total)})
        self._rows: dict[int, Equation] = {}
        self._bounds: dict[int, Edge] = {}
        self._cost = 0

    def place(self, tally: Tally) -> int | None:
        if tally in self._roots or tally.seen not in self._numbers or tally.total * self._scale % 1:
            return self._roots.get(tally)
        return self._places.get(self._key(tally)) or None

    def _position_at(self, place: int) -> Tally:
        total, memory = divmod(self._places.keys_met[place], _MEMORIES)
        return Tally(self._unscaled(total), None, (), self._seen[memory])

    def after(self, place: int) -> Sequence[int]:
        return self._rows[place][2](range(len(self._places.keys_met)))

    def widen(self, reach: Number, budget: Budget) -> Board:
        """Takes in the totals that are this near to a root. Places keep their numbers."""
        keys, look_up, rows = self._places.keys_met, self._places.__getitem__, self._rows
        highest, roots = self._edges.bounded.most_rolled_on(self._scale), len(self._roots)
        first, last, near = keys[1] // _MEMORIES, keys[roots] // _MEMORIES, reach * self._scale // 1
        edges, memories = {}, len(self._seen)
        for place, key in enumerate(keys):  # which grows meanwhile
            if place in rows or place == BUST:
                continue
            total, number = divmod(key, _MEMORIES)
            steps, weigh, lowest = self._memory(number)
            is_near = -near <= total - first <= near or -near <= total - last <= near
            if place <= roots or (is_near and lowest <= total <= highest):
                # With two more, what is picked is always a tuple.
                pick = itemgetter(*[look_up(key + step) for step in steps], BUST, BUST)
                rows[place] = place, self._stop(total), pick, weigh
                self._cost += _SWEEPING_A_ROW + len(steps) * (1 if weigh is sum else 2)
                budget.left -= _LISTING_A_ROW + _LISTING_A_TERM * len(steps)
            else:
                edges[place] = self._bounds.get(place) or self._bound(place, budget)
            if not place % 500:
                report("Listing positions")
                budget.left -= _LISTING_A_MEMORY * len(self._game.faces) * (len(self._seen) - memories)
                memories = len(self._seen)
                if budget.left < 0 or self._cost > _MOST_TERMS:
                    raise Refusal("This game has too many positions. Limit the rolls.", code="too_big")
        return self._board(edges)

    def _board(self, edges: dict[int, Edge]) -> Board:
        keys, seen, one, bounded = self._places.keys_met, self._seen, self.one, self._edges.bounded
        # Later positions have more results seen, or lie where the total drifts to.
        towards = -1 if bounded.drift > 0 else 1
        order = sorted(self._rows, key=keys.__getitem__, reverse=towards < 0)
        order.sort(key=lambda place: -len(seen[keys[place] % _MEMORIES]))
        most = max(row[1] for row in self._rows.values())
        if self._game.fee < 0:
            most = ceil(bounded.ceiling(Fraction(most, one)) * one)
        busting = self._edges.by_busting
        return Board(
            rows={place: self._rows[place] for place in order},
            edges=edges,
            asked=list(self._roots.values()),
            one=one,
            ways=self._game.ways,
            fee=int(self._game.fee * one),
            by_busting=None if busting is None else floor(busting * one),
            most=most,
            cost=self._cost + _SWEEPING_A_ROW * (len(edges) + 20),
        )

    def _after_seeing(self, number: int) -> _Memory:
        rolls = self._game.safe_rolls(seen := self._seen[number])
        weights = [weight for weight, _, _ in rolls]
        steps = [self._key(Tally(step, None, (), after)) - number for _, step, after in rolls]
        settled = self._edges.settled_below(seen)
        lowest = settled if isinstance(settled, float) else ceil(settled * self._scale)
        return _Memory(steps, sum if set(weights) <= {1} else partial(_dot, weights), lowest)

    def _bound(self, place: int, budget: Budget) -> Edge:
        """Each bound is rounded outwards."""
        budget.left -= _BOUNDING_AN_EDGE
        stopping, busting, most, most_busting = (
            n and n * self.one for n in self._edges.at(self.tally(place))
        )
        edge = self._bounds[place] = Edge(
            floor(stopping or 0),
            busting and floor(busting),
            ceil(most or 0),
            most_busting and ceil(most_busting),
        )
        return edge

    def _key(self, tally: Tally) -> int:
        if (number := self._numbers.setdefault(tally.seen, len(self._seen))) == len(self._seen):
            self._seen.append(tally.seen)
        return int(tally.total * self._scale) * _MEMORIES + number

    def _unscaled(self, total: int) -> Number:
        return total if self._scale == 1 else simplest(Fraction(total, self._scale))


def _dot(weights: list[int], worths: Iterable[int]) -> int:
    return sum(map(mul, weights, worths))
