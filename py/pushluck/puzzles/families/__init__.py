"""One teller for each family of puzzles, in a module of the family's name."""

from importlib import import_module
from typing import Any

from ...games import Puzzle
from ..study import study
from .teller import Teller


def teller_for(game: Puzzle) -> Teller[Any]:
    teller: type[Teller[Any]] = getattr(
        import_module(f".{game.name}", __name__), f"{game.name.capitalize()}Teller"
    )
    return teller(game, study(game))
