"""Numbers as answers: exact, or with a bound on their error."""

from dataclasses import dataclass
from decimal import ROUND_UP, Context
from fractions import Fraction
from math import ulp

from . import limits
from .game import Number

_UNPRINTABLE: int = 10**limits.EXACT_DIGITS


@dataclass(frozen=True)
class Figure:
    """`exact` is the true value where it is known. Otherwise that lies within `error` of `approx`."""

    approx: float
    exact: Fraction | None = None
    error: float = 0.0

    @classmethod
    def of(cls, value: Number, error: float = 0.0) -> "Figure":
        approx = float(value)
        if error or too_long(value):
            return cls(approx, None, error + ulp(approx))
        return cls(approx, Fraction(value))

    def __add__(self, other: "Figure | Number") -> "Figure":
        if not other:
            return self
        other = other if isinstance(other, Figure) else Figure.of(other)
        one, two = (Fraction(part.approx) if part.exact is None else part.exact for part in (self, other))
        return Figure.of(one + two, self.error + other.error)

    def __neg__(self) -> "Figure":
        return Figure(-self.approx or 0.0, self.exact and -self.exact, self.error)

    def __abs__(self) -> "Figure":
        return -self if self.approx < 0 else self

    def __sub__(self, other: "Figure") -> "Figure":
        return self + -other

    def to_json(self) -> dict[str, object]:
        if self.exact is None:
            return {"exact": None, "approx": self.approx, "error": self.error}
        return {"exact": str(self.exact), "approx": self.approx}

    def __str__(self) -> str:
        if self.exact is None:
            return f"{self.approx:.12g} (± {Context(prec=1, rounding=ROUND_UP).create_decimal(self.error):g})"
        if self.exact.denominator == 1:
            return str(self.exact)
        return f"{self.exact} ≈ {self.approx:.10g}"


def too_long(value: Number) -> bool:
    above, below = value.as_integer_ratio()
    return below >= _UNPRINTABLE or abs(above) >= _UNPRINTABLE


def magnitude(value: Number) -> Number:
    """`abs`, for which mypy loses the type of a union."""
    return -value if value < 0 else value


def simplest(value: Number) -> Number:
    """A whole number as an int, which is much quicker to add and to hash."""
    return value.numerator if value.denominator == 1 else value
