"""The functions that a formula may call. Most of a spreadsheet's are written in terms of a few."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from math import inf
from typing import NamedTuple

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.formula import Term
from pushluck.core.game import Number


class Function(NamedTuple):
    least: int  # values that it takes
    most: float
    build: Callable[..., Term]

    def call(self, name: str, values: Sequence[Term]) -> Term:
        if not self.least <= len(values) <= self.most:
            more = " or more" if self.most == inf else (f" or {self.most}" if self.most > self.least else "")
            wanted = f"{self.least}{more} values" if more else words.count(self.least, "value")
            raise Refusal(f"{name} takes {wanted}, and has {len(values)}.")
        return self.build(*values)


def functions_for(names: Sequence[str], is_spreadsheet: bool) -> dict[str, Function]:
    """One that is also a word of Python's ends in _. Where `sum` is a name, `sum(2)` multiplies it."""
    found = {name: one for name, one in _ALWAYS.items() if name not in names or name in ("min", "max")}
    if "count" in names:
        found["count"] = Function(1, 1, lambda face: Term("count", (face,), "count"))
    return found | (_IN_A_SPREADSHEET if is_spreadsheet else {})


def _of(kind: str, *parts: Term) -> Term:
    return Term(kind, parts)


def _number(value: Number) -> Term:
    return Term("number", (), value)


def _equals(term: Term, value: int) -> Term:
    return Term("compare", (term, _number(value)), "=")


def _if(test: Term, then: Term, otherwise: Term | None = None) -> Term:
    return _of("if", test, then, otherwise or _number(0))


def _chain(sign: str, *parts: Term) -> Term:
    return reduce(partial(_of, sign), parts)


def _to_places(kind: str, value: Term, places: Term | None = None) -> Term:
    if not places or places == _number(0):
        return _of(kind, value)
    scale = _of("^", _number(10), places)
    return _of("/", _of(kind, _of("*", value, scale)), scale)


def _to_a_multiple(kind: str, value: Term, step: Term | None = None) -> Term:
    return _of("*", _of(kind, _of("/", value, step)), step) if step else _of(kind, value)


def _logarithm(value: Term, base: Term | None = None) -> Term:
    return _of("/", _of("ln", value), _of("ln", base or _number(10)))


def _has_remainder(remainder: int, value: Term) -> Term:
    return _equals(_of("%", _of("trunc", value), _number(2)), remainder)


_PLAIN = ("abs", "floor", "ceil", "int", "sign", "sqrt", "exp", "ln", "not_")
_ALWAYS = {
    **{name: Function(1, 1, partial(_of, name.rstrip("_"))) for name in _PLAIN},
    **{name: Function(2, inf, partial(_of, name.rstrip("_"))) for name in ("min", "max", "and_", "or_")},
    **{name: Function(1, 2, partial(_to_places, name)) for name in ("round", "roundup", "trunc")},
    "rounddown": Function(1, 2, partial(_to_places, "trunc")),
    "mround": Function(2, 2, partial(_to_a_multiple, "round")),
    "ceiling": Function(1, 1, partial(_of, "ceil")),
    "if_": Function(2, 3, _if),
    "mod_": Function(2, 2, partial(_of, "%")),
    "quotient": Function(2, 2, lambda above, below: _of("trunc", _of("/", above, below))),
    "pow": Function(2, 2, partial(_of, "^")),
    "power": Function(2, 2, partial(_of, "^")),
    "sum": Function(1, inf, partial(_chain, "+")),
    "product": Function(1, inf, partial(_chain, "*")),
    "average": Function(1, inf, lambda *parts: _of("/", _chain("+", *parts), _number(len(parts)))),
    "iseven": Function(1, 1, partial(_has_remainder, 0)),
    "isodd": Function(1, 1, partial(_has_remainder, 1)),
    "log10": Function(1, 1, _logarithm),
}
# Elsewhere int may cut off the decimals, log may be natural, and floor(1,5) has a decimal comma.
_IN_A_SPREADSHEET = {
    "int": _ALWAYS["floor"],
    "log": Function(1, 2, _logarithm),
    "floor": Function(1, 2, partial(_to_a_multiple, "floor")),
    "ceiling": Function(1, 2, partial(_to_a_multiple, "ceil")),
}
