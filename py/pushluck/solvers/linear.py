"""Exact arithmetic for the solver: quick weighted sums, and sparse linear equations."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction
from math import lcm
from typing import TypeVar

from ..game import Number
from ..progress import report

Unknown = TypeVar("Unknown", bound=Hashable)


def weighted_sum(terms: Iterable[tuple[int, Number]], divisor: int = 1) -> Number:
    """Σ weight × value / divisor, reduced once at the end, where Fraction would reduce after each term."""
    numerators: defaultdict[int, int] = defaultdict(int)
    for weight, value in terms:
        numerators[value.denominator] += weight * value.numerator
    common = lcm(*numerators)
    above = sum(numerator * (common // below) for below, numerator in numerators.items())
    whole, rest = divmod(above, common * divisor)
    return Fraction(above, common * divisor) if rest else whole


def solve_equations(
    constants: dict[Unknown, Number], shares: dict[Unknown, dict[Unknown, Fraction]]
) -> dict[Unknown, Number] | None:
    """Solves x = constant + Σ share × y for every x, or gives None where a loop has no way out.

    Unknowns are eliminated in the order given, and both arguments are used up. An unknown that comes back
    to itself with share q, all else being worth E, is worth E / (1 − q).
    """
    users: defaultdict[Unknown, set[Unknown]] = defaultdict(set)
    for unknown, row in shares.items():
        for other in row:
            users[other].add(unknown)

    for unknown, row in shares.items():
        report("Solving a loop")
        if (leaving := 1 - row.pop(unknown, Fraction(0))) == 0:
            return None
        for other in row:
            users[other].discard(unknown)
        if leaving != 1:
            constants[unknown] /= leaving
            for other in row:
                row[other] /= leaving
        for user in users.pop(unknown, set()) - {unknown}:
            share = shares[user].pop(unknown)
            constants[user] += share * constants[unknown]
            for other, onward in row.items():
                shares[user][other] = shares[user].get(other, 0) + share * onward
                users[other].add(user)

    for unknown, row in reversed(shares.items()):
        constants[unknown] += sum(share * constants[other] for other, share in row.items())
    return constants
