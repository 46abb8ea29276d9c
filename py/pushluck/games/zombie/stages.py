"""The protocol for a turn in which points pile up until they are banked or lost.

The points are not part of an arrangement, so one set of arrangements serves every count of points and
every objective. A roll is taken in small steps, which keeps the number of branches low.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from pushluck.core.game import END, End

Arranged = TypeVar("Arranged", bound=Hashable)


class Stage(NamedTuple, Generic[Arranged]):
    """A part of a roll. Only a throw can score or bust, and only after a throw may the player bank."""

    kind: Literal["refill", "draw", "throw"]
    weights: tuple[int, ...]
    results: Sequence[Arranged | End]  # none but END comes twice


class Rank(NamedTuple):
    """How far a turn has gone. Every step but a refill raises it, or returns to the same arrangement."""

    danger: int  # never falls, even at a refill
    held: int  # points whose dice lie on the table; a refill takes the dice back but not the points
    tiebreak: int


class Turn(Protocol[Arranged]):
    def opening(self) -> Arranged: ...

    def arrangements(self) -> Iterable[Arranged]: ...

    def rank(self, arrangement: Arranged, /) -> Rank: ...

    def throws(self) -> Iterable[tuple[Arranged, Stage[Arranged]]]:
        """Every different throw at every danger, each from some arrangement that makes it."""

    def step(self, arrangement: Arranged, /) -> Stage[Arranged] | None:
        """What rolling on does next, or None where the player must bank."""


def hands(turn: Turn[Arranged], origin: Arranged) -> Iterator[tuple[Arranged, Stage[Arranged], Fraction]]:
    """Every throw that rolling on can lead to, with its chance."""
    drawn = {origin: Fraction(1)}
    while drawn:
        further: defaultdict[Arranged, Fraction] = defaultdict(Fraction)
        for arrangement, chance in drawn.items():
            step = turn.step(arrangement)
            if step and step.kind == "throw":
                yield arrangement, step, chance
            elif step:
                for weight, result in zip(step.weights, step.results, strict=True):
                    assert result is not END
                    further[result] += chance * Fraction(weight, sum(step.weights))
        drawn = further


def next_roll(turn: Turn[Arranged], origin: Arranged) -> tuple[Fraction, Fraction]:
    """The chance that one more roll busts, and the points that it adds on average, a bust adding none."""
    risk = gain = Fraction(0)
    for hand, step, chance in hands(turn, origin):
        held, each = turn.rank(hand).held, chance / sum(step.weights)
        ways = list(zip(step.weights, step.results, strict=True))
        risk += each * sum(weight for weight, result in ways if result is END)
        gain += each * sum(w * (turn.rank(result).held - held) for w, result in ways if result is not END)
    return risk, gain
