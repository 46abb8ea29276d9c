"""Puzzles for one player: a folder for each family, and what the page and the command line make of any.

A family's folder has `rules`, `position` and `explainer`. Each is imported when it is first needed, since
importing them all takes longer than most puzzles do.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from .pool.rules import Pool
    from .reroll.rules import Reroll
    from .rounds.rules import Rounds
    from .total.rules import Total

Puzzle: TypeAlias = "Reroll | Total | Pool | Rounds"

PUZZLES = ("total", "reroll", "pool", "rounds")


def part(family: str, module: str) -> Any:
    return import_module(f".{family}.{module}", __name__)
