"""Best play for a total that climbs a long way, and whose payout is a formula in that alone.

Bounds are worked out in floats, downwards from a total so high that hardly any game gets there.
"""

from dataclasses import replace
from fractions import Fraction
from operator import mul

from pushluck.core.figure import Figure
from pushluck.core.game import END, ROLL, STOP, End, Number, roll_or_stop
from pushluck.core.progress import report

from .ceiling import Bound
from .rules import THE_ROLL, Tally, Total

_NEAR, _FAR = 16, 45  # times as high as the average game gets. One game in 10^19 gets to the second.
_LEAST_TERMS, _MOST_TERMS = 60_000, 30_000_000  # fewer are solved in fractions
_MOST_TOTALS, _MOST_SHOWN = 300_000, 30_000
_ROUNDING, _KNOWN = 2.0**-52, 1e-9  # relative


class Ladder:
    """Answers as an EndlessTotal does."""

    def __init__(self, game: Total, ceiling: Bound) -> None:
        self.game, self._ceiling = game, ceiling
        self._chances = [0.0] * int(max(game.safe_faces))  # of adding 1, 2 and so on
        for chance, shown, _ in game.draws():
            if not shown.bust:
                self._chances[int(shown.faces[0]) - 1] += float(chance)
        self._rolling: dict[Number, tuple[float, float]] = {}  # its least and most worth, by the total
        self._solve_from(0)

    def focus(self, tally: Tally) -> None:
        if not self.is_followed(tally):
            self._solve_from(tally.total)

    def value(self, tally: Tally) -> Figure:
        return self.actions(tally)[self.best(tally)[0]]

    def actions(self, tally: Tally) -> dict[str, Figure]:
        if tally.total not in self._rolling:
            self._solve_from(tally.total)
        roll = Figure.between(*map(Fraction, self._rolling[tally.total]))
        stop = Figure.of(self.game.stopping(tally), (1e-38 if self.game.has_rounded else 0))
        return {ROLL: replace(roll, unseen=_KNOWN * abs(roll.approx)), STOP: stop}

    def best(self, tally: Tally) -> list[str]:
        if tally.total not in self._rolling:
            self._solve_from(tally.total)
        (low, high), stop = self._rolling[tally.total], float(self.game.stopping(tally))
        if high and self.game.has_nothing_to_lose(tally):
            return [ROLL]
        return roll_or_stop(high >= stop, low <= stop)

    def choice(self, tally: Tally) -> str:
        return self.best(tally)[-1]

    def is_followed(self, tally: Tally) -> bool:
        if tally.total not in self._rolling:
            return False
        low, high = self._rolling[tally.total]
        return high - low <= _KNOWN * max(1, abs(low))

    def is_far(self, tally: Tally) -> bool:
        return not self.is_followed(tally)

    def after_a_roll(self, tally: Tally) -> list[Tally | End]:
        return [END, *(self._tally(tally.total + face) for face in self.game.safe_faces)]

    def met(self) -> list[Tally]:
        """What best play can meet, as far as its worth is known, with the highest totals first."""
        found, reached, faces = [self.game.start()], set(self.game.safe_faces), self.game.safe_faces
        for total in range(1, _MOST_SHOWN):
            if total in reached and self.is_followed(tally := self._tally(total)):
                found.append(tally)
                reached.update(total + face for face in (faces if ROLL in self.best(tally) else ()))
        return found[::-1]

    def _solve_from(self, first: Number) -> None:
        for lengths in _NEAR, _FAR:
            self._solve(first, _height(self.game, lengths))
            low, high = self._rolling[first]
            if high - low <= _KNOWN / 100 * abs(low):
                return

    def _solve(self, first: Number, height: int) -> None:
        rungs = [self._tally(first + step) for step in range(height + len(self._chances))]
        pays = [float(self.game.stopping(tally)) for tally in rungs]
        beyond = [
            max(pay, float(self._ceiling(t))) for pay, t in zip(pays[height:], rungs[height:], strict=True)
        ]
        bounds = zip(self._descend(pays, pays[height:], -1), self._descend(pays, beyond, 1), strict=True)
        self._rolling.update((first + rung, ends) for rung, ends in enumerate(bounds))

    def _descend(self, pays: list[float], beyond: list[float], side: int) -> list[float]:
        """What rolling is worth at each rung. Each sum is moved to one side by more than its rounding."""
        chances, fee, height = self._chances, float(self.game.fee), len(pays) - len(beyond)
        share, cancelled = side * _ROUNDING * (len(chances) + 8), abs(fee) - 2 * min(0.0, *pays)
        worths, rolling = pays[:height] + beyond, [0.0] * height
        for rung in reversed(range(height)):
            if not rung % 5_000:
                report("Working backwards")
            worth = sum(map(mul, chances, worths[rung + 1 : rung + 1 + len(chances)])) - fee
            rolling[rung] = worth + share * (abs(worth) + cancelled)
            worths[rung] = max(pays[rung], rolling[rung])
        return rolling

    def _tally(self, total: Number) -> Tally:
        return Tally(total, None, made=self.game.counted(1))


def is_a_ladder(game: Total) -> bool:
    other_rules = game.repeat or game.totals_bust or (game.bust_when and game.bust_when.reads != ("roll",))
    if other_rules or game.on_bust != "end" or game.gain != THE_ROLL or game.payout.reads != ("total",):
        return False
    faces = game.safe_faces
    if not (faces and game.rolls_bust and all(face > 0 and face.denominator == 1 for face in faces)):
        return False
    return _height(game) <= _MOST_TOTALS and _LEAST_TERMS < _height(game) * max(faces) <= _MOST_TERMS


def _height(game: Total, lengths: int = _FAR) -> int:
    risk, gain = game.risk_and_gain
    return 2 + int(lengths * gain / risk / (1 - risk))
