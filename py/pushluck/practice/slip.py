"""A usual mistake is a way of playing and a set of rules to price it by, one or both of them wrong.

The mistaken puzzle is solved like any other, so a slip's answer follows the numbers of the question.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import Game, Number
from pushluck.puzzles.explainer import Explainer
from pushluck.solvers.exact import Solution

_LOOP_WORK = 200_000  # a mistake that takes longer to price is not one that people make by hand


class Way(NamedTuple):
    """A way of playing. `actions` lists all that it would be content with, stopping last."""

    actions: Callable[[Any], list[str]]
    takes: Callable[[Number], bool] = lambda _: False  # whether it would give this as the threshold
    earns: Figure | None = None  # in the true game, where the solver cannot follow it face by face

    def worths(self, rules: Game[Any]) -> Iterator[Figure]:
        """Stopping at any tie, and then, if there was one, rolling on."""
        if self.earns:
            yield self.earns
            return
        met: set[int] = set()

        def stopping(state: Any) -> str:
            met.add(len(actions := self.actions(state)))
            return actions[-1]

        yield Solution(rules, stopping, loop_work=_LOOP_WORK).value(rules.start())
        if met - {1}:
            yield Solution(rules, lambda state: self.actions(state)[0], loop_work=_LOOP_WORK).value(
                rules.start()
            )


@dataclass(frozen=True)
class Slip:
    name: str
    what: str  # completes “You …”
    way: Way | None  # None where the play is right, or belongs to another game
    prices: Callable[[], Iterator[Figure]]  # each worth that it can give, since ties may be broken either way

    @cached_property
    def worths(self) -> list[Figure]:
        found: list[Figure] = []
        with suppress(Refusal):  # a mistaken puzzle may have no answer
            found.extend(self.prices())
        return found


def best_way(explainer: Explainer[Any]) -> Way:
    return Way(explainer.study.solution.best, explainer.is_right_threshold)


def priced(way: Way, rules: Game[Any]) -> Callable[[], Iterator[Figure]]:
    return lambda: way.worths(rules)


def just(worth: Figure) -> Callable[[], Iterator[Figure]]:
    return lambda: iter([worth])


def played(name: str, what: str, way: Way, rules: Game[Any]) -> Slip:
    """A wrong way of playing, priced rightly."""
    return Slip(name, what, way, priced(way, rules))
