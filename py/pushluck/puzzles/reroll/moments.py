"""The states of a reroll puzzle."""

from typing import NamedTuple

from pushluck.core.dice import Cards
from pushluck.core.game import Number


class Showing(NamedTuple):
    face: Number  # what stopping takes: with recall, the best so far
    rolls_left: int | None
    cards: Cards = ()
    made: int = 0  # rolls, where they are unlimited and the fee counts them
    latest: Number | None = None  # with recall, where the fee reads it


class InHand(NamedTuple):
    """The die is about to be rolled. Every face that is thrown away leads here, so they share the work."""

    rolls_left: int | None
    cards: Cards = ()
    fee: Number = 0  # still to pay
    made: int = 0
    best: Number | None = None
    marker: None = None  # tuples of one length compare equal, and this is not a Showing


Moment = Showing | InHand
