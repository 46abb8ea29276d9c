"""Arithmetic on ranges of numbers. The result holds every value that the operation could give.

It bounds a square root that no fraction equals, and a formula over all the totals that are yet to come.
"""

from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from math import floor, inf
from typing import Any, NamedTuple

from .game import Number

End = Any  # a Number, or an infinite float

_DIGITS = Context(prec=90)
_DOUBT = Fraction(1, 10**80)  # relative. Far more than those digits can be off by.
_LONGEST_POWER = 20_000  # bits
_FURTHEST_EXPONENT = 300


class Range(NamedTuple):
    low: End
    high: End

    @property
    def size(self) -> End:
        """The furthest that it gets from 0."""
        return max(-self.low, self.high)


ANYTHING = Range(-inf, inf)
UNDECIDED = Range(0, 1)


def spread(value: Number | Range) -> Range:
    return value if isinstance(value, Range) else Range(value, value)


def around(*parts: Range) -> Range:
    return Range(min(part.low for part in parts), max(part.high for part in parts))


def truth(value: Range) -> Range:
    """1 if it is never 0, 0 if it always is, and otherwise undecided."""
    return Range(int(value.low > 0 or value.high < 0), int(value != (0, 0)))


def negate(value: Range) -> Range:
    return Range(-value.high, -value.low)


def add(one: Range, other: Range) -> Range:
    return Range(one.low + other.low, one.high + other.high)


def multiply(one: Range, other: Range) -> Range:
    corners = [x and y and x * y for x in one for y in other]
    return Range(min(corners), max(corners))


def divide(above: Range, below: Range) -> Range:
    if below.low <= 0 <= below.high:
        return ANYTHING
    return multiply(above, Range(*(0 if abs(end) == inf else 1 / Fraction(end) for end in reversed(below))))


def rounded(how: Callable[[Number], int], value: Range) -> Range:
    return Range(*(end if abs(end) == inf else how(end) for end in value))


def round_down(value: Range) -> Range:
    return rounded(floor, value)


def remainder(above: Range, below: Range) -> Range:
    times = round_down(divide(above, below))
    if times.low == times.high:
        return add(above, negate(multiply(times, below)))
    return around(Range(0, 0), below)


def absolute(value: Range) -> Range:
    return Range(max(value.low, -value.high, 0), value.size)


def each_end(pick: Callable[..., End]) -> Callable[..., Range]:
    return lambda *parts: Range(*map(pick, zip(*parts, strict=True)))


def compare(sign: str, one: Range, other: Range) -> Range:
    low, high = add(one, negate(other))
    possible = {"<": low < 0, "=": low <= 0 <= high, ">": high > 0}
    holds = "<>" if sign == "!=" else sign
    results = [int(order in holds) for order, is_possible in possible.items() if is_possible]
    return Range(min(results), max(results))


def logarithm(value: Range) -> Range:
    if value.low <= 0:
        return ANYTHING
    low, high = (Range(inf, inf) if end == inf else _logarithm(end) for end in value)
    return Range(low.low, high.high)


def exponential(value: Range) -> Range:
    return Range(_exponential(value.low).low, _exponential(value.high).high)


def power(base: Range, exponent: Range) -> Range:
    if base.low >= 0:
        return around(*(_power(x, y) for x in set(base) for y in set(exponent)))
    if exponent.low != exponent.high or exponent.low % 1:
        return ANYTHING
    if exponent.low < 0:
        return divide(Range(1, 1), power(base, negate(exponent)))
    if exponent.low % 2 == 0:
        return power(absolute(base), exponent)
    low, high = (
        _power(end, exponent.low) if end >= 0 else negate(_power(-end, exponent.low)) for end in base
    )
    return Range(low.low, high.high)


def is_too_long(base: Number, exponent: Number) -> bool:
    """Whether the power would take too long to work out."""
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    return bits * max(exponent, -exponent) > _LONGEST_POWER


def _power(base: End, exponent: End) -> Range:
    if base == 1 or exponent == 0:
        return Range(1, 1)
    if base in (0, inf) or abs(exponent) == inf or is_too_long(base, exponent):
        if (base > 1) == (exponent > 0):
            return Range(1, inf)
        return Range(0, 0) if base in (0, inf) else Range(0, 1)
    if exponent.denominator == 1:
        return spread(Fraction(base) ** int(exponent))
    if exponent.denominator < 100:
        parts = (round(_root(Decimal(part), exponent.denominator)) for part in base.as_integer_ratio())
        if (root := Fraction(*parts)) ** exponent.denominator == base:
            return spread(root ** int(exponent.numerator))
    near = Fraction(_root(_decimal(base), 1 / Fraction(exponent)))
    return Range(near * (1 - _DOUBT), near * (1 + _DOUBT))


def _root(value: Decimal, degree: Number) -> Decimal:
    return _DIGITS.sqrt(value) if degree == 2 else _DIGITS.power(value, _decimal(1 / Fraction(degree)))


def _exponential(value: End) -> Range:
    if abs(value) > _FURTHEST_EXPONENT:
        edge = _exponential(_FURTHEST_EXPONENT).low
        return Range(edge, inf) if value > 0 else Range(0, 1 / edge)
    near, doubt = Fraction(_DIGITS.exp(_decimal(value))), (_DOUBT if value != 0 else 0)
    return Range(near * (1 - doubt), near * (1 + doubt))


def _logarithm(value: Number) -> Range:
    near, doubt = Fraction(_DIGITS.ln(_decimal(value))), (_DOUBT if value != 1 else 0)
    return Range(near - doubt, near + doubt)


def _decimal(value: Number) -> Decimal:
    return _DIGITS.divide(value.numerator, value.denominator)
