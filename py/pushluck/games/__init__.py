"""The registry of table games. Each has a folder, whose `rules` and `table` are imported when it is named."""

from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from pushluck.core import prepared

if TYPE_CHECKING:
    from pushluck.table.protocol import Rules, TableGame

GAMES = ("zombie", "pig", "farkle")  # in the order of the shelf
APART = ("farkle",)  # the page fetches these only when one is opened
USUAL = GAMES[0]  # a link need not name it

# For the command line: a title, and a spec.
PRESETS = {
    "zombie": ("A turn of Zombie Dice", {"game": "zombie"}),
    "pig": ("Pig, to 100", {"game": "pig"}),
    "farkle": ("Farkle, by the rules in the box", {"game": "farkle"}),
    "farkle-basic": ("Farkle, with singles and triples", {"game": "farkle", "rules": "basic"}),
    "farkle-kingdom-come": ("The dice of Kingdom Come", {"game": "farkle", "rules": "kingdom_come"}),
}


def part(game: str, module: str) -> Any:
    if prepared.packed and game in APART and (archive := prepared.handed_over(game)) not in __path__:
        __path__.append(archive)
    return import_module(f".{game}.{module}", __name__)


@lru_cache(maxsize=4)  # the rules are read afresh for every tap, and a game keeps what it has solved
def table_for(rules: "Rules") -> "TableGame[Any]":
    game: TableGame[Any] = getattr(part(rules.name, "table"), f"{rules.name.capitalize()}Table")(rules)
    return game
