"""A rule of a few lines. This one structure gives the play, the words and the link."""

from collections.abc import Mapping
from itertools import combinations
from math import inf
from typing import Literal, NamedTuple

from pushluck.core.game import Number

Seen = Mapping[str, Number]  # what a player sees, by the features' names
Sign = Literal["is", "min", "max"]

# The kinds of line. Any other is one of the game's own ways to keep dice.
STOP_AT, ROLL_ON, ADD = "stop", "roll", "add"


class When(NamedTuple):
    feature: str
    sign: Sign
    cut: Number

    def holds(self, seen: Seen) -> bool:
        value = seen[self.feature]
        return (
            value == self.cut
            if self.sign == "is"
            else value >= self.cut
            if self.sign == "min"
            else value <= self.cut
        )

    @property
    def span(self) -> tuple[Number | float, Number | float]:
        return -inf if self.sign == "max" else self.cut, inf if self.sign == "min" else self.cut

    def excludes(self, other: "When") -> bool:
        (low, high), (other_low, other_high) = self.span, other.span
        return self.feature == other.feature and (high < other_low or other_high < low)


class Term(NamedTuple):
    """So much for every full `per` of a feature."""

    feature: str
    amount: Number
    per: Number = 1

    def of(self, value: Number) -> Number:
        return self.amount * (value // self.per if value >= 0 else -(-value // self.per))


class Line(NamedTuple):
    kind: str
    when: When | None = None
    numbers: tuple[Number, ...] = ()  # the threshold, or those of a way to keep
    term: Term | None = None

    @property
    def decides(self) -> bool:
        return self.kind in (STOP_AT, ROLL_ON)

    def fits(self, seen: Seen) -> bool:
        return self.when is None or self.when.holds(seen)

    def more(self, seen: Seen) -> Number:
        return self.term.of(seen[self.term.feature]) if self.term else 0


Card = tuple[Line, ...]


def threshold(card: Card, seen: Seen) -> Number | float:
    """From the first deciding line that fits, moved by each adding line that fits. Infinite is never."""
    for line in card:
        if line.decides and line.fits(seen):
            return inf if line.kind == ROLL_ON else line.numbers[0] + line.more(seen) + added(card, seen)
    return inf


def added(card: Card, seen: Seen) -> Number:
    return sum(line.more(seen) for line in card if line.kind == ADD and line.fits(seen))


def order_matters(card: Card) -> bool:
    tests = [line.when for line in card if line.decides and line.when]
    return not all(one.excludes(other) for one, other in combinations(tests, 2))


def tidied(card: Card) -> Card:
    """The same rule, with its tests in rising order where that changes nothing."""
    if not any(line.kind == STOP_AT for line in card):
        return (*ways_to_keep(card), Line(ROLL_ON))
    if order_matters(card):
        return card
    tested = iter(
        sorted((line.when.span, n, line) for n, line in enumerate(card) if line.decides and line.when)
    )
    return tuple(next(tested)[2] if line.decides and line.when else line for line in card)


def ways_to_keep(card: Card) -> Card:
    return tuple(line for line in card if not line.decides and line.kind != ADD)
