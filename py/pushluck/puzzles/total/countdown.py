"""A plain total with a die and a limit on the rolls, solved a roll at a time in whole numbers.

With n rolls left, every worth is a multiple of 1 / ways ** n. So no fraction has to be reduced on the way.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import lcm

from pushluck.core.figure import simplest
from pushluck.core.game import ROLL, STOP, Number
from pushluck.core.progress import report
from pushluck.solvers.exact import Solution

from .bounds import BoundedTotal
from .rules import Tally

_LONGEST = 2_000  # bits of a denominator. Past that the usual solver does better, as it may round.
_NOTHING: frozenset[Number] = frozenset()

Seen = frozenset[Number]
Layer = dict[Seen, dict[Number, bool]]  # for each total that can be held, whether to try a roll


class Countdown:
    def __init__(self, bounded: BoundedTotal) -> None:
        self._bounded, self._game = bounded, bounded.game
        self._safe_rolls, self._busts = cache(self._game.safe_rolls), cache(self._game.busts_on)

    @property
    def applies(self) -> bool:
        game = self._game
        is_short = 0 < (game.rolls or 0) * game.ways.bit_length() <= _LONGEST
        return is_short and not (game.deck or game.pays_as_it_goes)

    def solution(self, blame: str) -> Solution[Tally]:
        """It knows every position that the start leads to, and solves any other when asked."""
        game, ways, solution = self._game, self._game.ways, Solution(self._bounded, blame=blame)
        one = lcm(game.fee.denominator, *(face.denominator for face in game.faces))
        later: dict[Seen, dict[Number, int]] = {}
        for left, layer in enumerate(reversed(self._layers())):
            unit, now = one * ways**left, {}
            bust = later.get(_NOTHING, {}).get(0, 0) if game.on_bust == "reset" else 0
            for seen, totals in layer.items():
                report("Working backwards")
                safe = self._safe_rolls(seen) if any(totals.values()) else []
                rolls = [(weight, step, later.get(after, {})) for weight, step, after in safe]
                busting = (ways - sum(weight for weight, _, _ in rolls)) * bust - int(game.fee * unit)
                worths = now[seen] = dict[Number, int]()
                for total, is_tried in totals.items():
                    stop = roll = int(game.payoff(total) * unit)
                    if is_tried:
                        roll = busting + sum([n * then.get(total + step, bust) for n, step, then in rolls])
                    worth = worths[total] = max(stop, roll)
                    solution.learn(
                        Tally(total, left, (), seen),
                        simplest(Fraction(worth, unit)) if roll > stop else game.payoff(total),
                        ROLL if roll > stop else STOP,
                        may_tie=roll == stop and left > 0,
                    )
            later = now
        return solution

    def _layers(self) -> list[Layer]:
        """From the start to the last roll."""
        layers: list[Layer] = []
        reached: dict[Seen, set[Number]] = {_NOTHING: {0}}
        for left in range(self._game.rolls or 0, -1, -1):
            layers.append({seen: self._tried(totals, left, seen) for seen, totals in reached.items()})
            reached = defaultdict(set)
            for seen, totals in layers[-1].items():
                report("Listing positions")
                if not (tried := [total for total in totals if totals[total]]):
                    continue
                rolls = self._safe_rolls(seen)
                can_bust = sum(weight for weight, _, _ in rolls) < self._game.ways
                for _, step, after in rolls:
                    safe = [total + step for total in tried if not self._busts(total + step)]
                    reached[after].update(safe)
                    can_bust |= len(safe) < len(tried)
                if can_bust and self._game.on_bust == "reset":
                    reached[_NOTHING].add(0)
        return layers

    def _tried(self, totals: set[Number], left: int, seen: Seen) -> dict[Number, bool]:
        proved = self._bounded.proved_best
        return {total: left > 0 and not proved(Tally(total, left, (), seen)) for total in sorted(totals)}
