"""Works out the terms of a formula: in fractions where it can, and otherwise as a range."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from math import ceil, floor, trunc
from typing import Any

from . import ranges
from .figure import simplest
from .formula import Term
from .game import Number
from .ranges import Range, spread

Value = Number | Range


class Undefined(ArithmeticError):
    """Its text completes “It …”."""


def work_out(term: Term, names: Mapping[str, Any]) -> Value:
    """A name may stand for a range. `count` stands for the faces of a hand."""
    kind, parts, label = term
    if kind == "number":
        assert not isinstance(label, str)
        return label
    if kind == "name":
        named: Value = names[str(label)]
        return named
    if kind in _CHOOSERS:
        return _CHOOSERS[kind](term, names)
    values = [work_out(part, names) for part in parts]
    if kind == "count":
        return int(names["count"].count(values[0]))
    exactly, loosely = _OPERATIONS[kind]
    try:
        found = loosely(*map(spread, values)) if Range in map(type, values) else exactly(*values)
    except ZeroDivisionError:
        raise Undefined("divides by zero") from None
    return _narrowest(found)


def _narrowest(value: Value) -> Value:
    if isinstance(value, Range):
        return simplest(value.low) if value.low == value.high else value
    return simplest(value)


def _truth(term: Term, names: Mapping[str, Any]) -> Value:
    value = work_out(term, names)
    return _narrowest(ranges.truth(value)) if isinstance(value, Range) else int(value != 0)


def _if(term: Term, names: Mapping[str, Any]) -> Value:
    """Only the branch that is taken is worked out, so the other may divide by zero."""
    test, *branches = term.parts
    if isinstance(holds := _truth(test, names), Range):
        return _narrowest(ranges.around(*(spread(work_out(branch, names)) for branch in branches)))
    return work_out(branches[0] if holds else branches[1], names)


def _and_or(term: Term, names: Mapping[str, Any]) -> Value:
    settles = int(term.kind == "or")
    found: Value = 1 - settles
    for part in term.parts:
        if (holds := _truth(part, names)) == settles:
            return settles
        found = holds if isinstance(holds, Range) else found
    return found


def _compare(term: Term, names: Mapping[str, Any]) -> Value:
    values = [spread(work_out(part, names)) for part in term.parts]
    links = map(ranges.compare, str(term.label).split(), values, values[1:])
    return _narrowest(ranges.each_end(min)(*links))


def _power(base: Number, exponent: Number) -> Value:
    if ranges.is_too_long(base, exponent):
        raise OverflowError
    if exponent.denominator == 1:
        return Fraction(base) ** int(exponent)
    if base < 0:
        raise Undefined("takes a root of a negative number")
    if not base and exponent < 0:
        raise ZeroDivisionError
    return ranges.power(spread(base), spread(exponent))


def _logarithm(value: Number) -> Value:
    if value <= 0:
        raise Undefined("takes the logarithm of a number that is not positive")
    return ranges.logarithm(spread(value))


def _int(value: Number) -> int:
    if floor(value) != trunc(value):
        raise Undefined("needs floor or trunc in place of int, which could mean either below 0,")
    return floor(value)


def _sign(value: Number) -> int:
    return (value > 0) - (value < 0)


def _round(value: Number) -> int:
    """A half goes away from 0, as at school and in spreadsheets."""
    return trunc(value + _HALF * _sign(value))


def _round_up(value: Number) -> int:
    return trunc(value) + _sign(value - trunc(value))


_HALF = Fraction(1, 2)
_ROUNDINGS: dict[str, Callable[[Number], int]] = {
    "floor": floor,
    "ceil": ceil,
    "trunc": trunc,
    "round": _round,
    "roundup": _round_up,
}
_CHOOSERS = {"if": _if, "and": _and_or, "or": _and_or, "compare": _compare}
_OPERATIONS: dict[str, tuple[Callable[..., Value], Callable[..., Range]]] = {
    "+": (operator.add, ranges.add),
    "-": (operator.sub, lambda one, other: ranges.add(one, ranges.negate(other))),
    "*": (operator.mul, ranges.multiply),
    "/": (Fraction, ranges.divide),
    "%": (operator.mod, ranges.remainder),
    "^": (_power, ranges.power),
    "minus": (operator.neg, ranges.negate),
    "not": (lambda value: int(not value), lambda value: ranges.compare("=", value, spread(0))),
    "min": (min, ranges.each_end(min)),
    "max": (max, ranges.each_end(max)),
    "abs": (abs, ranges.absolute),
    **{kind: (rounded, partial(ranges.rounded, rounded)) for kind, rounded in _ROUNDINGS.items()},
    "int": (_int, lambda value: ranges.around(ranges.round_down(value), ranges.rounded(trunc, value))),
    "sign": (_sign, lambda value: Range(*map(_sign, value))),
    "exp": (lambda value: ranges.exponential(spread(value)), ranges.exponential),
    "sqrt": (lambda value: _power(value, _HALF), lambda value: ranges.power(value, spread(_HALF))),
    "ln": (_logarithm, ranges.logarithm),
}
