"""How high a running total gets before it busts, if the player never stops. No play can do better."""

from collections.abc import Callable
from fractions import Fraction
from heapq import heappop, heappush
from math import gcd, isqrt, lcm
from typing import Literal, NamedTuple

from pushluck.core import limits
from pushluck.core.dice import Die
from pushluck.core.errors import Refusal
from pushluck.core.game import ROLL, Number

from .rules import Tally, Total

_CLIMB = 30_000  # outcomes


class Hazard(NamedTuple):
    """From any total, play busts with at least this chance before it is past `further(total)`."""

    risk: Fraction
    further: Callable[[Number], Number]
    peak: Callable[[Number], Number]  # at least the highest total on average

    def worth_of_retries(self, fee: Number) -> Number:
        """A total that a fresh try beats by less than its fee on average, so no player holds out for more."""
        total, odds = self.further(0), 1.0
        for _ in range(limits.ROLLS):
            if 2 * odds * self.peak(total) <= fee:  # doubled, to be safe from rounding
                return total
            total, odds = self.further(total), odds * float(1 - self.risk)
        raise Refusal("The fee is so small that too many totals are worth waiting for.", "fee", "too_big")


def luckiest_run(game: Total) -> Literal["ends", "rises", "sinks"]:
    """Always rolls on from the highest total so far. Some dice, such as a lone 2, cannot dodge the busts."""
    waiting: list[tuple[Number, int, Tally]] = [(0, 0, game.start())]
    known = {game.start()}
    for _ in range(_CLIMB // len(game.faces)):
        for _, after, _, _ in game.outcomes(heappop(waiting)[2], ROLL):
            if isinstance(after, Tally) and after not in known:
                known.add(after)
                heappush(waiting, (-after.total, len(known), after))
        if not waiting:
            return "ends"
    return "rises" if waiting[0][2].total > 0 else "sinks"


def on_every_roll(risk: Fraction, step: Number) -> Hazard:
    return Hazard(risk, lambda total: total + step, lambda total: total + step / risk)


def at_barriers(die: Die, multiple: int | None) -> Hazard | None:
    """Busts on multiples or, without one, on squares. The die has no negative face."""
    scale = lcm(*(face.denominator for face in die.faces))
    moving = {int(face * scale): weight for face, weight in zip(die.faces, die.weights, strict=True) if face}
    if not moving:
        return None
    unit = gcd(*moving)
    found = _landing_chance({face // unit: weight for face, weight in moving.items()})
    if not found:
        return None
    risk, distance = found
    # The total is always a multiple of unit / scale, so it can land on any multiple of `unit`.
    run_up, step = distance * unit + 1, int(die.faces[-1]) + 1
    misses = (1 - risk) / risk
    if multiple:
        period = lcm(multiple, unit)
        stride = run_up + period + step
        return Hazard(risk, lambda total: total + stride, lambda total: total + stride * (1 + misses))

    def root(total: Number) -> int:
        """No less than the root of the first such square that lies a run-up ahead."""
        return isqrt(int(total) + 1 + run_up) + unit

    pace = root(step) + unit  # each barrier's root is at most this far beyond the last

    def peak(total: Number) -> Number:
        first = root(total)
        return first**2 + 2 * first * pace * misses + pace**2 * misses * (1 + 2 * misses)

    return Hazard(risk, lambda total: root(total) ** 2 + step, peak)


def _landing_chance(weights: dict[int, int]) -> tuple[Fraction, int] | None:
    """A chance, and a distance from which on every total is landed on with at least that chance.

    Each landing chance is an average of those within a step before it, so it never falls below their least.
    """
    longest, ways = max(weights), sum(weights.values())
    lands = [1.0]
    while len(lands) * len(weights) < limits.OUTCOMES and longest < limits.STATES:
        for _ in range(longest):
            lands.append(sum(w * lands[-step] for step, w in weights.items() if step <= len(lands)) / ways)
        if (least := min(lands[-longest:])) > max(lands[-longest:]) / 2:
            return Fraction(1, int(1 / least) + 2), len(lands) - longest
    return None
