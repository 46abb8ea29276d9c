"""How fast a formula can grow."""

from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from itertools import zip_longest
from math import ceil, inf
from typing import Any

from . import ranges
from .formula import Term, range_of
from .game import Number

Polynomial = list[Number]  # its coefficients, from the constant up. None of them is negative.

_HIGHEST_POWER = 12


def envelope(term: Term, names: Mapping[str, Any]) -> Polynomial | None:
    """A polynomial p with |term| ≤ p(n), where no name of endless range is further than n from 0."""
    if (size := range_of(term, names).size) < inf:
        return [size]
    kind, parts, _ = term
    if kind == "name":
        return [0, 1]
    if kind == "if":
        holds = ranges.truth(range_of(parts[0], names))
        parts = parts[1:] if holds.low != holds.high else (parts[2 - holds.low],)
    inner = [found for part in parts if (found := envelope(part, names)) is not None]
    if len(inner) < len(parts):
        return None
    first, last = inner[0], range_of(parts[-1], names)
    match kind:
        case "+" | "-":
            return _sum(*inner)
        case "*":
            return _product(*inner)
        case "/" if nearest := ranges.absolute(last).low:
            return [Fraction(n) / nearest for n in first]
        case "^" if last.low >= 0 and last.high <= _HIGHEST_POWER:
            return _sum([1], reduce(_product, [first] * ceil(last.high), [1]))
        case "if" | "min" | "max" | "abs" | "minus" | "%":
            return [max(column) for column in zip_longest(*inner, fillvalue=0)]
        case "floor" | "ceil" | "trunc" | "int" | "round" | "roundup" | "sqrt":
            return _sum([1], first)
        case "ln" if last.low > 0:
            return _sum([1 / Fraction(last.low)], first)
    return None


def _sum(one: Polynomial, other: Polynomial) -> Polynomial:
    return [x + y for x, y in zip_longest(one, other, fillvalue=0)]


def _product(one: Polynomial, other: Polynomial) -> Polynomial:
    rows: list[Polynomial] = [[*[0] * power, *(x * y for y in other)] for power, x in enumerate(one)]
    return reduce(_sum, rows)
