"""A player who holds at a number, against perfect play, in a game of two."""

from collections.abc import Callable
from functools import cache
from math import inf
from operator import mul
from typing import NamedTuple

from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.core.progress import Steps
from pushluck.core.race import Standing
from pushluck.solvers.fixed_points import Mixer
from pushluck.solvers.race.odds import Odds
from pushluck.solvers.race.turns import ROUNDING, Turns

from .rules import Pig

_CLOSE = 1e-9
_MOST_PASSES = 80


class Ends(NamedTuple):
    """How a turn ends."""

    least: int
    chances: list[float]  # of banking that many points, one more, and so on
    bust: float
    wipe: float

    def banking(self, payoffs: list[float], score: int) -> float:
        first = score + self.least
        worth: float = sum(map(mul, self.chances, payoffs[first : first + len(self.chances)]))
        return worth


class Duel:
    def __init__(self, rules: Pig, turns: Turns, odds: Odds) -> None:
        self._rules, self._turns, self._odds = rules, turns, odds
        self._longest = min(max(rules.gains), rules.goal)
        self._ends, self.payoffs, self.perfect = (
            cache(self._ends_of),
            cache(self._payoffs),
            cache(self._perfect),
        )

    def holding_at(self, least: Number | float, score: int) -> Ends:
        """A win is always banked."""
        return self._ends("0" * max(1, int(-(-min(least, self._rules.goal - score) // 1))))

    def chance(self, holds_at: Callable[[int, int], Number | float]) -> Steps[Figure]:
        """With each going first in turn. `holds_at` is given the player's score, and then the rival's."""
        goal, turns = self._rules.goal, []
        for own in range(goal):
            yield "Pricing the card"
            turns.append(
                [
                    (self.holding_at(holds_at(own, rival), own), self.perfect(rival, own))
                    for rival in range(goal)
                ]
            )
        # A wipe leads back to a score of 0, so the chances there are guessed until they settle.
        guess, mixer, left, again = [0.5] * 2 * goal, Mixer(_CLOSE), 0.0, 0.0
        for _ in range(_MOST_PASSES):
            found = yield from self._pass(turns, guess)
            left = max(abs(new - old) for new, old in zip(found, guess, strict=True)) * bool(self._rules.wipe)
            if left <= _CLOSE:
                break
            guess = mixer.next(guess, found)
        if self._rules.wipe:
            nudged = yield from self._pass(turns, [chance + 1 for chance in guess])
            again = max(more - chance for more, chance in zip(nudged, found, strict=True))
        error = (left + goal * ROUNDING) / (1 - again) if again < 1 else inf
        return Figure((found[0] + found[goal]) / 2, None, error)

    def _pass(self, turns: list[list[tuple[Ends, Ends]]], wiped: list[float]) -> Steps[list[float]]:
        """The player's chances after their own wipe, by the rival's score, and then after the rival's."""
        goal = self._rules.goal
        to_move = [
            [0.0] * (goal + self._longest) for _ in range(goal)
        ]  # by their own score, then the rival's
        waiting = [[1.0] * (goal + self._longest) for _ in range(goal)]  # by the rival's, then their own
        for own in reversed(range(goal)):
            if not own % 20:
                yield "Pricing the card"
            for rival in reversed(range(goal)):
                ours, theirs = turns[own][rival]
                first = ours.banking(waiting[rival], own) + ours.wipe * wiped[rival]
                second = theirs.banking(to_move[own], rival) + theirs.wipe * wiped[goal + own]
                to_move[own][rival] = chance = (first + ours.bust * second) / (1 - ours.bust * theirs.bust)
                waiting[rival][own] = second + theirs.bust * chance
        return [row[0] for row in waiting + to_move]

    def _payoffs(self, rival: int) -> list[float]:
        """A perfect player's chance after banking their way to each score."""
        return self._odds.payoffs(Standing((0, rival))) + [1.0] * self._longest

    def _perfect(self, own: int, rival: int) -> Ends:
        every = self.payoffs(rival)
        payoffs = every[own : self._rules.goal + 1]
        (rolling,) = self._turns.worths([payoffs], payoffs[:1], every[:1], starts=len(payoffs))
        banks = "0" + "".join(
            ["01"[bank >= roll - 1e-12] for bank, roll in zip(payoffs[1:], rolling[1:], strict=True)]
        )
        return self._ends((banks + "1" * self._longest).partition("1" * self._longest)[0])

    def _ends_of(self, banks: str) -> Ends:
        """`banks` has a 1 for each total that is banked, and so is every total past it."""
        rules, reached, lost = self._rules, [1.0] + [0.0] * (len(banks) + self._longest - 1), 0.0
        moves = 1 - rules.gains.get(0, 0)
        gains = [
            (min(gain, rules.goal), float(chance / moves)) for gain, chance in rules.gains.items() if gain
        ]
        for total in (total for total, mark in enumerate(banks) if mark == "0"):
            chance, reached[total] = reached[total], 0.0
            lost += chance / moves
            for gain, share in gains:
                reached[total + gain] += chance * share
        least = next(total for total, chance in enumerate(reached) if chance)
        return Ends(least, reached[least:], lost * float(rules.bust), lost * float(rules.wipe))
