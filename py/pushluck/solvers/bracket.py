"""Bounds on a game with endless states, from solving it twice in fractions.

The states at its edge are worth the least that they can be, and then the most. Solving takes no longer where
play goes on for thousands of rolls, which is where sweeps are slow.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from pushluck.core.game import CERTAIN, END, STOP, Game, Number, Outcome, State

from .exact import Solution

Bounds = Callable[[State], tuple[Number, Number] | None]  # None short of the edge


class Cut(NamedTuple, Generic[State]):
    """The game, ended at the edge with one of the bounds."""

    game: Game[State]
    bounds: Bounds[State]
    side: int

    @property
    def has_rounded(self) -> bool:
        return getattr(self.game, "has_rounded", False)

    def start(self) -> State:
        return self.game.start()

    def actions(self, state: State) -> Sequence[str]:
        return [STOP] if self.bounds(state) else self.game.actions(state)

    def outcomes(self, state: State, action: str) -> Sequence[Outcome[State]]:
        if bounds := self.bounds(state):
            return [Outcome(CERTAIN, END, bounds[self.side])]
        return self.game.outcomes(state, action)


class Bracket(Generic[State]):
    def __init__(self, game: Game[State], bounds: Bounds[State], loop_work: float) -> None:
        self._low, self._high = (Solution(Cut(game, bounds, side), loop_work=loop_work) for side in (0, 1))

    def solve(self, state: State) -> tuple[Number, Number]:
        return self._low.value(state).ends[0], self._high.value(state).ends[1]

    def choice(self, state: State) -> str:
        """An action that is sure of the lower bound."""
        return self._low.choice(state)

    def known(self, state: State) -> tuple[Number, Number] | None:
        """The bounds, if they were found on the way to others."""
        return self.solve(state) if state in self._low.values and state in self._high.values else None
