"""Best play in a game with endless states, from a lower and an upper bound.

The game is solved twice, with the states beyond a horizon worth the least and then the most that they can be.
Where the two agree the answer is exact. The horizon doubles until they do, or differ by next to nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from ..figure import Figure
from ..game import CERTAIN, END, STOP, Bounded, Outcome, Proves, State
from .exact import Solution

_FIRST_HORIZON = 8
_CLOSE_ENOUGH = 1e-12
_MOST_OUTCOMES = 12_000  # past this, a wider horizon would be too slow, and the bounds are given as they are


@dataclass(frozen=True)
class Cut(Generic[State]):
    """The game, ended at the horizon with one of the bounds."""

    game: Bounded[State]
    horizon: int
    side: int

    def start(self) -> State:
        return self.game.start()

    def actions(self, state: State) -> Sequence[str]:
        return [STOP] if self.game.beyond(state, self.horizon) else self.game.actions(state)

    def outcomes(self, state: State, action: str) -> Sequence[Outcome[State]]:
        if bounds := self.game.beyond(state, self.horizon):
            return [Outcome(CERTAIN, END, bounds[self.side])]
        return self.game.outcomes(state, action)

    def proved_best(self, state: State) -> str | None:
        return self.game.proved_best(state) if isinstance(self.game, Proves) else None


class Bracket(Generic[State]):
    """Answers as a Solution does."""

    def __init__(self, game: Bounded[State]) -> None:
        self.game = game
        self._look_to(_FIRST_HORIZON)

    def value(self, state: State) -> Figure:
        return self._narrowed(state, lambda solution: {STOP: solution.value(state)})[STOP]

    def actions(self, state: State) -> dict[str, Figure]:
        return self._narrowed(state, lambda solution: solution.actions(state))

    def best(self, state: State) -> list[str]:
        worths = self.actions(state)
        if all(worth.exact is not None for worth in worths.values()):
            return self._low.best(state)
        assured = max(worth.approx - worth.error for worth in worths.values())
        return [action for action, worth in worths.items() if worth.approx + worth.error >= assured]

    def choice(self, state: State) -> str:
        """An action that is sure of the lower bound."""
        self._take_in(state)
        return self._low.choice(state)

    def is_far(self, state: State) -> bool:
        """Whether the state is so near the horizon, or past it, that its bounds may be wide."""
        return self.game.beyond(state, self.horizon // 2) is not None

    def _look_to(self, horizon: int) -> None:
        self.horizon = horizon
        self._low, self._high = (Solution(Cut(self.game, horizon, side)) for side in (0, 1))

    def _take_in(self, state: State) -> None:
        while self.game.beyond(state, self.horizon):
            self._look_to(2 * self.horizon)

    def _narrowed(
        self, state: State, ask: Callable[[Solution[State]], dict[str, Figure]]
    ) -> dict[str, Figure]:
        self._take_in(state)
        close = False
        while True:
            lows, highs = ask(self._low), ask(self._high)
            worths = {name: _between(lows[name], highs[name]) for name in lows}
            error = max(worth.error / (1 + abs(worth.approx)) for worth in worths.values())
            # Bounds that are close get one more doubling, in which they often meet.
            if not error or close or self._high.outcomes > _MOST_OUTCOMES or error < _CLOSE_ENOUGH / 1000:
                return worths
            close = error < _CLOSE_ENOUGH
            self._look_to(2 * self.horizon)


def _between(low: Figure, high: Figure) -> Figure:
    if low.exact is not None and low.exact == high.exact:
        return low
    least, most = (Fraction(bound.approx) if bound.exact is None else bound.exact for bound in (low, high))
    return Figure.of((least + most) / 2, float(abs(most - least) / 2) + low.error + high.error or 5e-324)
