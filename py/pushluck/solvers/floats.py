"""Best play for a game without loops, in floats with a bound, where fractions are too slow.

A worth is a complex number, whose imaginary part counts the roundings behind it. So the same sums carry both.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import END, Game, Number, Outcome, State
from pushluck.core.progress import report

from .exact import Policy, TooLong, check_size

_ROUNDING = 2**-50  # of one term, for the size of the largest worth or reward
_STATES_BETWEEN_LOOKS = 512

Waiting = list[tuple[int, float, Any]]  # an action's place, a chance, and a state that has no worth yet


class HasLoop(Exception):
    pass


class FloatSolution(Generic[State]):
    """Answers as a Solution does. `unchecked` lists outcomes quickly, and the game names any fault."""

    def __init__(
        self,
        game: Game[State],
        unchecked: Callable[[State, str], Iterable[Outcome[State]]],
        forced: Policy[State],
        wants_least: Callable[[State], bool],
        known: Mapping[State, Number],
    ) -> None:
        self.game, self._outcomes, self._forced, self._wants_least = game, unchecked, forced, wants_least
        self.values: dict[Any, complex] = {state: float(worth) + 1j for state, worth in known.items()}
        self._largest = max((abs(worth.real) for worth in self.values.values()), default=0.0)
        self.values[END] = 0j
        self._listed = 0

    def value(self, state: State) -> Figure:
        self._solve(state)
        return self._figure(self.values[state])

    def actions(self, state: State) -> dict[str, Figure]:
        return {action: self._figure(self._worth(state, action)) for action in self.game.actions(state)}

    def best(self, state: State) -> list[str]:
        sign, worths = -1 if self._wants_least(state) else 1, self.actions(state)
        assured = max(sign * worth.approx - worth.error for worth in worths.values())
        return [action for action, worth in worths.items() if sign * worth.approx + worth.error >= assured]

    def choice(self, state: State) -> str:
        actions = self._open_to(state)
        return actions[0] if len(actions) == 1 else self.best(state)[-1]

    def met(self) -> list[State]:
        return [state for state in self.values if state is not END]

    def _figure(self, worth: complex) -> Figure:
        return Figure(worth.real, None, max(worth.imag * self._largest * _ROUNDING, 5e-324))

    def _open_to(self, state: State) -> list[str]:
        actions = list(self.game.actions(state))
        return [forced] if len(actions) > 1 and (forced := self._forced(state)) is not None else actions

    def _worth(self, state: State, action: str) -> complex:
        waiting: Waiting = []
        worth = self._known_part(state, action, 0, waiting)
        for _, chance, after in waiting:
            self._solve(after)
            worth += chance * self.values[after]
        return worth

    def _known_part(self, state: State, action: str, place: int, waiting: Waiting) -> complex:
        worth, total, terms, look_up = 0j, 0.0, 0, self.values.get
        try:
            for exactly, after, reward, _ in self._outcomes(state, action):
                total, terms = total + (chance := exactly.numerator / exactly.denominator), terms + 1
                if reward:
                    worth += chance * reward
                    if not -self._largest <= reward <= self._largest:
                        self._largest = abs(float(reward))
                if (later := look_up(after)) is not None:
                    worth += chance * later
                elif chance:
                    waiting.append((place, chance, after))
        except (AttributeError, TypeError, ValueError):
            self.game.outcomes(state, action)
            raise
        if not 1 - 1e-12 < total < 1 + 1e-12:
            self.game.outcomes(state, action)
        self._listed += terms
        return complex(worth) + terms * 1j

    def _solve(self, root: State) -> None:
        values, stack = self.values, [root]
        begun: dict[State, tuple[list[complex], Waiting]] = {}
        while stack:
            state = stack.pop()
            if state in values:
                continue
            if state in begun:
                worths, waiting = begun.pop(state)
                for place, chance, after in waiting:
                    worths[place] += chance * values[after]
            else:
                waiting = []
                worths = [
                    self._known_part(state, one, n, waiting) for n, one in enumerate(self._open_to(state))
                ]
                if waiting:
                    begun[state] = worths, waiting
                    stack += [state, *(after for _, _, after in waiting)]
                    if any(after in begun for _, _, after in waiting):
                        raise HasLoop
                    if len(begun) > limits.LONGEST_PLAY:
                        raise TooLong(state)
                    continue
            self._record(state, worths)

    def _record(self, state: State, worths: list[complex]) -> None:
        worth = worths[0]
        if len(worths) > 1:
            pick = min if self._wants_least(state) else max
            worth = complex(pick([one.real for one in worths]), max([one.imag for one in worths]))
        self.values[state] = worth
        if not -self._largest <= worth.real <= self._largest:
            self._largest = abs(worth.real)
        if not len(self.values) % _STATES_BETWEEN_LOOKS:
            report(f"Solving in floats: {len(self.values):,} positions")
            check_size(len(self.values), 0)
            if self._listed > limits.FLOAT_OUTCOMES:
                message = f"This game has more than {limits.FLOAT_OUTCOMES:,} outcomes, which is the limit."
                raise Refusal(message, code="too_big")
