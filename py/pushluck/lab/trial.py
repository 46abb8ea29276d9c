"""Someone's own game, solved."""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from pushluck.core import limits, words
from pushluck.core.answers import Advice, Solved
from pushluck.core.errors import Refusal
from pushluck.core.game import END
from pushluck.core.tables import Cell, Table, as_cell
from pushluck.solvers.details import PlayDetails
from pushluck.solvers.endings import Branch, Follower
from pushluck.solvers.exact import Slow, Solution, TooLong
from pushluck.solvers.floats import FloatSolution, HasLoop
from pushluck.solvers.loops import Trapped

from .guard import Guard, Rule

_MOST_STAGES = 30
_PATIENCE = limits.OUTCOMES - 1
_TOO_MANY = (
    "If a number can grow without end, cap it, or say in `proved_best` where to stop. "
    "Otherwise keep less in the state, and see that like states are equal, as tuples are."
)


class Trial:
    """Under best play, or under a rule. After `patience` outcomes, fractions give way to floats."""

    def __init__(self, game: object, rule: Rule | None = None, patience: int = _PATIENCE) -> None:
        self.game = game if isinstance(game, Guard) else Guard(game)
        self._rule, self._patience = rule and self.game.following(rule), patience
        self._forced = self._rule or self.game.proved_best
        self._so_far: Solution[Any] | FloatSolution[Any]
        self.start = self.game.start()

    @cached_property
    def solution(self) -> Solution[Any] | FloatSolution[Any]:
        return self._from(self.start)

    def _from(self, root: Any) -> Solution[Any] | FloatSolution[Any]:
        self._so_far = exact = Solution(self.game, self._forced, longest=limits.LONGEST_PLAY)
        exact.patience = self._patience
        with self._explaining():
            try:
                exact.value(root)
            except Slow:
                with suppress(HasLoop):
                    quick = FloatSolution(
                        self.game, self.game.game.outcomes, self._forced, self.game.wants_least, exact.values
                    )
                    self._so_far = quick
                    quick.value(root)
                    return quick
            self._so_far = exact
            exact.start_afresh()
            exact.value(root)
        return exact

    def details(self) -> PlayDetails:
        return PlayDetails(self.policy, self.follower)

    def follower(self) -> Follower:
        def steps(state: Any) -> Iterator[Branch]:
            possible = [one for one in self.game.outcomes(state, self.solution.choice(state)) if one.chance]
            for chance, after, reward, shown in possible:
                yield Branch(chance, after, reward, len(possible) > 1, bool(shown and shown.bust))

        return Follower(self.start, steps)

    def policy(self) -> Table:
        def row(state: Any) -> dict[str, Cell]:
            cells = {name: as_cell(text) for name, text in self.game.cells(state).items()}
            if self._rule:  # which may never end after an action that it does not take
                worth = self.solution.value(state)
                return {**cells, "Action": self.best(state), "Worth": worth.approx, "Error": worth.error}
            worths = self.advise(state).actions
            error = max(worth.error for worth in worths.values())
            by_action = {f"Worth of {action}": worth.approx for action, worth in worths.items()}
            return {**cells, "Best": self.best(state), **by_action, "Error": error}

        return Table(map(row, self.decisions))

    def solved(self) -> Solved:
        value = self.solution.value(self.start)
        if self._rule:
            return Solved(value, "Played by the rule.")
        with self._explaining():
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
        solution = self.solution if "solution" in vars(self) else self._from(state)
        with self._explaining():
            worths, best = solution.actions(state), solution.best(state)
        return Advice(tuple(map(str, best)), {str(action): worth for action, worth in worths.items()}, "")

    def best(self, state: Any) -> str:
        best = [self.solution.choice(state)] if self._rule else self.solution.best(state)
        return words.listed(map(str, best), "or")

    @cached_property
    def decisions(self) -> list[Any]:
        """The states with a choice: sorted if they can be, and otherwise from the start onwards."""
        states = [state for state in reversed(self.solution.met()) if state in self.game.choices]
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
            raise self._endless(f"By this rule the game never ends, once it is at {place}.") or Refusal(
                message, code="endless"
            ) from None
        except TooLong as long:
            place = self.game.named(long.state)
            if never := self._endless(f"By this rule play may never end. It was still going at {place}."):
                raise never from None
            message = f"There are too many states: play was still going after {limits.LONGEST_PLAY:,} of them"
            raise Refusal(f"{message}, at {place}.{self._widest()} {_TOO_MANY}", code="too_big") from None
        except Refusal as refusal:
            if refusal.code == "unbounded":
                refusal.field = None  # the solver blames a field of a spec
            if refusal.code == "too_big":
                refusal.message = f"There are too many states. {refusal.message}{self._widest()} {_TOO_MANY}"
            raise

    def _endless(self, message: str) -> Refusal | None:
        return self._rule and Refusal(message, "rule", "endless")

    def _widest(self) -> str:
        return self.game.widest_part(state for state in self._so_far.values if state is not END)
