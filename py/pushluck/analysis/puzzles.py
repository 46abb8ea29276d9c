"""The strategy of a puzzle in words, its table of values, and advice at any position."""

from collections.abc import Hashable
from itertools import groupby
from typing import Any

from .. import words
from ..answers import Advice, Solved
from ..figure import Figure
from ..game import ROLL, STOP, Number
from ..games import Puzzle
from ..games.reroll import Reroll, Showing
from ..games.total import Tally, Total
from ..solvers.exact import Solution

TABLE_ROWS = 400


class Analysis:
    def __init__(self, game: Puzzle) -> None:
        self.game = game
        self.solution: Solution[Any] = Solution(game)
        self.value = self.solution.value(game.start())
        self.choices = sorted(
            (state for state in self.solution.values if len(game.actions(state)) > 1),
            key=lambda state: (-(state.rolls_left or 0), state[0]),
        )

    def solve(self) -> Solved:
        strategy = self._total_rule() if isinstance(self.game, Total) else self._reroll_rule()
        return Solved(self.value, strategy)

    def advise(self, state: Hashable) -> Advice:
        best, worths = self.solution.best(state), self.solution.actions(state)
        if len(worths) == 1:
            reason = "No rolls are left."
        else:
            roll, stop = (words.money(worths[action].approx) for action in (ROLL, STOP))
            reason = f"Rolling on is worth {roll}, and stopping {stop}."
        risk = Figure.of(self.game.risk) if isinstance(self.game, Total) else None
        return Advice(tuple(best), worths, reason, risk)

    def table(self) -> dict[str, object]:
        limited = self.game.rolls is not None
        return {
            "columns": ["Rolls left"] * limited + ["Total" if isinstance(self.game, Total) else "Showing"],
            "rows": [
                {
                    "position": [str(state.rolls_left)] * limited + [words.number(state[0])],
                    "actions": self.solution.actions(state),
                    "best": self.solution.best(state),
                }
                for state in self.choices[:TABLE_ROWS]
            ],
            "positions": len(self.choices),
        }

    def _lowest_stop(self, states: list[Tally] | list[Showing]) -> Number | None:
        return min((state[0] for state in states if self.solution.choice(state) == STOP), default=None)

    def _total_rule(self) -> str:
        least = self._lowest_stop(self.choices)
        if self.solution.choice(self.game.start()) == STOP:
            return "Do not roll at all."
        if least is None:
            return "Use every roll."
        tie = any(state[0] == least and len(self.solution.best(state)) > 1 for state in self.choices)
        return f"Roll until you hold {words.number(least)}{', where rolling and stopping tie' * tie}."

    def _reroll_rule(self) -> str:
        assert isinstance(self.game, Reroll)
        stages = [
            self._lowest_stop(list(states)) for _, states in groupby(self.choices, lambda s: s.rolls_left)
        ]
        if not stages or stages[0] is None:
            return "Keep the last roll."
        if len(set(stages)) == 1:
            return f"Keep {words.number(stages[0])} or more, and reroll the rest."
        return f"Keep {words.number(stages[0])} or more at first, and settle for less as the rolls run out."
