"""Stands between someone's own game and the solver, and says plainly where it breaks the protocol."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import fields, is_dataclass
from fractions import Fraction
from inspect import signature
from itertools import chain
from math import lcm
from numbers import Rational
from reprlib import Repr
from typing import Any

from pushluck.core import words
from pushluck.core.errors import Mistake, Refusal
from pushluck.core.figure import unbounded
from pushluck.core.game import END, METHODS, Outcome, Shown

Rule = Callable[[Any], Any]  # from a state to an action

_TAKES = {"start": 0, "actions": 1, "outcomes": 2, "proved_best": 1, "wants_least": 1, "describe": 1}
_EXACT = frozenset({int, Fraction, bool})
_LONGEST = 120
_SHORT = Repr()
_SHORT.maxother = _SHORT.maxstring = _LONGEST


class Guard:
    """The same game, if it is sound. Every state passes through here, so the usual case is kept quick."""

    def __init__(self, game: Any) -> None:
        if isinstance(game, type):
            raise Refusal(f"`game` is the class itself. Make one of it: game = {game.__name__}()")
        if lacking := [name for name in METHODS if not callable(getattr(game, name, None))]:
            raise Refusal(f"`game` has no method `{lacking[0]}`. It needs start, actions and outcomes.")
        self.game = game
        for name, count in _TAKES.items():
            try:
                signature(getattr(game, name, lambda *_: None)).bind(*range(count))
            except (TypeError, ValueError):
                takes = ", ".join(["self", "state", "action"][: count + 1])
                raise self.mistake(name, f"This must be defined as {name}({takes}).") from None
        self.choices: set[Hashable] = set()  # the states met so far that have more than one action
        self._proof = getattr(game, "proved_best", None)
        self.has_an_opponent = hasattr(game, "wants_least")
        self._kinds: dict[Hashable, type] = {}

    def start(self) -> Any:
        state = self.game.start()
        if state is END:
            raise self.mistake("start", "The game cannot start at END.")
        try:
            self._kinds[state] = type(state)
        except TypeError:
            raise self.mistake("start", _unhashable(state)) from None
        return state

    def actions(self, state: Any) -> list[Any]:
        given = self.game.actions(state)
        actions = given if type(given) is list else self._listed("actions", given, state)
        if not actions:
            fault = "there is no action. To end the game, offer one whose outcome leads to END."
        else:
            try:
                if len(set(actions)) == len(actions):
                    if len(actions) > 1:
                        self.choices.add(state)
                    return actions
                fault = "an action is listed twice."
            except TypeError:
                fault = "an action is not hashable. Use text, a number or a tuple."
        raise self.mistake("actions", f"At {self.named(state)}, {fault}")

    def outcomes(self, state: Any, action: Any) -> list[Outcome[Any]]:
        given = self.game.outcomes(state, action)
        outcomes = given if type(given) is list else self._listed("outcomes", given, state)
        if not all(map(_is_plain, outcomes)):
            outcomes = list(map(_made_plain, outcomes))
        if fault := self._fault_of_outcomes(outcomes):
            raise self.mistake("outcomes", f"After “{action}” at {self.named(state)}: {fault}")
        return outcomes

    def proved_best(self, state: Any) -> Any:
        action = self._proof(state) if self._proof else None
        if action is not None and action not in self.actions(state):
            fault = f"At {self.named(state)}, {_SHORT.repr(action)} is not one of the actions, or None."
            raise self.mistake("proved_best", fault)
        return action

    @property
    def has_rounded(self) -> bool:
        """Only the formulas of a spec can."""
        return getattr(getattr(self.game, "source", None), "has_rounded", False)

    def wants_least(self, state: Any) -> bool:
        return self.has_an_opponent and bool(self.game.wants_least(state))

    def following(self, rule: Rule) -> Rule:
        """The same rule, if it is sound. It leaves an opponent's choices to the solver."""
        try:
            signature(rule).bind(None)
        except (TypeError, ValueError):
            raise blaming_code(rule, "A rule is a function from a state to an action.") from None

        def checked(state: Any) -> Any:
            if self.wants_least(state):
                return None
            if (action := rule(state)) not in (actions := self.actions(state)):
                allowed = words.listed(map(_SHORT.repr, actions[:8]), "or")
                fault = (
                    f"At {self.named(state)}, the rule chose {_SHORT.repr(action)}. It may choose {allowed}."
                )
                raise blaming_code(rule, fault)
            return action

        return checked

    def widest_part(self, others: Iterable[Any] = ()) -> str:
        """A sentence on the part of the state that has had the most values, if states have parts."""
        seen: defaultdict[str, set[Hashable]] = defaultdict(set)
        for state in chain(self._kinds, others):
            parts = _parts(state) or dict(enumerate(state, 1) if isinstance(state, tuple) else ())
            for name, part in parts.items():
                seen[f"`{name}`" if isinstance(name, str) else f"number {name}"].add(_hashable(part))
        if len(seen) < 2:
            return ""
        first, second = sorted(seen, key=lambda name: -len(seen[name]))[:2]
        return (
            f" The part of the state with the most values is {first}, with {len(seen[first]):,} so far. "
            f"Next is {second}, with {len(seen[second]):,}."
        )

    def cells(self, state: Any) -> dict[str, str]:
        """A state's parts by their names, or all of it as one."""
        is_described = hasattr(self.game, "describe")
        parts = (
            {"position": self.game.describe(state)} if is_described else _parts(state) or {"position": state}
        )
        return {name.replace("_", " ").capitalize(): str(part)[:_LONGEST] for name, part in parts.items()}

    def named(self, state: Any) -> str:
        return f"the state {_SHORT.repr(state)}"

    def mistake(self, method: str, message: str) -> Mistake:
        return blaming_code(getattr(self.game, method), message)

    def _listed(self, method: str, given: object, state: Any) -> list[Any]:
        if isinstance(given, Iterable) and not isinstance(given, str | Outcome):
            return list(given)
        fault = f"At {self.named(state)}, {method} returned {_SHORT.repr(given)}. It must return a list."
        raise self.mistake(method, fault)

    def _fault_of_outcomes(self, outcomes: list[Any]) -> str | None:
        kinds = self._kinds
        for outcome in outcomes:
            if type(outcome) is not Outcome:
                return f"{_SHORT.repr(outcome)} is not an Outcome(chance, state)."
            chance, state, reward, shown = outcome
            if shown is not None and not (type(shown) is Shown and isinstance(shown.faces, tuple | list)):
                return f"It shows {_SHORT.repr(shown)}. Give the faces as a tuple, as in Shown((4,))."
            if type(chance) not in _EXACT:
                return _inexact("chance", chance)
            if type(reward) not in _EXACT:
                return _inexact("reward", reward)
            try:
                if state is not END and kinds.setdefault(state, type(state)) is not type(state):
                    self._check_twin(state)
            except TypeError:
                return _unhashable(state)
        if len(outcomes) == 1 and chance == 1:
            return None
        ratios = [outcome.chance.as_integer_ratio() for outcome in outcomes]
        if ratios and min(ratios)[0] < 0:
            return f"The chance {Fraction(*min(ratios))} is negative."
        ways = lcm(*{below for _, below in ratios})
        total = sum(above * (ways // below) for above, below in ratios)
        return None if total == ways else f"The chances sum to {Fraction(total, ways)}, not 1."

    def _check_twin(self, state: Any) -> None:
        if hasattr(state, "_fields") and hasattr(twin := self._kinds[state], "_fields"):
            fault = (
                f"{_SHORT.repr(state)} equals a state of class {twin.__name__}, as tuples go by values alone."
            )
            raise self.mistake("outcomes", f"{fault} Give one another field, or use frozen dataclasses.")


def _is_plain(outcome: Any) -> bool:
    """Whether its numbers are made of Python's own integers."""
    try:
        (above, below), (gain, share) = outcome[0].as_integer_ratio(), outcome[2].as_integer_ratio()
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError):
        return False
    return type(above) is type(below) is type(gain) is type(share) is int


def _made_plain(outcome: Any) -> Any:
    if type(outcome) is not Outcome:
        return outcome
    chance, reward = (
        unbounded(n) if isinstance(n, Rational) else n for n in (outcome.chance, outcome.reward)
    )
    return outcome._replace(chance=chance, reward=reward)


def _parts(state: Any) -> dict[Any, Any]:
    if is_dataclass(state):
        return {field.name: getattr(state, field.name) for field in fields(state)}
    if hasattr(state, "_asdict"):
        return dict(state._asdict())
    return vars(state) if " object at 0x" in str(state) and getattr(state, "__dict__", None) else {}


def _hashable(part: Any) -> Hashable:
    return part if isinstance(part, Hashable) else repr(part)


def blaming_code(function: object, message: str) -> Mistake:
    code = getattr(function, "__code__", None)
    return Mistake(message, [code.co_firstlineno] if code else [])


def _unhashable(state: object) -> str:
    return (
        f"The state {_SHORT.repr(state)} is not hashable. Use a tuple for a list, "
        "a frozenset for a set, and frozen=True on a dataclass."
    )


def _inexact(part: str, value: object) -> str:
    if not isinstance(value, float):
        return (
            f"The {part} {_SHORT.repr(value)} is not a number. An Outcome is a chance, a state and a reward."
        )
    near = Fraction(value).limit_denominator(10**6) if abs(value) < 1e15 else Fraction(1, 6)
    better = near if near.denominator == 1 else f"{near!r}, with `from fractions import Fraction`"
    return f"The {part} {value:.6g} is a float, which is not exact. Write {better}."
