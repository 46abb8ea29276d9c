"""How the dice lie, to and from the fields of a position."""

from collections.abc import Mapping

from pushluck.core import limits, words
from pushluck.core.errors import Refusal
from pushluck.reading.fields import read_by_name, read_object
from pushluck.reading.numbers import read_whole
from pushluck.reading.positions import entry

from .dice import Counts
from .rules import HAND, Arrangement, Position, Zombie


def read_position(game: Zombie, typed: Mapping[str, object]) -> Position:
    def counts(typed: object) -> Counts:
        by_colour = read_by_name(typed) if isinstance(typed, str) else typed
        given = read_object(by_colour, [colour.name for colour in game.dice], "colour")
        return tuple(read_whole(given.get(colour.name, 0), 0, limits.TURN_POINTS) for colour in game.dice)

    entries = {"footprints": {}, "shotguns": {}, **typed}
    cup, footprints, shotguns = (entry(entries, place, counts) for place in ("cup", "footprints", "shotguns"))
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
    return Position(laid, entry(entries, "brains", lambda typed: read_whole(typed, 0, limits.TURN_POINTS)))


def write_position(game: Zombie, position: Position) -> dict[str, str]:
    """The brains are left out where the dice on the table say as much."""
    laid, brains = position
    written = {
        place: ",".join(f"{c.name}:{n}" for c, n in zip(game.dice, counts, strict=True) if n) or "none"
        for place, counts in zip(("cup", "footprints", "shotguns"), laid[:3], strict=True)
    }
    return written | {"brains": "" if brains == sum(game.brain_dice(laid)) else str(brains)}
