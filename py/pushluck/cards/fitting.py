"""The best line to put into a card, by the survey's costs.

A list of costs is packed into one large integer, 32 bits to a threshold. Adding two lists is then one
addition, and moving a threshold is a shift.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import inf
from operator import rshift, sub
from typing import NamedTuple

from pushluck.core.game import Number

from .card import ADD, ROLL_ON, STOP_AT, Card, Line, Seen, Term, When, added, threshold
from .conditions import Conditions
from .cues import Costs, Cues, Feature

_BITS = 32
_WHOLE = 2**31  # what all the situations together can lose
_AMOUNTS = (1, 2, 3, 4, 5)
_PERS = (2, 3, 4, 5, 6, 8, 10, 15, 20)
_FUSS = 0.01  # of what is still lost: what a term or a test must save to be worth its words


class Situation(NamedTuple):
    seen: Seen
    cuts: tuple[Number, ...]  # of each feature that a line may test, rounded down
    costs: list[int]
    packed: int  # with the first and the last cost repeated on either side, for two moves


class Part(NamedTuple):
    """A situation, as a card leaves it to one more line."""

    situation: Situation
    moved: int  # by so many thresholds
    now: int  # what it costs without that line


class Fitter:
    def __init__(self, cues: Cues, survey: list[tuple[Seen, Costs]]) -> None:
        self._cues, self._count = cues, len(cues.thresholds)
        steps = {after - before for before, after in pairwise(cues.thresholds)}
        self._step = steps.pop() if len(steps) == 1 else None  # only an even scale can be added to
        self._places: dict[Number | float, int] = {
            least: place for place, least in enumerate(cues.thresholds)
        }
        self._tested = {name: feature for name, feature in cues.features.items() if feature.when}
        scale = _WHOLE / (sum(max(costs) for _, costs in survey) or 1)
        self._situations = [
            self._situation(seen, [round(scale * n) for n in costs]) for seen, costs in survey
        ]
        # Fitting each line again asks much the same, over and over.
        self.deciding, self.adding, self.cost = cache(self._deciding), cache(self._adding), cache(self._cost)
        self._placed, self._shifts = cache(self._places_under), cache(self._shifts_of)

    def _situation(self, seen: Seen, costs: list[int]) -> Situation:
        cuts = tuple(_rounded(seen[name], feature) for name, feature in self._tested.items())
        padded = array("I", costs[:1] * 2 * self._count + costs[:-1] + costs[-2:-1] * 2 * self._count)
        return Situation(seen, cuts, costs, int.from_bytes(padded.tobytes(), "little"))

    def _cost(self, card: Card) -> int:
        return sum(one.costs[place] for one, place in zip(self._situations, self._placed(card), strict=True))

    def _deciding(self, card: Card, place: int) -> Line | None:
        """For that place among the card's lines."""
        earlier = [line for line in card[:place] if line.decides]
        is_last = not any(line.decides for line in card[place:])
        adding = tuple(line for line in card if line.kind == ADD)
        parts = [
            Part(one, self._steps(added(adding, one.seen)) if adding else 0, one.costs[now])
            for one, now in zip(self._situations, self._placed(card), strict=True)
            if not any(line.fits(one.seen) for line in earlier)
        ]
        options, cuts = list[tuple[int, Line]](), [part.situation.cuts for part in parts]
        for term, whens, nows, totals in self._candidates(parts, may_be_for_all=is_last):
            costs = list(map(self._unpacked, totals))
            saved, best = _least(list(map(sub, map(min, costs), nows)))
            least = self._cues.thresholds[costs[best].index(saved + nows[best])]
            options.append((saved, Line(STOP_AT, whens[best], (least,), term)))
        by_never = [one.costs[-1] - now for one, _, now in parts]
        for conditions in self._conditions(cuts, may_be_for_all=False):
            options += [
                (lost - 1, Line(ROLL_ON, when))
                for when, lost in zip(conditions.whens(), conditions.totals(by_never), strict=True)
            ]
        return self._best(options, card)

    def _adding(self, card: Card) -> Line | None:
        # The costs are moved so far that the first is that of the threshold as it stands.
        placed = zip(self._situations, self._placed(card), strict=True)
        parts, options = [Part(one, now, one.costs[now]) for one, now in placed if now >= 0], []
        for term, whens, nows, totals in self._candidates(parts, may_be_for_all=True):
            saved, best = _least([total % 2**_BITS - now for total, now in zip(totals, nows, strict=True)])
            options += [(saved, Line(ADD, whens[best], (), term))] if term else []
        return self._best(options, card)

    def _best(self, options: list[tuple[int, Line]], card: Card) -> Line | None:
        if not options:
            return None
        fuss = 1 + _FUSS * (self.cost(card) + min(saved for saved, _ in options))
        return min(options, key=lambda one: one[0] + fuss * (bool(one[1].term) + bool(one[1].when)))[1]

    def _candidates(
        self, parts: list[Part], may_be_for_all: bool
    ) -> Iterator[tuple[Term | None, Sequence[When | None], list[int], list[int]]]:
        """Each term with each feature's conditions, and the costs under those: now, and with the term."""
        kinds = defaultdict[tuple[Number, ...], list[Part]](list)  # that no condition tells apart
        for part in parts:
            kinds[part.situation.cuts].append(part)
        by_feature = [each for each in self._conditions(list(kinds), may_be_for_all) if each.whens()]
        nows = [sum(part.now for part in kind) for kind in kinds.values()]
        as_is = [(conditions, conditions.whens(), conditions.totals(nows)) for conditions in by_feature]
        narrow = (1 << _BITS * self._count) - 1
        for counted, terms in self._terms().items():
            cells = [self._by_value(kind, counted) for kind in kinds.values()]
            for term in terms:
                shift = self._shifts(term).__getitem__
                moved = [sum(map(rshift, cell.values(), map(shift, cell))) & narrow for cell in cells]
                yield from ((term, whens, now, conditions.totals(moved)) for conditions, whens, now in as_is)

    def _by_value(self, parts: list[Part], feature: str | None) -> dict[Number, int]:
        """Their packed costs, with room for one more move."""
        found, wide = defaultdict[Number, int](int), (1 << 3 * _BITS * self._count) - 1
        for one, moved, _ in parts:
            found[one.seen[feature] if feature else 0] += one.packed >> _BITS * (self._count + moved) & wide
        return found

    def _conditions(self, cuts: list[tuple[Number, ...]], may_be_for_all: bool) -> list[Conditions]:
        return ([Conditions(None, True, ())] if may_be_for_all else []) + [
            Conditions(name, feature.step == 1, [each[place] for each in cuts])
            for place, (name, feature) in enumerate(self._tested.items())
        ]

    def _terms(self) -> dict[str | None, list[Term | None]]:
        found: dict[str | None, list[Term | None]] = {None: [None]}
        for name, feature in self._cues.features.items():
            sizes = [(n, 1) for n in _AMOUNTS if feature.each] + [(1, per) for per in _PERS if feature.every]
            if self._step and sizes:
                found[name] = [Term(name, way * n * self._step, per) for n, per in sizes for way in (1, -1)]
        return found

    def _shifts_of(self, term: Term | None) -> dict[Number, int]:
        """By the value that the term counts."""
        values = {one.seen[term.feature] for one in self._situations} if term else {0}
        return {value: _BITS * (self._count + self._steps(term.of(value) if term else 0)) for value in values}

    def _steps(self, by: Number) -> int:
        return min(max(int(by // self._step), -self._count), self._count) if self._step else 0

    def _unpacked(self, packed: int) -> "array[int]":
        return array("I", packed.to_bytes(_BITS * self._count // 8, "little"))

    def _places_under(self, card: Card) -> list[int]:
        """Of each situation's threshold among its costs, whose last is that of never stopping."""
        lowest, places = self._cues.thresholds[0], self._places | {inf: -1}
        thresholds = (threshold(card, one.seen) for one in self._situations)
        return [places.get(least, 0 if least < lowest else self._count - 1) for least in thresholds]


def _rounded(value: Number, feature: Feature) -> Number:
    return value if feature.step == 1 else value // feature.step * feature.step


def _least(numbers: list[int]) -> tuple[int, int]:
    """And its place."""
    return (least := min(numbers)), numbers.index(least)
