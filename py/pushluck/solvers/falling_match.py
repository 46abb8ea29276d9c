"""Best play of a race in which a turn can wipe out the mover's score, and the first to the goal wins.

Scores can fall, so no order of the standings solves each once. But a wipe leads only to a score of 0. Given
what that is worth against each rival score, and a plan for every turn, one pass from the top gives all the
chances. So the plans are improved, their chances settled, and so on until no plan can be bettered.
"""

from collections.abc import Sequence
from math import inf
from operator import mul
from typing import NamedTuple, Protocol, runtime_checkable

from pushluck.core.progress import Steps
from pushluck.core.race import Race

from .fixed_points import settle_all
from .match import Match, Turns

_MOST_ROUNDS = 30
_SETTLED = 1e-13


class Plan(NamedTuple):
    """The chances of each end of a turn that is played one way."""

    wipe: float
    nothing: float
    least: int  # the fewest points that it banks, if any
    banks: list[float]  # from there up

    def scoring(self, payoffs: Sequence[float], score: int) -> float:
        """The part of its worth that comes from banking, where the payoffs go by the score afterwards."""
        first = score + self.least
        worth: float = sum(map(mul, self.banks, payoffs[first : first + len(self.banks)]))
        return worth


@runtime_checkable
class WipingTurns(Turns, Protocol):
    def plan(self, payoffs: Sequence[float], wiped: float, /) -> tuple[float, Plan]:
        """A fresh turn's worth with best play, and that play."""


def solve_falling_match(race: Race, turns: WipingTurns) -> Steps[Match]:
    table = _Table(race.goal, turns)
    for round_ in range(1, _MOST_ROUNDS + 1):
        slip = yield from table.improve(f"Solving the match, pass {round_}")
        if slip <= 100 * _SETTLED or round_ == _MOST_ROUNDS:
            break
        close = max(min(slip**2, slip / 1000), _SETTLED)
        yield from settle_all(table.follow, table.at_zero(), close, f"Solving the match, pass {round_}: 100%")
    waiting = [row[:-1] for row in table.rows]
    # Against a player who keeps to the plans, each turn of the game gains at most the slip.
    error = min(1.0, 2 * (table.most_turns() + 1) * (slip + turns.rounding))
    return Match(race, (waiting, waiting), [], 0.0, error)


class _Table:
    def __init__(self, goal: int, turns: WipingTurns) -> None:
        self._goal, self._turns = goal, turns
        # [the mover's score][own score]: the chance of the one who waits. Any first guess will do.
        self.rows = [
            [0.5 + (own - mover) / (2 * goal) for own in range(goal)] + [1.0] for mover in range(goal)
        ]
        self._plans: dict[tuple[int, int], Plan] = {}

    def at_zero(self) -> list[float]:
        return [row[0] for row in self.rows]

    def improve(self, doing: str) -> Steps[float]:
        """Makes the best plans for the chances as they stand. Returns how far any misses its equation."""
        rows, goal, wiped = self.rows, self._goal, self.at_zero()
        missed = moved = 0.0
        for a in reversed(range(goal)):
            yield f"{doing}: {100 * (goal - 1 - a) // goal}%"
            for b in reversed(range(a + 1)):
                for mine, theirs in {(a, b), (b, a)}:
                    worth, self._plans[mine, theirs] = self._turns.plan(rows[theirs][mine:], wiped[theirs])
                    missed = max(missed, abs(1 - worth - rows[mine][theirs]))
                before = rows[a][b], rows[b][a]
                self._settle_pair(a, b, wiped)
                moved = max(moved, abs(rows[a][b] - before[0]), abs(rows[b][a] - before[1]))
        return missed + 2 * moved

    def follow(self, wiped: list[float]) -> list[float]:
        for a in reversed(range(self._goal)):
            for b in reversed(range(a + 1)):
                self._settle_pair(a, b, wiped)
        return self.at_zero()

    def _settle_pair(self, a: int, b: int, wiped: list[float]) -> None:
        """“I bust, you bust” is two linear equations."""
        rows, mine, theirs = self.rows, self._plans[a, b], self._plans[b, a]
        my_rest = mine.wipe * wiped[b] + mine.scoring(rows[b], a)
        their_rest = theirs.wipe * wiped[a] + theirs.scoring(rows[a], b)
        bust = (1 - their_rest - theirs.nothing * (1 - my_rest)) / (1 - mine.nothing * theirs.nothing)
        rows[b][a], rows[a][b] = bust, 1 - my_rest - mine.nothing * bust

    def most_turns(self) -> float:
        """On average, to the goal by the plans, whatever the rival's score does."""
        goal = self._goal
        turns, arrives = [0.0] * (goal + 1), [0.0] * goal + [1.0]  # before any wipe
        for a in reversed(range(goal)):
            plans = [self._plans[a, b] for b in range(goal)]
            turns[a] = max((1 + plan.scoring(turns, a)) / (1 - plan.nothing) for plan in plans)
            arrives[a] = min(plan.scoring(arrives, a) / (1 - plan.nothing) for plan in plans)
        return max(turns) / min(arrives) if min(arrives) else inf
