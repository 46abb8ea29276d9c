"""A position to the state that it stands for, or to the reason why it cannot arise."""

from pushluck.core import limits, words
from pushluck.core.errors import Refusal
from pushluck.core.game import Number
from pushluck.reading.checks import faces_exist
from pushluck.reading.fields import read_object
from pushluck.reading.numbers import read_number, read_whole
from pushluck.reading.positions import Entries, cards_left, entry, faces_in, only_if, rolls_left

from .rules import Tally, Total


def read_position(game: Total, typed: object) -> Tally:
    entries = read_object(typed, ["total", "rolls_left", "deck", "seen", "previous", "last", "rolls"])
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
    tally = Tally(total, rolls_left(entries, game.rolls), cards, frozenset(seen))
    return (
        tally
        if game.is_plain and not entries.keys() & {"last", "rolls"}
        else _with_history(game, tally, entries)
    )


def _with_history(game: Total, tally: Tally, entries: Entries) -> Tally:
    """The last roll and the rolls made, where a formula reads them."""
    made = int(bool(tally.total or tally.seen or "last" in entries))
    is_counted = game.reads("rolls") and not (game.rolls or game.deck)
    if only_if(is_counted, entries, "rolls") or (is_counted and made):
        made = entry(entries, "rolls", lambda typed: read_whole(typed, made, limits.ROLLS))
    elif game.rolls or game.deck:
        drawn = sum(game.start().cards) - sum(tally.cards)
        made = max(made, drawn, (game.rolls or 0) - (tally.rolls_left or 0))
    if only_if(game.reads("last"), entries, "last") or (game.reads("last") and made):
        tally = tally._replace(last=entry(entries, "last", read_number))
        faces_exist(game.faces, last=[tally.last])
    return tally._replace(made=game.counted(made))
