"""A position to the state that it stands for, or to the reason why it cannot arise."""

from pushluck.core.errors import Refusal
from pushluck.reading.checks import faces_exist
from pushluck.reading.fields import read_object
from pushluck.reading.numbers import read_number
from pushluck.reading.positions import cards_left, entry, only_if, rolls_left

from .rules import Reroll, Showing


def read_position(game: Reroll, typed: object) -> Showing:
    entries = read_object(typed, ["showing", "rolls_left", "deck"])
    face, deck, most = entry(entries, "showing", read_number), game.deck, game.most_rolls
    faces_exist(game.faces, showing=[face])
    given = only_if(deck, entries, "deck")
    if not (deck and most):
        return Showing(face, rolls_left(entries, most and most - 1))
    cards = next(left for drawn, _, left in deck.draws(deck.counts) if drawn == face)
    if given:
        cards = entry(entries, "deck", lambda typed: cards_left(deck, typed))
    left = max(0, most - sum(deck.counts) + sum(cards))
    if read_number(entries.get("rolls_left", left)) != left:
        raise Refusal(f"Say which cards are left. With {sum(cards)} of them, {left} rolls are.", "deck")
    return Showing(face, left, cards)
