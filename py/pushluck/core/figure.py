"""Numbers as answers: exact, or with a bound on their error."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from decimal import ROUND_UP, Context, Decimal
from fractions import Fraction
from math import ceil, floor, inf, log10, ulp
from numbers import Rational
from typing import Literal, NotRequired, TypedDict

from . import limits
from .game import Number

TIE = 1e-12  # relative; closer than this, floats cannot tell two worths apart
_UNPRINTABLE: int = 10**limits.EXACT_DIGITS

# “either” is a true tie. Where only bounds are known, tight ones make it “close”, and wide ones “unknown”.
Tie = Literal["either", "close", "unknown"]


class FigureJson(TypedDict):
    exact: str | None
    approx: float
    error: NotRequired[float]
    estimate: NotRequired[bool]  # then it has no bound
    between: NotRequired[tuple[float, float]]  # where the error is so wide that only this may be shown


@dataclass(frozen=True)
class Figure:
    """`exact` is the true value where it is known. Otherwise that lies within `error` of `approx`."""

    approx: float
    exact: Fraction | None = None
    error: float = 0.0
    at_least: bool = False  # the true value is not below `approx`, but for rounding
    is_estimate: bool = False  # then there is no bound
    unseen: float = 1e-15  # an error so small that no sentence would show it
    possible: tuple[float, float] = field(
        default=(-inf, inf), repr=False, compare=False
    )  # whatever the error

    @classmethod
    def of(cls, value: Number, error: float = 0.0) -> "Figure":
        approx = float(value)
        if error or too_long(value):
            return cls(approx, None, error + ulp(approx))
        return cls(approx, Fraction(value))

    @classmethod
    def between(cls, least: Number, most: Number) -> "Figure":
        """It stands at the lower end, which some known play earns. The other can be far too hopeful."""
        if least == most:
            return cls.of(least)
        return replace(cls.of(least, float(most - least) * (1 + 1e-15) or 5e-324), at_least=True)

    def within(self, least: float, most: float = inf) -> "Figure":
        """The same, where the true value is also known to lie in this range, as a chance does."""
        approx = min(max(self.approx, least), most)
        error = min(self.error, max(approx - least, most - approx))
        return replace(self, approx=approx, error=error, possible=(least, most))

    @property
    def ends(self) -> tuple[Fraction, Fraction]:
        """The least and the most that the true value can be."""
        if self.exact is not None:
            return self.exact, self.exact
        below = ulp(self.approx) if self.at_least else self.error
        low, high = Fraction(self.approx) - Fraction(below), Fraction(self.approx) + Fraction(self.error)
        least, most = self.possible
        return low if low >= least else Fraction(least), high if high <= most else Fraction(most)

    @property
    def bound(self) -> Decimal:
        """The error, rounded up to one digit."""
        return Context(prec=1, rounding=ROUND_UP).create_decimal(self.error)

    @property
    def is_rough(self) -> bool:
        """Whether the error could show in the few digits that a sentence gives. If so, give the range."""
        size = abs(self.approx)
        return self.error > max(min(1e-6, 1e-4 * size), 1e-12 * size, self.unseen)

    def rounded_ends(self) -> tuple[float, float]:
        """Rounded outwards, to two digits of their distance or three of their own."""
        least, most = self.ends
        sizes = [(most - least) / 10, *(abs(end) / 100 for end in (least, most) if abs(end) > 1e-15)]
        unit = Fraction(10) ** floor(log10(min(sizes)))
        # The ends carry a float's own rounding, by which 3 would go out to 2.99 or 3.01.
        below, above = (
            (Fraction(hair) if self.at_least else 0) for hair in (ulp(self.approx), 2e-15 * self.error)
        )
        return float(floor((least + below) / unit) * unit), float(ceil((most - below - above) / unit) * unit)

    def __add__(self, other: "Figure | Number") -> "Figure":
        if not other:
            return self
        other = other if isinstance(other, Figure) else Figure.of(other)
        if self.is_estimate or other.is_estimate:
            return Figure(self.approx + other.approx, is_estimate=True)
        if self.at_least or other.at_least:
            return Figure.between(self.ends[0] + other.ends[0], self.ends[1] + other.ends[1])
        one, two = (Fraction(part.approx) if part.exact is None else part.exact for part in (self, other))
        return Figure.of(one + two, self.error + other.error)

    def __neg__(self) -> "Figure":
        return Figure(
            -self.approx or 0.0, self.exact and -self.exact, self.error, is_estimate=self.is_estimate
        )

    def __abs__(self) -> "Figure":
        return -self if self.approx < 0 else self

    def __sub__(self, other: "Figure") -> "Figure":
        return self + -other

    def to_json(self) -> FigureJson:
        if self.exact is not None:
            return {"exact": str(self.exact), "approx": self.approx}
        if self.is_estimate:
            return {"exact": None, "approx": self.approx, "estimate": True}
        known: FigureJson = {"exact": None, "approx": self.approx, "error": self.error}
        return {**known, "between": self.rounded_ends()} if self.is_rough else known

    def __str__(self) -> str:
        if self.is_estimate:
            return f"about {self.approx:.3g} (an estimate)"
        if self.is_rough:
            return "between {:.12g} and {:.12g}".format(*self.rounded_ends())
        if self.exact is None:
            return f"{round(self.approx, -self.bound.adjusted()) or 0:.12g} (± {self.bound:g})"
        if self.exact.denominator == 1:
            return str(self.exact)
        return f"{self.exact} ≈ {self.approx:.10g}"


def kind_of_tie(worths: Iterable[Figure]) -> Tie:
    """Among worths that may each be the greatest."""
    inexact = [worth for worth in worths if worth.exact is None]
    return "unknown" if any(worth.is_rough for worth in inexact) else "close" if inexact else "either"


def too_long(value: Number) -> bool:
    above, below = value.as_integer_ratio()
    return below >= _UNPRINTABLE or abs(above) >= _UNPRINTABLE


def magnitude(value: Number) -> Number:
    """`abs`, for which mypy loses the type of a union."""
    return -value if value < 0 else value


def unbounded(value: Rational | Number) -> Number:
    """In Python's own integers. NumPy's overflow, even inside a Fraction."""
    return simplest(Fraction(int(value.numerator), int(value.denominator)))


def simplest(value: Number) -> Number:
    """A whole number as an int, which is much quicker to add and to hash."""
    return value.numerator if value.denominator == 1 else value
