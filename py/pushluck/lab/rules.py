"""A file's named rules, beside best play and random play."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from heapq import nlargest
from typing import Any, NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import Outcome
from pushluck.solvers.visits import visits

from .guard import Guard, Rule
from .trial import Trial

_ANY = "any"
_MOST_RULES = 12
_WORST = 3
_MOST_WEIGHED = 5_000  # positions, the likeliest first


class Leak(NamedTuple):
    """A position, and what a rule loses there in an average game."""

    position: str
    chosen: str
    best: str
    loss: float


class PricedRule(NamedTuple):
    worth: Figure
    loss: Figure
    leaks: list[Leak]


class AtRandom:
    """The game, where each choice is a lottery. It keeps to `proved_best`, or it could be endless."""

    def __init__(self, game: Guard) -> None:
        self._game, self.start, self.wants_least = game, game.start, game.wants_least

    def open_to(self, state: Any) -> list[Any]:
        actions = self._game.actions(state)
        return actions if len(actions) == 1 or (proved := self._game.proved_best(state)) is None else [proved]

    def actions(self, state: Any) -> list[Any]:
        return self.open_to(state) if self.wants_least(state) else [_ANY]

    def outcomes(self, state: Any, action: Any) -> list[Outcome[Any]]:
        actions = [action] if self.wants_least(state) else self.open_to(state)
        if len(actions) == 1:
            return self._game.outcomes(state, actions[0])
        share = Fraction(1, len(actions))
        outcomes = (outcome for one in actions for outcome in self._game.outcomes(state, one))
        return [Outcome(share * chance, after, reward) for chance, after, reward, _ in outcomes]


def read_rules(given: object) -> dict[str, Rule]:
    """From a dict by name, or from a list of functions."""
    if isinstance(given, Sequence) and not isinstance(given, str):
        names = [getattr(rule, "__name__", "<").replace("_", " ").capitalize() for rule in given]
        given = {f"Rule {n + 1}" if "<" in name else name: given[n] for n, name in enumerate(names)}
    if not isinstance(given, Mapping):
        raise Refusal('`rules` names functions, as in rules = {"Stop at 10": stop_at_ten}.')
    if len(given) > _MOST_RULES:
        raise Refusal(f"The limit is {_MOST_RULES} rules.", code="too_big")
    return {str(name)[:80]: rule for name, rule in given.items()}


def price(best: Trial, rule: Rule | None, patience: int) -> PricedRule:
    """With no rule, random play."""
    game, lottery = best.game, AtRandom(best.game)
    own = Trial(game, rule, patience) if rule else Trial(lottery, patience=patience)
    worth = own.solution.value(own.start)

    def taken(state: Any) -> list[Any]:
        return [own.solution.choice(state)] if rule or game.wants_least(state) else lottery.open_to(state)

    def onward(state: Any) -> Iterator[tuple[float, Any]]:
        for action in (actions := taken(state)):
            for chance, after, _, _ in game.outcomes(state, action):
                yield float(chance) / len(actions), after

    def leak(state: Any, times: float) -> Leak:
        actions, worths = taken(state), best.solution.actions(state)
        gap = max(one.approx for one in worths.values()) - sum(worths[a].approx for a in actions) / len(
            actions
        )
        chosen = str(actions[0]) if len(actions) == 1 else "at random"
        return Leak(", ".join(game.cells(state).values()), chosen, best.best(state), times * gap)

    choices = (pair for pair in visits(own.start, onward).items() if pair[0] in game.choices)
    likeliest = nlargest(
        _MOST_WEIGHED, (pair for pair in choices if not game.wants_least(pair[0])), lambda pair: pair[1]
    )
    leaks = nlargest(_WORST, (leak(*pair) for pair in likeliest), lambda one: one.loss)
    return PricedRule(
        worth, best.solution.value(best.start) - worth, [one for one in leaks if one.loss > 1e-12]
    )
