"""The rules, one file for each family of games. Nothing here imports a solver.

A family is imported when it is first named, since importing them all takes longer than most puzzles do.
"""

from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from typing_extensions import TypeIs

    from .pig import Pig
    from .pool import Pool
    from .reroll import Reroll
    from .rounds import Rounds
    from .total import Total
    from .zombie import Zombie

Puzzle: TypeAlias = "Reroll | Total | Pool | Rounds"
Contest: TypeAlias = "Zombie | Pig"  # played in turns, at the table
Family: TypeAlias = "Puzzle | Contest"

_CONTESTS = ("zombie", "pig")
FAMILIES = ("total", "reroll", "pool", "rounds", *_CONTESTS)


def family(name: str) -> type[Family]:
    found: type[Family] = getattr(import_module(f".{name}", __name__), name.capitalize())
    return found


def is_contest(game: Family) -> "TypeIs[Contest]":
    return game.name in _CONTESTS
