"""Someone's own game, solved."""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from pushluck.core import limits, words
from pushluck.core.answers import Advice, Solved
from pushluck.core.errors import Refusal
from pushluck.solvers.exact import Solution, TooLong
from pushluck.solvers.loops import Trapped

from .guard import Guard

_MOST_STAGES = 30
_TOO_MANY = (
    "If a number can grow without end, cap it, or say in `proved_best` where to stop. "
    "Otherwise keep less in the state, and see that like states are equal, as tuples are."
)


class Trial:
    def __init__(self, game: object) -> None:
        self.game = Guard(game)
        self.solution = Solution(self.game, longest=limits.LONGEST_PLAY)
        self.start = self.game.start()

    def solved(self) -> Solved:
        with self._explaining():
            value = self.solution.value(self.start)
            choices = len(self.decisions)
            strategy = f"Solved, with a choice at {words.count(choices, 'position')}."
            if len(self.game.actions(self.start)) > 1:
                strategy = f"Best play starts with “{self.best(self.start)}”."
            if not 0 < choices <= _MOST_STAGES:
                return Solved(value, strategy if choices else "There is no choice to make.")
            rows = (
                (", ".join(self.game.cells(state).values()), self.best(state)) for state in self.decisions
            )
            return Solved(value, strategy, ((", ".join(self.game.cells(self.decisions[0])), "Best"), *rows))

    def advise(self, state: Any) -> Advice:
        with self._explaining():
            worths, best = self.solution.actions(state), self.solution.best(state)
        return Advice(tuple(map(str, best)), {str(action): worth for action, worth in worths.items()}, "")

    def best(self, state: Any) -> str:
        return words.listed(map(str, self.solution.best(state)), "or")

    @cached_property
    def decisions(self) -> list[Any]:
        """The states with a choice: sorted if they can be, and otherwise from the start onwards."""
        self.solution.value(self.start)
        states = [state for state in reversed(self.solution.values) if state in self.game.choices]
        with suppress(TypeError):
            return sorted(states)
        return states

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        before = random.getstate()
        try:
            yield
            if random.getstate() != before:
                message = "The game uses `random`. List every result with its chance, and pick none."
                raise self.game.mistake("outcomes", message)
        except Trapped as trapped:
            place = self.game.named(trapped.state)
            message = f"From {place} the game has no way to end. Some outcome must lead to END."
            raise Refusal(message, code="endless") from None
        except TooLong as long:
            message = f"There are too many states: play was still going after {limits.LONGEST_PLAY:,} of them"
            raise Refusal(
                f"{message}, at {self.game.named(long.state)}. {_TOO_MANY}", code="too_big"
            ) from None
        except Refusal as refusal:
            if refusal.code == "unbounded":
                refusal.field = None  # the solver blames a field of a spec
            if refusal.code == "too_big":
                refusal.message = f"There are too many states. {refusal.message} {_TOO_MANY}"
            raise
