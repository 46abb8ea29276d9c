"""Bots for Al Sweigart's `zombiedice` engine, which is installed apart. They go by what `roll()` tells."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from .core.game import END
from .core.race import Standing
from .games import table_for
from .games.zombie.adviser import adviser_for
from .games.zombie.best_turn import TurnSolution
from .games.zombie.dice import Face
from .games.zombie.rules import Arrangement, Handful, Position, Zombie
from .table.coach import coach_for

__all__ = ["BestToWin", "MostBrains"]

_GAME = Zombie()
_COACH = coach_for(table_for(_GAME))
_COLOURS = [colour.name for colour in _GAME.dice]
_FACES: dict[str, Face] = {"brains": "brain", "footsteps": "footprints", "shotgun": "shotgun"}


class MostBrains:
    """Plays for the most brains each turn, whatever the scores."""

    def __init__(self, name: str = "Most brains") -> None:
        self.name = name

    def turn(self, state: Mapping[str, Any]) -> None:
        roll, banks = import_module("zombiedice").roll, self._policy(state)
        position = _after(_GAME.start(), roll()["rolls"])
        while position and not banks(position):
            position = _after(position, roll()["rolls"])

    def _policy(self, state: Mapping[str, Any]) -> Callable[[Position], bool]:
        adviser = adviser_for(_GAME)
        return lambda position: adviser.banks(*position)


class BestToWin(MostBrains):
    """Plays for the best chance to win: solved at a table of up to four, and estimated at a larger one."""

    def __init__(self, name: str = "Best to win") -> None:
        super().__init__(name)

    def _policy(self, state: Mapping[str, Any]) -> Callable[[Position], bool]:
        order = state["ORDER"]
        standing = Standing(tuple(state["SCORES"][name] for name in order), order.index(self.name))
        if len(order) == 2:
            return lambda position: _turn_to_win(standing).banks(*position)
        evaluator = _COACH.evaluator(_GAME.match.start(len(order)))
        assert evaluator
        return _COACH.weighing(standing, evaluator).stops


@cache  # a tournament meets every pair of scores, and this is quick without the kernel too
def _turn_to_win(standing: Standing) -> TurnSolution[Arrangement]:
    return adviser_for(_GAME).playing_for(_COACH.races.odds(2).payoffs(standing))


def _after(position: Position, rolls: list[tuple[str, str]]) -> Position | None:
    """None is a bust."""
    landing = tuple((_COLOURS.index(colour), _FACES[face]) for colour, face in rolls)
    after = Handful(_GAME, position).landed(landing).state
    return None if after is END else after
