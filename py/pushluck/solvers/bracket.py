"""Best play in a game with endless states, from a lower and an upper bound.

The game is solved twice, with the states beyond a horizon worth the least and then the most that they can be.
Where the two agree the answer is exact. The horizon doubles until they do, or differ by next to nothing.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple

from ..errors import Refusal
from ..figure import Figure
from ..game import CERTAIN, END, ROLL, STOP, Bounded, Outcome, Proves, State
from .exact import Solution

FIRST_HORIZON = 8
_CLOSE_ENOUGH = 1e-12
# Past either of these a wider horizon would be too slow, and the bounds are given as they are.
_MOST_OUTCOMES = 12_000
_MOST_LOOP_WORK = 100_000
_WIDE = 1e-4
_PATIENCE = 8  # times as much is spent on bounds that are wide, so long as they are closing


class Cut(NamedTuple, Generic[State]):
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

    def __init__(self, game: Bounded[State], blame: str | None = None) -> None:
        self.game = game
        self._blame = blame
        self._look_to(FIRST_HORIZON)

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

    def choice_beyond(self, state: State) -> str | None:
        """Past the horizon, an action that is sure of the lower bound without looking any further."""
        if not (bounds := self.game.beyond(state, self.horizon)):
            return None
        (stopping,) = self.game.outcomes(state, STOP)
        return STOP if stopping.reward >= bounds[0] else ROLL

    def is_far(self, state: State) -> bool:
        """Whether the state is so near the horizon, or past it, that its bounds may be wide."""
        return self.game.beyond(state, self.horizon // 2) is not None

    def _look_to(self, horizon: int) -> None:
        self.horizon = horizon
        self._low, self._high = (
            Solution(Cut(self.game, horizon, side), blame=self._blame) for side in (0, 1)
        )

    def _spent(self) -> float:
        return max(self._high.outcomes / _MOST_OUTCOMES, self._high.loop_work.done / _MOST_LOOP_WORK)

    def _take_in(self, state: State) -> None:
        while self.game.beyond(state, self.horizon):
            self._look_to(2 * self.horizon)

    def _narrowed(
        self, state: State, ask: Callable[[Solution[State]], dict[str, Figure]]
    ) -> dict[str, Figure]:
        before = self.horizon, self._low, self._high
        try:
            self._take_in(state)
            return self._widened(ask)
        except Refusal:
            self.horizon, self._low, self._high = before  # later questions may not need to look so far
            raise

    def _widened(self, ask: Callable[[Solution[State]], dict[str, Figure]]) -> dict[str, Figure]:
        close, gap = False, 0.0
        while True:
            lows, highs = ask(self._low), ask(self._high)
            worths = {name: _between(lows[name], highs[name]) for name in lows}
            error = max(worth.error / (1 + abs(worth.approx)) for worth in worths.values())
            last_gap, gap = gap, max(worth.error for worth in worths.values())
            is_dear = self._spent() > (_PATIENCE if error > _WIDE and gap < 0.9 * last_gap else 1)
            # Bounds that are close get one more doubling, in which they often meet.
            if not error or close or is_dear or error < _CLOSE_ENOUGH / 1000:
                return worths
            close = error < _CLOSE_ENOUGH
            self._look_to(2 * self.horizon)


def _between(low: Figure, high: Figure) -> Figure:
    """The lower bound, which a known way of playing earns. The upper one can be far too hopeful."""
    if low.exact is not None and low.exact == high.exact:
        return low
    least, most = (Fraction(bound.approx) if bound.exact is None else bound.exact for bound in (low, high))
    return Figure.of(least, float(abs(most - least)) + low.error + high.error or 5e-324)
