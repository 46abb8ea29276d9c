"""A position to the state that it stands for, or to the reason why it cannot arise."""

from pushluck.core import limits, words
from pushluck.core.errors import Refusal
from pushluck.core.game import Number
from pushluck.reading.checks import faces_exist
from pushluck.reading.fields import read_object
from pushluck.reading.numbers import read_number, read_whole
from pushluck.reading.positions import Entries, cards_left, entry, only_if, rolls_left

from .moments import Showing
from .rules import Reroll


def read_position(game: Reroll, typed: object) -> Showing:
    entries = read_object(typed, ["showing", "rolls_left", "deck", "best", "rolls"])
    showing = _on_the_table(game, entries)
    if only_if(game.late_fee, entries, "rolls") or game.late_fee:
        showing = showing._replace(made=entry(entries, "rolls", lambda n: read_whole(n, 1, limits.ROLLS)))
    if not only_if(game.recall, entries, "best"):
        return showing
    best = _face(game, entries, "best")
    return showing._replace(face=game.better(best, showing.face), latest=showing.face)


def _face(game: Reroll, entries: Entries, name: str) -> Number:
    face = entry(entries, name, read_number)
    if not game.die.span:
        faces_exist(game.faces, **{name: [face]})
    elif not game.die.span[0] <= face <= game.die.span[1]:
        raise Refusal(f"{game.die.notation} cannot give {words.number(face)}.", name)
    return face


def _on_the_table(game: Reroll, entries: Entries) -> Showing:
    face, deck, most = _face(game, entries, "showing"), game.deck, game.most_rolls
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
