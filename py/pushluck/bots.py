"""Bots for Al Sweigart's `zombiedice` engine, which is installed apart. They go by what `roll()` tells."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from .core.game import STOP
from .core.race import Standing
from .games import table_for
from .games.zombie.adviser import adviser_for
from .games.zombie.dice import Face
from .games.zombie.rolls import landed
from .games.zombie.rules import Arrangement, Position, Zombie
from .solvers.turn import TurnSolution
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
        if len(order) == 1:
            return lambda position: STOP in _COACH.counsel(standing, position, "turns").advice.best
        if len(order) == 2:
            return lambda position: _turn_to_win(standing).banks(*position)
        return lambda position: _COACH.banks(standing, position)


@cache  # a tournament meets every pair of scores, and this is quick without the kernel too
def _turn_to_win(standing: Standing) -> TurnSolution[Arrangement]:
    return adviser_for(_GAME).playing_for(_COACH.odds(2).payoffs(standing))


def _after(position: Position, rolls: list[tuple[str, str]]) -> Position | None:
    """The dice that were rolled and were not footprints came from the cup. None is a bust."""
    laid, step = position.laid, _GAME.step(position.laid)
    if step and step.kind == "refill" and isinstance(step.results[0], Arrangement):
        laid = step.results[0]
    hand = tuple(sum(colour == name for colour, _ in rolls) for name in _COLOURS)
    cup = tuple(
        left + kept - rolled for left, kept, rolled in zip(laid.cup, laid.footprints, hand, strict=True)
    )
    landing = tuple((_COLOURS.index(colour), _FACES[face]) for colour, face in rolls)
    return landed(_GAME, position, Arrangement(cup, hand, laid.shotguns), landing).after
