"""Roll or bank, for the most points in one turn of Pig."""

from fractions import Fraction
from itertools import count

from ..answers import Advice, Solved
from ..figure import Figure
from ..game import STOP
from ..games.pig import SCORING, SIDES, TURN
from ..games.total import Tally
from ..games.total_bounds import BoundedTotal
from ..solvers.exact import Solution
from ..solvers.pot import Pot
from . import reasons


class PigAdviser:
    def __init__(self, goal: int) -> None:
        self.turns = Pot(SIDES, SCORING, goal)
        self._turn = Solution(BoundedTotal(TURN))
        self._threshold = next(total for total in count() if STOP in self._turn.best(Tally(total, None)))

    def solve(self) -> Solved:
        return Solved(self._turn.value(TURN.start()), f"Roll until you hold {self._threshold}.")

    def advise(self, total: int) -> Advice:
        tally = Tally(total, None)
        best = tuple(self._turn.best(tally))
        risk, gain = 1 - Fraction(len(SCORING), SIDES), Fraction(sum(SCORING), SIDES)
        reason = reasons.for_points(best, total, risk, gain, "point")
        return Advice(best, self._turn.actions(tally), reason, Figure.of(risk), self._threshold)
