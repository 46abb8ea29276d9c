"""The registry of table games. Each has a folder, whose `rules` and `table` are imported when it is named."""

from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pushluck.table.protocol import Rules, TableGame

GAMES = ("zombie", "pig")  # in the order of the shelf
USUAL = GAMES[0]  # a link need not name it


def part(game: str, module: str) -> Any:
    return import_module(f".{game}.{module}", __name__)


@lru_cache(maxsize=4)  # the rules are read afresh for every tap, and a game keeps what it has solved
def table_for(rules: "Rules") -> "TableGame[Any]":
    game: TableGame[Any] = getattr(part(rules.name, "table"), f"{rules.name.capitalize()}Table")(rules)
    return game
