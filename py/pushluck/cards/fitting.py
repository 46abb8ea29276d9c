"""The best line to put into a card, by the survey's costs.

A list of costs is packed into one large integer, 64 bits to a threshold. Adding two lists is then one
addition, and moving a threshold is a shift.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import inf
from operator import rshift
from typing import NamedTuple

from pushluck.core.game import Number

from .card import ADD, ROLL_ON, STOP_AT, Card, Line, Seen, Sign, Term, When, added, threshold
from .glance import Costs, Glance

_BITS = 64
_WHOLE = 2**40  # what all the situations together can lose
_AMOUNTS = (1, 2, 3, 4, 5)
_PERS = (2, 3, 4, 5, 6, 8, 10, 15, 20)
_FEW = 8
_FUSS = 0.01  # of what is still lost: what a term or a test must save to be worth its words


class Situation(NamedTuple):
    seen: Seen
    costs: list[int]
    packed: int  # with the first and the last cost repeated on either side


class Share(NamedTuple):
    """What some situations cost: by each threshold, by never stopping, and as the card stands."""

    packed: int
    never: int
    now: int

    def __add__(self, other: "Share") -> "Share":  # type: ignore[override]
        return Share(self.packed + other.packed, self.never + other.never, self.now + other.now)


class Fitter:
    def __init__(self, glance: Glance, survey: list[tuple[Seen, Costs]]) -> None:
        self._glance, self._count = glance, len(glance.thresholds)
        steps = {after - before for before, after in pairwise(glance.thresholds)}
        self._step = steps.pop() if len(steps) == 1 else None  # only an even scale can be added to
        self._places: dict[Number | float, int] = {
            least: place for place, least in enumerate(glance.thresholds)
        }
        scale = _WHOLE / (sum(max(costs) for _, costs in survey) or 1)
        self._situations = []
        for seen, costs in survey:
            whole = [round(scale * cost) for cost in costs]
            padded = array("Q", [whole[0]] * self._count + whole[:-1] + [whole[-2]] * 2 * self._count)
            self._situations.append(Situation(seen, whole, int.from_bytes(padded.tobytes(), "little")))

    def cost(self, card: Card) -> int:
        return sum(costs[self._place(threshold(card, seen))] for seen, costs, _ in self._situations)

    def deciding(self, card: Card, place: int) -> Line | None:
        """For that place among the card's lines."""
        earlier = [line for line in card[:place] if line.decides]
        is_last = not any(line.decides for line in card[place:])
        shares = [
            (
                seen,
                Share(
                    self._moved(packed, added(card, seen)),
                    costs[-1],
                    costs[self._place(threshold(card, seen))],
                ),
            )
            for seen, costs, packed in self._situations
            if not any(line.fits(seen) for line in earlier)
        ]
        options: list[tuple[float, Line]] = []
        for when, term, (packed, never, now) in self._candidates(shares, may_be_for_all=is_last):
            costs = self._unpacked(packed)
            least = self._glance.thresholds[costs.index(best := min(costs))]
            options.append((best - now, Line(STOP_AT, when, (least,), term)))
            if when and not term:
                options.append((never - now - 1, Line(ROLL_ON, when)))
        return self._best(options, card)

    def adding(self, card: Card) -> Line | None:
        shares = [
            (seen, Share(packed >> _BITS * place, 0, costs[place]))
            for seen, costs, packed in self._situations
            if (place := self._place(threshold(card, seen))) >= 0
        ]
        # The costs are moved so far that the first is that of the threshold as it stands.
        options = [
            (float(self._unpacked(packed)[0] - now), Line(ADD, when, (), term))
            for when, term, (packed, _, now) in self._candidates(shares, may_be_for_all=True)
            if term
        ]
        return self._best(options, card)

    def _best(self, options: list[tuple[float, Line]], card: Card) -> Line | None:
        if not options:
            return None
        fuss = 1 + _FUSS * (self.cost(card) + min(saved for saved, _ in options))
        return min(options, key=lambda one: one[0] + fuss * (bool(one[1].term) + bool(one[1].when)))[1]

    def _candidates(
        self, shares: list[tuple[Seen, Share]], may_be_for_all: bool
    ) -> Iterator[tuple[When | None, Term | None, Share]]:
        """Each test with each term, and the costs of the situations that pass the test, moved by the term."""
        features = self._glance.features
        for tested in [None] * may_be_for_all + [name for name in features if features[name].when]:
            step = features[tested].step if tested else 1
            for counted, terms in self._terms().items():
                cells: defaultdict[Number, dict[Number, Share]] = defaultdict(dict)
                for seen, share in shares:
                    value = seen[tested] if tested else 0
                    row, by = (
                        cells[value if step == 1 else value // step * step],
                        seen[counted] if counted else 0,
                    )
                    row[by] = row[by] + share if by in row else share
                cuts = sorted(cells)
                unmoved = [sum(cells[cut].values(), Share(0, 0, 0)) for cut in cuts]
                # Raised so far that any move is a shift to the right.
                raised = [
                    [share.packed << _BITS * self._count for share in cells[cut].values()] for cut in cuts
                ]
                values = {by for row in cells.values() for by in row}
                for term in terms:
                    totals = unmoved
                    if term:
                        shifts = {by: _BITS * (self._count + self._steps(term.of(by))) for by in values}
                        totals = [
                            Share(sum(map(rshift, row, map(shifts.__getitem__, cells[cut]))), never, now)
                            for cut, row, (_, never, now) in zip(cuts, raised, unmoved, strict=True)
                        ]
                    for sign, cut, total in _tests(cuts, totals, step == 1):
                        yield When(tested, sign, cut) if tested else None, term, total

    def _terms(self) -> dict[str | None, list[Term | None]]:
        found: dict[str | None, list[Term | None]] = {None: [None]}
        for name, feature in self._glance.features.items():
            sizes = [(n, 1) for n in _AMOUNTS if feature.each] + [(1, per) for per in _PERS if feature.every]
            if self._step and sizes:
                found[name] = [Term(name, way * n * self._step, per) for n, per in sizes for way in (1, -1)]
        return found

    def _steps(self, by: Number) -> int:
        return min(max(int(by // self._step), -self._count), self._count) if self._step else 0

    def _moved(self, packed: int, by: Number) -> int:
        return packed << _BITS * self._count >> _BITS * (self._count + self._steps(by)) if by else packed

    def _unpacked(self, packed: int) -> "array[int]":
        size = _BITS * self._count
        return array("Q", (packed >> size & (1 << size) - 1).to_bytes(size // 8, "little"))

    def _place(self, least: Number | float) -> int:
        """Among the costs, whose last is that of never stopping."""
        if least == inf:
            return -1
        return self._places.get(least, 0 if least < self._glance.thresholds[0] else self._count - 1)


def _tests(cuts: list[Number], totals: list[Share], is_exact: bool) -> Iterator[tuple[Sign, Number, Share]]:
    """Values that were rounded down can only be tested as “or more”. One of many is not worth a line."""
    if is_exact:
        alone = list(zip(cuts, totals, strict=True))
        yield from (("is", cut, total) for cut, total in (alone if len(cuts) <= _FEW else alone[:1]))
        yield from (
            ("max", cut, total) for cut, total in list(zip(cuts, accumulate(totals), strict=True))[1:-1]
        )
    above = zip(reversed(cuts), accumulate(reversed(totals)), strict=True)
    yield from (("min", cut, total) for cut, total in list(above)[is_exact and len(cuts) <= _FEW : -1])
