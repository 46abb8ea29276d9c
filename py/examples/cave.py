"""Turn over cards for gems, and leave the cave when you like.

The first trap is a warning. The second takes all that you carry.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pushluck import CERTAIN, END, Deck, Outcome, Shown

TRAP = 0
DECK = Deck.of({TRAP: 4, 1: 4, 3: 3, 7: 2, 15: 1})


class Trip(NamedTuple):
    gems: int
    warned: bool
    cards: tuple[int, ...]  # how many of each value are left


class Cave:
    def start(self) -> Trip:
        return Trip(0, False, DECK.counts)

    def actions(self, trip: Trip) -> list[str]:
        return ["go on", "leave"]

    def outcomes(self, trip: Trip, action: str) -> Iterator[Outcome[Trip]]:
        if action == "leave":
            yield Outcome(CERTAIN, END, reward=trip.gems)
            return
        for card, chance, left in DECK.draws(trip.cards):
            if card == TRAP and trip.warned:
                yield Outcome(chance, END, shown=Shown((card,), bust=True))
            else:
                after = Trip(
                    trip.gems + card, trip.warned or card == TRAP, left
                )
                yield Outcome(chance, after, shown=Shown((card,)))


game = Cave()
