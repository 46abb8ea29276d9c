"""Best play for an endless total with formulas, which the proofs for a plain one do not cover.

Positions are followed for more and more rolls. Those beyond are worth what stopping pays, and then the most
that they could be. Where the two solutions agree, the answer is exact.
"""

from contextlib import suppress
from fractions import Fraction
from functools import cache
from math import inf

from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import END, ROLL, STOP, Number, roll_or_stop
from pushluck.core.progress import report
from pushluck.solvers.bracket import Bracket

from .ceiling import Ceiling
from .rules import Tally, Total

_FIRST_TRY = 1_000  # outcomes
_MOST_OUTCOMES = 100_000
_LONGEST_TOTAL = 100  # bits
_LOOP_WORK = 2_000_000
_TIGHT = 1e-13  # relative
_NO_CHANCE = 1e-16
_KNOWN = 1e-7


class Horizon:
    """Answers as an EndlessTotal does."""

    def __init__(self, game: Total) -> None:
        self.game, self._ceiling = game, Ceiling(game).bound()
        self.has_an_end = False  # then it needs no bounds, and this solver is not for use
        self._look_from([game.start()])

    def focus(self, tally: Tally) -> None:
        """Narrows the bounds round a position that may be far from the start."""
        if not self.is_followed(tally):
            self._look_from([self.game.start(), tally])

    def value(self, tally: Tally) -> Figure:
        roll, stop = self._roll(tally), self.game.stopping(tally)
        if roll.ends[1] <= stop:
            return self._stop(tally)
        return roll if roll.ends[0] >= stop else Figure.between(stop, roll.ends[1])

    def actions(self, tally: Tally) -> dict[str, Figure]:
        return {ROLL: self._roll(tally), STOP: self._stop(tally)}

    def best(self, tally: Tally) -> list[str]:
        """The actions that tie for best. Where only bounds are known, all that may."""
        (low, high), (least, most) = self._roll(tally).ends, self._stop(tally).ends
        if high and self.game.has_nothing_to_lose(tally):
            return [ROLL]
        return roll_or_stop(high >= least, low <= most)

    def choice(self, tally: Tally) -> str:
        is_hopeful = (
            self.game.has_nothing_to_lose(tally) and tally in self._near and self._roll(tally).ends[1]
        )
        return ROLL if is_hopeful else self._bracket.choice(tally)

    def is_followed(self, tally: Tally) -> bool:
        roll = self._roll(tally)
        return self._is_settled(tally) or roll.error <= _KNOWN * max(1, abs(roll.approx))

    def is_far(self, tally: Tally) -> bool:
        return not self.is_followed(tally) and self.best(tally) != [STOP]

    def after_a_roll(self, tally: Tally) -> None:
        """It has no quicker way than to list the outcomes."""

    def met(self) -> list[Tally]:
        """What best play can meet, as far as its worth is known, with the highest totals first."""
        queue = [self.game.start()]
        known = set(queue)
        for tally in queue:
            if tally in self._near and (tally is queue[0] or ROLL in self.best(tally)):
                fresh = [after for after in self._after(tally) if after not in known]
                known.update(fresh)
                queue += filter(self.is_followed, fresh)
        return sorted(queue, key=lambda tally: -tally.total)

    def _look_from(self, roots: list[Tally]) -> None:
        near: set[Tally] = set()
        edge, gap, next_try, is_cut = roots, inf, _FIRST_TRY, False
        while edge and gap > (_TIGHT if self.game.target is None else _NO_CHANCE):
            report("Listing positions")
            near.update(edge)
            beyond = dict.fromkeys(after for tally in edge for after in self._after(tally))
            fresh = [tally for tally in beyond if tally not in near]
            edge = [tally for tally in fresh if not self._is_settled(tally)]
            is_cut |= len(edge) < len(fresh)
            outcomes = len(near) * len(self.game.faces)
            is_last = outcomes + len(edge) * len(self.game.faces) > _MOST_OUTCOMES or any(map(_is_long, edge))
            if self._ceiling and ((is_last or outcomes >= next_try) if edge else is_cut):
                with suppress(Refusal):  # a loop may be too big, and then the last bounds stand
                    gap, next_try = self._try(frozenset(near), roots), 3 * outcomes
            if is_last:
                break
        self.has_an_end = not (edge or is_cut)
        if gap == inf and not self.has_an_end:
            raise Refusal(
                "With these formulas the game has no end, and no bound on its worth is known. "
                "Limit the rolls"
                + (", or bust on totals by the fields for that." if self._busts_on_totals else "."),
                "rolls",
            )

    def _try(self, near: frozenset[Tally], roots: list[Tally]) -> float:
        """Returns how far apart the bounds are, for their size."""

        @cache
        def bounds(tally: Tally) -> tuple[Number, Number] | None:
            if tally in near or not self._ceiling:
                return None
            return (stop := self.game.stopping(tally)), max(stop, self._ceiling(tally))

        bracket = Bracket(self.game, bounds, _LOOP_WORK)

        @cache
        def roll(tally: Tally) -> Figure:
            worths = [
                (chance, reward, (0, 0) if after is END else bracket.solve(after))
                for chance, after, reward, _ in self.game.outcomes(tally, ROLL)
            ]
            least, most = (sum(p * (paid + ends[side]) for p, paid, ends in worths) for side in (0, 1))
            return Figure.between(least - self._doubt, most + self._doubt)

        gap = max(worth.error / max(1, abs(worth.approx)) for worth in map(roll, roots))
        self._near, self._bracket, self._roll = near, bracket, roll
        return gap

    def _after(self, tally: Tally) -> list[Tally]:
        outcomes = self.game.outcomes(tally, ROLL)
        return list(dict.fromkeys(after for _, after, _, _ in outcomes if after is not END))

    def _is_settled(self, tally: Tally) -> bool:
        """Whether stopping already pays the most that anything can."""
        return bool(self._ceiling and self.game.stopping(tally) >= self._ceiling(tally))

    def _stop(self, tally: Tally) -> Figure:
        return Figure.of(self.game.stopping(tally), float(self._doubt))

    @property
    def _busts_on_totals(self) -> bool:
        return bool(self.game.bust_when and self.game.bust_when.reads == ("total",))

    @property
    def _doubt(self) -> Number:
        return Fraction(self.game.has_rounded, 2**128)


def _is_long(tally: Tally) -> bool:
    return max(map(abs, tally.total.as_integer_ratio())).bit_length() > _LONGEST_TOTAL
