"""A position to the state that it stands for, or to the reason why it cannot arise."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping
from typing import TypeVar

from .. import limits, words
from ..dice import Cards, Deck
from ..errors import Refusal
from ..game import Number
from ..games import Family
from ..games.checks import faces_exist
from ..games.pig import Pig
from ..games.pool import Aside, Hand, Pool
from ..games.reroll import Reroll, Showing
from ..games.rounds import Round, Rounds
from ..games.total import Tally, Total
from ..games.zombie import HAND, Arrangement, Position, Zombie
from ..games.zombie_dice import Counts
from ..race import Race, Standing
from .faces import is_by_face, read_by_face, read_faces
from .fields import blaming, read_by_name, read_object
from .numbers import read_number, read_whole

Value = TypeVar("Value")
Entries = dict[str, object]

_DICE = ["cup", "footprints", "shotguns", "brains"]
_RACE = ["scores", "seat"]


def read_position(game: Family, typed: object) -> Hashable:
    with blaming("position"):
        match game:
            case Reroll():
                return _showing(game, read_object(typed, ["showing", "rolls_left", "deck"]))
            case Total():
                return _tally(game, read_object(typed, ["total", "rolls_left", "deck", "seen", "previous"]))
            case Pool():
                return _hand(game, read_object(typed, ["showing", "rolls_left", "locked"]))
            case Rounds():
                return _round(game, read_object(typed, ["showing", "rounds_left"]))
            case Zombie(objective="brains"):
                return read_zombie_position(game, read_object(typed, _DICE))
            case Zombie():
                entries = read_object(typed, [*_DICE, *_RACE])
                return read_standing(game.race, entries), read_zombie_position(game, entries)
            case Pig():
                entries = {"turn_total": 0, **read_object(typed, ["turn_total", *_RACE])}
                total = _entry(entries, "turn_total", lambda typed: read_whole(typed, 0, limits.TURN_POINTS))
                return read_standing(game.race, entries), total


def read_standing(race: Race, entries: Mapping[str, object]) -> Standing:
    standing = read_scores(entries, players=2)
    race.check(standing)
    return standing


def read_scores(entries: Mapping[str, object], players: int) -> Standing:
    def scores(typed: object) -> tuple[int, ...]:
        each = re.split(r"\s*[,;:–]\s*|(?<=[0-9])[-\s]+", typed.strip()) if isinstance(typed, str) else typed
        if not isinstance(each, list | tuple) or len(each) != players:
            raise Refusal(f"Give {words.count(players, 'score')}, the first seat’s first.")
        return tuple(read_whole(score, 0, limits.SCORE) for score in each)

    seat = _entry(entries, "seat", lambda typed: read_whole(typed, 0, players - 1))
    return Standing(_entry(entries, "scores", scores), seat)


def _entry(entries: Mapping[str, object], name: str, read: Callable[[object], Value]) -> Value:
    with blaming(name):
        if name not in entries:
            raise Refusal("This is needed.")
        return read(entries[name])


def _only_if(applies: object, entries: Entries, name: str) -> bool:
    if name in entries and not applies:
        raise Refusal("These rules have no use for this, so leave it out.", name)
    return name in entries


def _faces(entries: Entries, name: str, among: Collection[Number]) -> tuple[Number, ...]:
    faces = tuple(sorted(_entry(entries, name, read_faces)))
    faces_exist(among, **{name: faces})
    return faces


def _rolls_left(entries: Entries, most: int | None) -> int | None:
    if most is not None:
        return _entry(entries, "rolls_left", lambda typed: read_whole(typed, 0, most))
    if "rolls_left" in entries:
        raise Refusal("The rolls of this game are unlimited, so leave it out.", "rolls_left")
    return None


def _cards_left(deck: Deck, typed: object) -> Cards:
    pairs = read_by_face(typed) if is_by_face(typed) else Counter(read_faces(typed)).items()
    left = dict(pairs)
    faces_exist(deck.faces, deck=left)
    return tuple(read_whole(left.get(face, 0), 0, n) for face, n in zip(deck.faces, deck.counts, strict=True))


def _showing(game: Reroll, entries: Entries) -> Showing:
    face, deck, most = _entry(entries, "showing", read_number), game.deck, game.most_rolls
    faces_exist(game.faces, showing=[face])
    given = _only_if(deck, entries, "deck")
    if not (deck and most):
        return Showing(face, _rolls_left(entries, most and most - 1))
    cards = next(left for drawn, _, left in deck.draws(deck.counts) if drawn == face)
    if given:
        cards = _entry(entries, "deck", lambda typed: _cards_left(deck, typed))
    left = max(0, most - sum(deck.counts) + sum(cards))
    if read_number(entries.get("rolls_left", left)) != left:
        raise Refusal(f"Say which cards are left. With {sum(cards)} of them, {left} rolls are.", "deck")
    return Showing(face, left, cards)


def _tally(game: Total, entries: Entries) -> Tally:
    total, deck = _entry(entries, "total", read_number), game.deck
    if game.busts_on(total) and total:
        raise Refusal(f"A total of {words.number(total)} has already bust.", "total")
    seen: tuple[Number, ...] = ()
    for name, repeat in ("seen", "any"), ("previous", "previous"):
        if _only_if(game.repeat == repeat, entries, name) or (game.repeat == repeat and total):
            seen = _faces(entries, name, game.faces)
    if game.repeat == "previous" and len(seen) > 1:
        raise Refusal("Give the last result alone.", "previous")
    cards = deck.counts if deck else ()
    if (_only_if(deck, entries, "deck") or total) and deck:
        cards = _entry(entries, "deck", lambda typed: _cards_left(deck, typed))
    return Tally(total, _rolls_left(entries, game.rolls), cards, frozenset(seen))


def _hand(game: Pool, entries: Entries) -> Hand:
    showing, aside = _faces(entries, "showing", game.die.faces), Aside(0, (), game.require)
    if _only_if(game.lock, entries, "locked") and (locked := _faces(entries, "locked", game.die.faces)):
        aside = game.set_aside(aside, locked)
    if not showing or len(showing) + aside.dice != game.count:
        raise Refusal(f"The game has {game.count} dice, and this has {len(showing) + aside.dice}.", "showing")
    return Hand(showing, _rolls_left(entries, game.rolls and game.rolls - 1), aside)


def _round(game: Rounds, entries: Entries) -> Round:
    face = _entry(entries, "showing", read_number)
    faces_exist([*game.die.faces, game.start().face], showing=[face])
    return Round("player", _entry(entries, "rounds_left", lambda n: read_whole(n, 0, game.rounds or 0)), face)


def read_zombie_position(game: Zombie, typed: Mapping[str, object]) -> Position:
    def counts(typed: object) -> Counts:
        by_colour = read_by_name(typed) if isinstance(typed, str) else typed
        given = read_object(by_colour, [colour.name for colour in game.dice], "colour")
        return tuple(read_whole(given.get(colour.name, 0), 0, limits.TURN_POINTS) for colour in game.dice)

    entries = {"footprints": {}, "shotguns": {}, **typed}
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
