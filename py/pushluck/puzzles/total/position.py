"""A position to the state that it stands for, or to the reason why it cannot arise."""

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.game import Number
from pushluck.reading.fields import read_object
from pushluck.reading.numbers import read_number
from pushluck.reading.positions import cards_left, entry, faces_in, only_if, rolls_left

from .rules import Tally, Total


def read_position(game: Total, typed: object) -> Tally:
    entries = read_object(typed, ["total", "rolls_left", "deck", "seen", "previous"])
    total, deck = entry(entries, "total", read_number), game.deck
    if game.busts_on(total) and total:
        raise Refusal(f"A total of {words.number(total)} has already bust.", "total")
    seen: tuple[Number, ...] = ()
    for name, repeat in ("seen", "any"), ("previous", "previous"):
        if only_if(game.repeat == repeat, entries, name) or (game.repeat == repeat and total):
            seen = faces_in(entries, name, game.faces)
    if game.repeat == "previous" and len(seen) > 1:
        raise Refusal("Give the last result alone.", "previous")
    cards = deck.counts if deck else ()
    if (only_if(deck, entries, "deck") or total) and deck:
        cards = entry(entries, "deck", lambda typed: cards_left(deck, typed))
    return Tally(total, rolls_left(entries, game.rolls), cards, frozenset(seen))
