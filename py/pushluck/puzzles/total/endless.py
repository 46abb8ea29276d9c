"""Best play for a running total with too many positions to solve them all in fractions.

A survey bounds every worth. Where that rules out all but a few positions, those are solved in fractions.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import CERTAIN, END, ROLL, STOP, End, Outcome, roll_or_stop
from pushluck.solvers.exact import Solution
from pushluck.solvers.squeeze import BUST, START

from .bounds import BoundedTotal
from .edges import Edges
from .rules import Tally
from .survey import Survey

# In the units of the survey's budget, of which fractions get what is left
_AN_OUTCOME = 250
_A_LOOP_STEP = 20
_LEAST_WORK = 3_000_000
_CLOSE_ENOUGH = 1e-10


class EndlessTotal:
    """Answers as a Solution does."""

    def __init__(self, bounded: BoundedTotal, blame: str) -> None:
        self.game, self._edges, self._blame = bounded.game, Edges(bounded), blame
        self._survey = self._surveyed(self.game.start())
        work = max(self._survey.budget.left, _LEAST_WORK)
        self._most_rolled = work / _AN_OUTCOME / len(self.game.faces)
        self._fractions = Solution(_Narrowed(self), loop_work=work / _A_LOOP_STEP)
        self._small: set[int] = set()  # places from which fractions can follow all that may be best
        self._too_big = False

    def focus(self, tally: Tally) -> None:
        """Narrows the bounds round a position that may be far from the start."""
        error = self._roll(tally).error
        if error > max(_CLOSE_ENOUGH, 100 * self._roll(self.game.start()).error) or (
            error > _CLOSE_ENOUGH and not self._survey.followed(tally)
        ):
            self._survey, self._small, self._too_big = self._surveyed(tally), set(), False

    def value(self, tally: Tally) -> Figure:
        stop = self.game.payoff(tally.total)
        if self.proved_best(tally) == STOP:
            return Figure.of(stop)
        roll = self._roll(tally)
        return roll if roll.ends[0] >= stop else Figure.between(stop, max(stop, roll.ends[1]))

    def actions(self, tally: Tally) -> dict[str, Figure]:
        return {ROLL: self._roll(tally), STOP: Figure.of(self.game.payoff(tally.total))}

    def best(self, tally: Tally) -> list[str]:
        """The actions that tie for best. Where only bounds are known, all that may."""
        place = self._survey.followed(tally)
        if place and len(possible := self._survey.may_be_best(place)) == 1:
            return possible
        if not place and self.game.target is None and self._edges.stops(tally):
            return [STOP]
        (low, high), stop = self._roll(tally).ends, self.game.payoff(tally.total)
        if high and self.game.has_nothing_to_lose(tally):
            return [ROLL]
        return roll_or_stop(high >= stop, low <= stop)

    def choice(self, tally: Tally) -> str:
        """An action that is sure of the lower bound."""
        if self._survey.followed(tally):
            return self.best(tally)[-1]
        return ROLL if self.is_far(tally) else STOP

    def is_far(self, tally: Tally) -> bool:
        """Whether play goes on from here, though its rolls are not followed."""
        if self._survey.followed(tally):
            return False
        return self._edges.at(tally).least(self._survey.restart[0]) > self.game.payoff(tally.total)

    def met(self) -> list[Tally]:
        """What best play can meet, as far as its worth is known, with the highest totals first."""
        survey = self._survey

        def is_known(place: int) -> bool:
            if survey.is_followed(place):
                return place == START or survey.is_known(place)
            return self._edges.stops(survey.window.tally(place))

        places = survey.reached(START, lambda place: is_known(place) and ROLL in survey.may_be_best(place))
        tallies = [survey.window.tally(place) for place in places if is_known(place)]
        return sorted(tallies, key=lambda tally: -tally.total)

    def is_followed(self, tally: Tally) -> bool:
        return bool(self._survey.followed(tally)) or self._edges.stops(tally)

    def after_a_roll(self, tally: Tally) -> list[Tally | End] | None:
        """Far quicker than listing the outcomes, where the survey has them."""
        window, place = self._survey.window, self._survey.followed(tally)
        if not place:
            return None
        after: list[Tally | End] = [window.tally(other) for other in window.after(place) if other != BUST]
        return [*after, END] if self.game.on_bust == "end" and self.game.can_bust else after

    def proved_best(self, tally: Tally) -> str | None:
        if place := self._survey.followed(tally):
            possible = self._survey.may_be_best(place)
            return possible[0] if len(possible) == 1 else None
        return self.choice(tally) if self._is_settled(tally) else None

    def shortcut(self, tally: Tally) -> Outcome[Tally] | None:
        """All that follows a roll, as one outcome, from a far position whose worth is settled."""
        if not self.is_far(tally):
            return None
        edge, restart = self._edges.at(tally), self._survey.restart[0]
        if self.game.on_bust == "end" or edge.least(restart) == edge.by_stopping:
            return Outcome(CERTAIN, END, edge.least(restart))
        return Outcome(CERTAIN, self.game.start(), edge.least(restart) - restart)

    def _surveyed(self, tally: Tally) -> Survey:
        try:
            return Survey(self._edges, list(dict.fromkeys([self.game.start(), tally])))
        except Refusal as refusal:
            refusal.field = refusal.field or self._blame
            raise

    def _is_settled(self, tally: Tally) -> bool:
        """Whether argument alone gives the position's worth, but for that of a restart."""
        edge = self._edges.at(tally)
        return all(edge.least(restart) == edge.most(restart) for restart in self._survey.restart)

    def _roll(self, tally: Tally) -> Figure:
        (least, most), game = self._survey.rolling(tally), self.game
        if game.target is not None or (game.bust_over is not None and game.fee >= 0):
            most = min(most, self._edges.bounded.ceiling(tally.total))  # a loose bound can pass the obvious
        bounded = Figure.between(least, most)
        if bounded.exact is not None or not self._is_small(self._survey.followed(tally)):
            return bounded
        try:
            return self._fractions.actions(tally)[ROLL]
        except Refusal:
            self._small, self._too_big = set(), True
            return bounded

    def _is_small(self, root: int | None) -> bool:
        survey, rolled = self._survey, []
        if not root or (self._too_big and root not in self._small):
            return False
        if self.game.on_bust == "reset" and root != START and not self._is_small(START):
            return False

        def rolls(place: int) -> bool:
            if may := place not in self._small and ROLL in survey.may_be_best(place):
                rolled.append(place)
            return may

        for place in survey.reached(root, rolls) if root not in self._small else ():
            is_open = not (survey.is_followed(place) or self._is_settled(survey.window.tally(place)))
            if is_open or len(rolled) > self._most_rolled:
                self._too_big = root == START or not is_open
                return False
        self._small.update([root, *rolled])
        return True


class _Narrowed(NamedTuple):
    """The game, without the choices that the bounds rule out."""

    solver: EndlessTotal

    def start(self) -> Tally:
        return self.solver.game.start()

    def actions(self, tally: Tally) -> Sequence[str]:
        return self.solver.game.actions(tally)

    def outcomes(self, tally: Tally, action: str) -> Sequence[Outcome[Tally]]:
        shortcut = action == ROLL and self.solver.shortcut(tally)
        return [shortcut] if shortcut else self.solver.game.outcomes(tally, action)

    def proved_best(self, tally: Tally) -> str | None:
        return self.solver.proved_best(tally)
