"""A spec to the rules that it names, whether of a puzzle or of a table game."""

from collections.abc import Hashable, Mapping
from dataclasses import Field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeAlias

from pushluck import games, puzzles
from pushluck.core.errors import Refusal, quoted
from pushluck.puzzles import Puzzle
from pushluck.reading.fields import blaming, read_name, read_rules
from pushluck.reading.numbers import read_number, tidy

if TYPE_CHECKING:
    from typing_extensions import TypeIs

VERSION = 1
FAMILIES = (*puzzles.PUZZLES, *games.GAMES)


class Rules(Protocol):
    """Of a table game: a frozen dataclass of declared fields, from which its spec, form and link follow."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    name: ClassVar[str]

    def __hash__(self) -> int: ...


Family: TypeAlias = "Puzzle | Rules"


def family(name: str) -> type[Family]:
    is_a_puzzle = name in puzzles.PUZZLES
    found: type[Family] = (
        getattr(puzzles.part(name, "rules"), name.capitalize()) if is_a_puzzle else games.rules_class(name)
    )
    return found


def is_puzzle(game: Family) -> "TypeIs[Puzzle]":
    return game.name in puzzles.PUZZLES


def read_game(spec: object) -> Family:
    return read_rules(_read_family(spec), spec)


def read_puzzle(spec: object) -> Puzzle:
    game = read_game(spec)
    if not is_puzzle(game):
        raise Refusal(f"This is for puzzles, and {quoted(game.name)} is not one.", "game")
    return game


def read_table_rules(spec: object) -> "Rules":
    game = read_game(spec)
    if is_puzzle(game):
        raise Refusal(f"{quoted(game.name)} is a puzzle, and is not played at the table.", "game")
    return game


def read_puzzle_position(game: Puzzle, typed: object) -> Hashable:
    with blaming("position"):
        state: Hashable = puzzles.part(game.name, "position").read_position(game, typed)
    return state


def _read_family(spec: object) -> type[Family]:
    if not isinstance(spec, Mapping):
        raise Refusal(f'A spec is a JSON object such as {{"game": "{games.USUAL}"}}, not {quoted(spec)}.')
    entries = {tidy(str(name)): value for name, value in spec.items()}
    with blaming("version"):
        if (version := read_number(entries.get("version") or VERSION)) != VERSION:
            raise Refusal(f"This pushluck reads version {VERSION}, and the spec is version {version}.")
    with blaming("game"):
        if "game" not in entries:
            raise Refusal(f"Say which game this is: {', '.join(FAMILIES)}.")
        return family(read_name(entries["game"], FAMILIES, "game"))
