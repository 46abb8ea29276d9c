"""A spec to its game, and a game to its shortest spec."""

from collections.abc import Mapping

from ..errors import Refusal, quoted
from ..games import FAMILIES, Contest, Family, Puzzle, family, is_contest
from .fields import attribute, blaming, fields_of, read_name, read_object
from .numbers import read_number, tidy

VERSION = 1


def read_game(spec: object) -> Family:
    rules = read_family(spec)
    fields = fields_of(rules)
    entries = read_object(spec, ["game", "version", *fields])
    values = {}
    for name in fields:
        if name in entries:
            with blaming(name):
                values[attribute(name)] = fields[name].kind.read(entries[name])
    game = rules(**values)
    for name, field in fields.items():
        if field.kind.check and name in entries:
            with blaming(name):
                field.kind.check(entries[name], game)
    return game


def read_puzzle(spec: object) -> Puzzle:
    game = read_game(spec)
    if is_contest(game):
        raise Refusal(f"This is for puzzles, and {quoted(game.name)} is not one.", "game")
    return game


def read_contest(spec: object) -> Contest:
    game = read_game(spec)
    if not is_contest(game):
        raise Refusal("The table plays Zombie Dice and Pig.", "game")
    return game


def read_family(spec: object) -> type[Family]:
    if not isinstance(spec, Mapping):
        raise Refusal(f'A spec is a JSON object such as {{"game": "zombie"}}, not {quoted(spec)}.')
    entries = {tidy(str(name)): value for name, value in spec.items()}
    with blaming("version"):
        if (version := read_number(entries.get("version") or VERSION)) != VERSION:
            raise Refusal(f"This pushluck reads version {VERSION}, and the spec is version {version}.")
    with blaming("game"):
        if "game" not in entries:
            raise Refusal(f"Say which game this is: {', '.join(FAMILIES)}.")
        return family(read_name(entries["game"], FAMILIES, "game"))


def write_game(game: Family) -> dict[str, str]:
    """Every field as text, leaving out the defaults."""
    written = {"game": game.name}
    for name, field in fields_of(game).items():
        if (value := getattr(game, attribute(name))) != field.default:
            written[name] = field.kind.write(value)
    return written
