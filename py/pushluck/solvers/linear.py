"""Arithmetic for the solver: quick weighted sums, and sparse linear equations."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd, lcm
from typing import TypeVar

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.game import Number
from pushluck.core.progress import report

Unknown = TypeVar("Unknown", bound=Hashable)

_LONG = 500  # bits at which a number doubles the time of a step; from there on it grows as the square
_ROW = 8  # the steps that changing an equation costs, however short it is


class Work:
    """Counts the arithmetic of solving equations, which the number of unknowns says little about."""

    def __init__(self, limit: float = limits.LOOP_WORK) -> None:
        self.done = 0.0
        self._limit = limit

    def add(self, steps: int, bits: int = 0, to_come: int = 0) -> None:
        """Refuses as soon as the limit is in sight. Numbers grow longer, so later steps cost no less."""
        each = 1 + (bits / _LONG) ** 2
        if self.done + each * (steps + to_come) > self._limit:
            raise Refusal(
                "Too many positions lead back to one another to solve them exactly.", code="too_big"
            )
        self.done += each * steps


def weighted_sum(terms: Iterable[tuple[int, Number]], divisor: int = 1) -> Number:
    """Σ weight × value / divisor, reduced once at the end, where Fraction would reduce after each term."""
    numerators: dict[int, int] = {}
    for weight, value in terms:
        numerator, below = value.as_integer_ratio()
        numerators[below] = numerators.get(below, 0) + weight * numerator
    common, above = lcm(*numerators), 0
    for below, numerator in numerators.items():
        above += numerator * (common // below)
    whole, rest = divmod(above, common * divisor)
    return Fraction(above, common * divisor) if rest else whole


def solve_equations(
    constants: dict[Unknown, Number], shares: dict[Unknown, dict[Unknown, Fraction]], work: Work
) -> dict[Unknown, Number] | None:
    """Solves x = constant + Σ share × y for every x, or gives None where a loop has no way out.

    An unknown that comes back to itself with share q, all else being worth E, is worth E / (1 − q).
    Each equation is kept as  scale × x = constant + Σ weight × y  in whole numbers, and reduced as a whole.
    """
    plan = _plan(shares, work)
    scales = {x: lcm(*(share.denominator for share in row.values())) for x, row in shares.items()}
    rows = {
        x: {y: share.numerator * scales[x] // share.denominator for y, share in row.items()}
        for x, row in shares.items()
    }
    found = {x: constant * scales[x] for x, constant in constants.items()}
    to_come = sum(steps for _, _, steps in plan)
    for unknown, users, steps in plan:
        report("Solving a loop")
        row = rows[unknown]
        scale = scales[unknown] = scales[unknown] - row.pop(unknown, 0)
        if not scale:
            return None
        to_come -= steps
        work.add(steps, scale.bit_length(), to_come)
        for user in users:
            share = rows[user].pop(unknown)
            own, share = scale // (common := gcd(scale, share)), share // common
            if own > 1:
                rows[user] = {other: own * weight for other, weight in rows[user].items()}
            merged, common = rows[user], 1
            for other, weight in row.items():
                merged[other] = merged.get(other, 0) + share * weight
            if own > 1:  # otherwise nothing grew, and the equation of a big die is too long to go over
                common = gcd(own * scales[user], *merged.values())
                rows[user] = {other: weight // common for other, weight in merged.items()}
                scales[user] = own * scales[user] // common
                work.add(max(0, len(merged) - len(row)), scale.bit_length())
            found[user] = weighted_sum([(own, found[user]), (share, found[unknown])], common)

    for unknown, _, _ in reversed(plan):
        report("Solving a loop")
        terms = [(weight, found[other]) for other, weight in rows[unknown].items()]
        found[unknown] = weighted_sum([(1, found[unknown]), *terms], scales[unknown])
        work.add(2, found[unknown].denominator.bit_length())
    return found


def solve_roughly(
    constants: dict[Unknown, float], shares: dict[Unknown, dict[Unknown, float]], work: Work
) -> dict[Unknown, float] | None:
    """The same in floats, with no bound on the error. Both tables are used up."""
    plan = _plan(shares, work)
    work.add(sum(steps for _, _, steps in plan))
    for unknown, users, _ in plan:
        report("Solving a loop")
        if (leaving := 1 - shares[unknown].pop(unknown, 0)) <= 0:
            return None
        row = shares[unknown] = {other: share / leaving for other, share in shares[unknown].items()}
        constants[unknown] /= leaving
        for user in users:
            merged = shares[user]
            share = merged.pop(unknown)
            constants[user] += share * constants[unknown]
            for other, onward in row.items():
                merged[other] = merged.get(other, 0) + share * onward
    for unknown, _, _ in reversed(plan):
        for other, share in shares[unknown].items():
            constants[unknown] += share * constants[other]
    return constants


def _plan(rows: Mapping[Unknown, Iterable[Unknown]], work: Work) -> list[tuple[Unknown, list[Unknown], int]]:
    """An order of elimination: each unknown, the equations that hold it by then, and the steps it takes.

    The cheapest goes first. In a poor order, the equations soon hold every unknown.
    """
    names = list(rows)
    places = {name: place for place, name in enumerate(names)}
    holds = [{places[other] for other in rows[name]} - {places[name]} for name in names]
    users: list[set[int]] = [set() for _ in names]
    for place, held in enumerate(holds):
        for other in held:
            users[other].add(place)

    def steps(place: int) -> int:
        return _ROW + len(users[place]) * (_ROW + len(holds[place]))

    plan: list[tuple[Unknown, list[Unknown], int]] = []
    left, all_steps = set(range(len(names))), 0

    def eliminate(place: int, cost: int) -> None:
        nonlocal all_steps
        left.remove(place)
        for neighbours, links in (users[place], holds), (holds[place], users):
            for other in neighbours:
                links[other] |= links[place]
                links[other] -= {place, other}
        all_steps += cost
        plan.append((names[place], [names[user] for user in users[place]], cost))

    # With at most one link in and one out, an unknown is as cheap as can be, and needs no weighing.
    for place in range(len(names)):
        if len(holds[place]) <= 1 and len(users[place]) <= 1:
            eliminate(place, steps(place))
    waiting = [(steps(place), place) for place in left]
    heapify(waiting)
    while waiting:
        cost, place = heappop(waiting)
        if place in left and cost == steps(place):
            report("Solving a loop")
            eliminate(place, cost)
            work.add(0, to_come=all_steps)
            for other in users[place] | holds[place]:
                heappush(waiting, (steps(other), other))
    return plan
