"""A position to the state that it stands for, or to the reason why it cannot arise."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from .. import limits, words
from ..errors import Refusal
from ..games import Family
from ..games.reroll import Reroll, Showing
from ..games.total import Tally, Total
from ..games.zombie import HAND, Arrangement, Position, Zombie
from ..games.zombie_dice import Counts
from .fields import blaming, read_by_name, read_object
from .numbers import read_number, read_whole

Value = TypeVar("Value")


def read_position(game: Family, typed: object) -> Hashable:
    with blaming("position"):
        match game:
            case Reroll():
                return _showing(game, read_object(typed, ["showing", "rolls_left"]))
            case Total():
                return _tally(game, read_object(typed, ["total", "rolls_left"]))
            case Zombie():
                return _zombie(game, read_object(typed, ["cup", "footprints", "shotguns", "brains"]))


def _entry(entries: dict[str, object], name: str, read: Callable[[object], Value]) -> Value:
    with blaming(name):
        if name not in entries:
            raise Refusal("This is needed.")
        return read(entries[name])


def _rolls_left(entries: dict[str, object], most: int | None) -> int | None:
    if most is not None:
        return _entry(entries, "rolls_left", lambda typed: read_whole(typed, 0, most))
    if "rolls_left" in entries:
        raise Refusal("The rolls of this game are unlimited, so leave it out.", "rolls_left")
    return None


def _showing(game: Reroll, entries: dict[str, object]) -> Showing:
    face = _entry(entries, "showing", read_number)
    if face not in game.die.faces:
        raise Refusal(f"The die has no face {words.number(face)}.", "showing")
    return Showing(face, _rolls_left(entries, game.rolls and game.rolls - 1))


def _tally(game: Total, entries: dict[str, object]) -> Tally:
    return Tally(_entry(entries, "total", read_number), _rolls_left(entries, game.rolls))


def _zombie(game: Zombie, entries: dict[str, object]) -> Position:
    def counts(typed: object) -> Counts:
        by_colour = read_by_name(typed) if isinstance(typed, str) else typed
        given = read_object(by_colour, [colour.name for colour in game.dice], "colour")
        return tuple(read_whole(given.get(colour.name, 0), 0, limits.TURN_POINTS) for colour in game.dice)

    entries = {"footprints": {}, "shotguns": {}, **entries}
    cup, footprints, shotguns = (
        _entry(entries, place, counts) for place in ("cup", "footprints", "shotguns")
    )
    laid = Arrangement(cup, footprints, shotguns)
    for colour, spare in zip(game.dice, game.brain_dice(laid), strict=True):
        if spare < 0:
            there = words.count(colour.dice, f"{colour.name} die", f"{colour.name} dice")
            raise Refusal(f"The game has {there}, and this places {colour.dice - spare}.")
    if sum(laid.footprints) > HAND:
        raise Refusal(f"A roll is {HAND} dice, so it leaves at most {HAND}.", "footprints")
    if sum(laid.shotguns) >= game.bust_at:
        raise Refusal(f"With {game.bust_at} shotguns the turn is already over.", "shotguns")
    entries.setdefault("brains", sum(game.brain_dice(laid)))
    return Position(laid, _entry(entries, "brains", lambda typed: read_whole(typed, 0, limits.TURN_POINTS)))
