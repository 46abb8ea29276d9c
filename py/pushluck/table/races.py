"""A game's races, for each number of seats: stored, solved when first asked for, or estimated."""

from functools import cache, cached_property
from typing import Any

from pushluck.core.progress import Resumable, Steps, before_long_work
from pushluck.solvers.race.estimate import Estimate
from pushluck.solvers.race.last_round import LastRound
from pushluck.solvers.race.match import MOST_SEATS, fineness, fits, solve_match
from pushluck.solvers.race.odds import Odds
from pushluck.solvers.race.pace import solve_pace
from pushluck.solvers.race.solo import Solo, solve_solo

from .protocol import Adviser, TableGame

_SOLVED_ENDING = 3  # players left in the last round of a race that is estimated


class Races:
    def __init__(self, game: TableGame[Any]) -> None:
        self.game, self.race, self.stored = game, game.race, game.stored()
        self._matches = cache(lambda seats: Resumable(self._solve_match(seats)))

    @property
    def adviser(self) -> Adviser[Any]:
        if not self.stored:
            before_long_work()
        return self.game.adviser()

    @property
    def solo(self) -> Solo:
        return self.stored.solo() if self.stored else self._solo.result()

    def odds(self, seats: int) -> Odds:
        if not self.is_quick(seats):
            before_long_work()
        if self.stored:
            return self.stored.match(seats) if seats <= MOST_SEATS else self._estimate.result()
        return self._matches(seats).result() or self._estimate.result()

    def is_quick(self, seats: int) -> bool:
        """Whether advice takes no longer than a tap may."""
        return bool(self.stored) and seats <= 2

    @cached_property
    def _solo(self) -> Resumable[Solo]:
        return Resumable(solve_solo(self.race.goal, self.adviser.turns, self.game.can_wipe))

    def _solve_match(self, seats: int) -> Steps[Odds | None]:
        turns, can_wipe = self.adviser.turns, self.game.can_wipe
        if fits(self.race, seats, turns.flat, can_wipe):
            return (yield from solve_match(self.race, seats, turns, can_wipe))
        return None

    @cached_property
    def _estimate(self) -> Resumable[Odds]:
        return Resumable(self._solve_estimate())

    def _solve_estimate(self) -> Steps[Odds]:
        if self.stored:
            return Estimate(self.race, self.stored.pace(), self.stored.match(MOST_SEATS).last_round)
        turns = self.adviser.turns
        last_round = LastRound(lambda: turns, fineness(_SOLVED_ENDING))
        if self.race.finishes_round:
            # Its size does not depend on the goal.
            fitting = (
                n
                for n in range(_SOLVED_ENDING, 1, -1)
                if fits(self.race._replace(goal=1), n, turns.flat, False)
            )
            yield from last_round.prepare(next(fitting, 1))
        return Estimate(self.race, (yield from solve_pace(self.race, turns)), last_round)
