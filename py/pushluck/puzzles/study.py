"""A puzzle, solved."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from .. import words
from ..answers import Advice
from ..figure import Figure
from ..game import END, ROLL, STOP, TAKE, Game, Number
from ..games import Puzzle
from ..solvers.exact import Solution, check_size

if TYPE_CHECKING:
    from ..solvers.bracket import Bracket

STOPS = (STOP, TAKE)


class Choice(NamedTuple):
    """Stopping against the best way of rolling on."""

    stop: Figure
    roll: Figure


class Study:
    def __init__(self, game: Puzzle) -> None:
        self.game = game
        self.solution: Solution[Any] | Bracket[Any]
        blame = _size_field(game)
        if game.name == "total":
            from .total_solver import solver_for  # it takes as long to import as a reroll does to solve

            self.solution = solver_for(game, blame)
        else:
            check_size(*game.size(), blame)
            self.solution = Solution(game, blame=blame)

    @cached_property
    def value(self) -> Figure:
        return self.solution.value(self.game.start())

    @property
    def rules(self) -> Game[Any]:
        return self.game

    @property
    def is_a_chance(self) -> bool:
        return getattr(self.game, "target", None) is not None

    def say(self, worth: Figure) -> str:
        if self.is_a_chance:
            return words.percent(worth.approx)
        return f"{worth.approx:,.2f}" if self.game.name == "pool" else words.money(worth.approx)

    def is_decision(self, state: Hashable) -> bool:
        by_the_house = getattr(state, "to_act", None) == "house"
        return not by_the_house and len(self.rules.actions(state)) > 1

    @cached_property
    def decisions(self) -> list[Any]:
        """The positions at which the player has a choice, those near the end of the game first."""
        self.solution.value(self.game.start())
        solved = self.solution.values if isinstance(self.solution, Solution) else self._met(self.solution)
        return [state for state in solved if self.is_decision(state)]

    def _met(self, bracket: "Bracket[Any]") -> list[Any]:
        """What best play meets, short of the horizon."""
        met: list[Any] = [self.game.start()]
        known = {END, *met}
        for state in met:
            for outcome in self.rules.outcomes(state, bracket.choice(state)):
                if outcome.state not in known and not bracket.is_far(outcome.state):
                    known.add(outcome.state)
                    met.append(outcome.state)
        return met[::-1]

    def choice(self, state: Hashable) -> Choice:
        worths = self.solution.actions(state)
        stop = next(worths.pop(action) for action in STOPS if action in worths)
        pick = min if getattr(self.game, "minimize", False) and not self.is_a_chance else max
        return Choice(stop, pick(worths.values(), key=lambda worth: worth.approx))

    def advise(self, state: Any, held: Number = 0) -> Advice:
        """`held` is what the player has that the state leaves out."""
        if self.game.name == "total" and self.game.pays_as_it_goes:
            state, held = state._replace(total=0), held + state.total
        best, worths = self.solution.best(state), self.solution.actions(state)
        worths = {action: worth + held for action, worth in worths.items()}
        if len(worths) == 1:
            return Advice(tuple(best), worths, "There is no choice here.")
        stop, roll = (self.say(worth + held) for worth in self.choice(state))
        measure = "gives a chance of" if self.is_a_chance else "is worth"
        reason = f"Rolling on {measure} {roll}, and {'taking' if TAKE in worths else 'stopping'} {stop}."
        risk = None
        if self.game.name == "total" and self.game.can_bust:
            rolled = self.rules.outcomes(state, ROLL)
            risk = Figure.of(sum(chance for chance, _, _, shown in rolled if shown and shown.bust))
        return Advice(tuple(best), worths, reason, risk)


def _size_field(game: Puzzle) -> str:
    """The field that does most to make the game big."""
    causes = "count", "rounds", "deck", "die_per_roll", "rolls", "target", "bust_over"
    return next((name for name in causes if getattr(game, name, None)), "die")


def study(game: Puzzle) -> Study:
    """The page asks several things of one puzzle, so the last few are kept."""
    return _study(replace(game, title=""), repr(getattr(game, "die", None)))


@lru_cache(maxsize=2)
def _study(game: Puzzle, _notation: str) -> Study:
    return Study(game)
