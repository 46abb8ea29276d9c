"""A typed answer, and whether it stands for a given value."""

import re
from fractions import Fraction
from typing import NamedTuple

from .. import limits
from ..errors import Refusal
from ..figure import Figure, magnitude
from ..game import Number
from ..spec.fields import blaming
from ..spec.numbers import read_number, tidy

TWO_PLACES = Fraction(1, 200)

_ROUGHLY = re.compile(r"^[≈~=] ?|\.\.\.$|(?<=[0-9]) ?[≈=].*")


class Attempt(NamedTuple):
    value: Number
    unit: Number  # of the last place typed; 0 for a fraction, which is meant exactly
    percent: bool

    def is_right_for(self, worth: Figure) -> bool:
        """Two places are enough, whatever follows them. A percentage is held to two of its own, if given."""
        slack = max(TWO_PLACES / 100, min(self.unit * Fraction(1, 2), TWO_PLACES))
        return self._within(worth, 0 if not self.unit else slack if self.percent else TWO_PLACES)

    def came_from(self, worth: Figure) -> bool:
        """Every place must fit, rounded or cut short, or a mistake would be named on thin evidence."""
        return self._within(worth, min(self.unit, TWO_PLACES))

    def is_near(self, worth: Figure) -> bool:
        """Right as far as it goes, or nearly, but not far enough."""
        return self._within(worth, Fraction(1, 20) if self.unit == Fraction(1, 10) else 2 * TWO_PLACES)

    def _within(self, worth: Figure, slack: Number) -> bool:
        truth = Fraction(worth.approx) if worth.exact is None else worth.exact
        return magnitude(self.value - truth) <= slack + Fraction(worth.error)


def read_attempt(typed: object) -> Attempt:
    text = _ROUGHLY.sub("", tidy(str(typed)))
    with blaming("answer"):
        if not text:
            raise Refusal("Type an answer.")
        value, percent = read_number(text, limits.EXACT_DIGITS), text.endswith("%")
    if "/" in text:
        return Attempt(value, 0, percent)
    decimals = re.search("[.,]([0-9]+)[^0-9e]*$", text)
    return Attempt(value, Fraction(1, 10 ** (len(decimals[1] if decimals else "") + 2 * percent)), percent)
