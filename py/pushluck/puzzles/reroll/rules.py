"""Keep what shows, or throw it away and roll again."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import ClassVar, Literal, NamedTuple

from pushluck.core.dice import D6, Cards, Deck, Die
from pushluck.core.errors import Refusal
from pushluck.core.game import CERTAIN, END, ROLL, STOP, Number, Outcome, Shown
from pushluck.reading import kinds
from pushluck.reading.checks import faces_exist, only_one
from pushluck.reading.fields import declare


class Showing(NamedTuple):
    face: Number
    rolls_left: int | None
    cards: Cards = ()


class InHand(NamedTuple):
    """The die is about to be rolled. Every face that is thrown away leads here, so they share the work."""

    rolls_left: int | None
    cards: Cards = ()
    fee: Number = 0  # still to pay
    marker: None = None  # tuples of one length compare equal, and this is not a Showing


Moment = Showing | InHand


@dataclass(frozen=True)
class Reroll:
    """The die passes from the hand to the table and back, until a face is kept."""

    name: ClassVar[Literal["reroll"]] = "reroll"

    die: Die = declare(kinds.DIE, D6, "Die", "Such as d6, 2d6+1 or 1, 2, 5.", common=True)
    rolls: int | None = declare(kinds.ROLLS, None, "Rolls", "In all, the first included.", common=True)
    fee: Number = declare(kinds.NUMBER, 0, "Fee", "For each reroll. Negative means being paid.", common=True)
    charge_first_roll: bool = declare(kinds.FLAG, False, "Charge the first roll", "It costs the fee too.")
    discount: Number = declare(kinds.NUMBER, 1, "Discount", "What 1 is worth if it comes a roll later.")
    payoffs: tuple[tuple[Number, Number], ...] = declare(
        kinds.AMOUNTS, (), "Payoffs", "Where a face pays something else, such as 6:0."
    )
    ending_faces: frozenset[Number] = declare(
        kinds.FACE_SET, frozenset(), "Ending faces", "These must be kept."
    )
    die_per_roll: tuple[Die, ...] = declare(kinds.DICE, (), "A die for each roll", "Such as d12 | 2d6.")
    deck: Deck | None = declare(
        kinds.DECK, None, "Deck", "Instead of a die: counts by value, such as 1-10:4."
    )
    title: str = declare(kinds.TITLE, "", "Title", "Your name for this puzzle.")

    def __post_init__(self) -> None:
        only_one(die=self.die is not D6, deck=self.deck, die_per_roll=self.die_per_roll)
        faces_exist(self.faces, ending_faces=self.ending_faces, payoffs=self._payoffs)
        if not 0 <= self.discount <= 1:
            raise Refusal("A discount lies between 0 and 1, such as 0.9.", "discount")
        if self.die_per_roll and self.rolls not in (None, len(self.die_per_roll)):
            raise Refusal(f"There is a die for {len(self.die_per_roll)} rolls, so leave this out.", "rolls")
        if self.fee < 0 and self.discount == 1 and not (self.most_rolls or self.ending_faces):
            raise Refusal("You are paid to roll for ever, so the value is unbounded.", "fee", "unbounded")

    def start(self) -> Moment:
        return InHand(
            self.most_rolls, self.deck.counts if self.deck else (), self.fee * self.charge_first_roll
        )

    def actions(self, moment: Moment) -> list[str]:
        if isinstance(moment, InHand):
            return [ROLL]
        return [STOP] if moment.rolls_left == 0 or moment.face in self.ending_faces else [ROLL, STOP]

    def outcomes(self, moment: Moment, action: str) -> list[Outcome[Moment]]:
        if isinstance(moment, InHand):
            left = moment.rolls_left and moment.rolls_left - 1
            return [
                Outcome(chance, Showing(face, left, cards), -moment.fee, Shown((face,)))
                for face, chance, cards in self.draws(moment)
            ]
        if action == STOP:
            return [Outcome(CERTAIN, END, self.payoff(moment.face))]
        again = InHand(moment.rolls_left, moment.cards)
        if self.discount == 1:
            return [Outcome(CERTAIN, again, -self.fee)]
        # To a solver, later money being worth less is the same as the game sometimes ending first.
        return [Outcome(self.discount, again, -self.fee), Outcome(1 - self.discount, END, -self.fee)]

    def draws(self, hand: InHand) -> list[tuple[Number, Fraction, Cards]]:
        if self.deck:
            return self.deck.draws(hand.cards)
        die = self.die_per_roll[-(hand.rolls_left or 0)] if self.die_per_roll else self.die
        return [(face, chance, ()) for face, chance in die.chances.items()]

    def payoff(self, face: Number) -> Number:
        return self._payoffs.get(face, face)

    def size(self) -> tuple[int, int]:
        """No more than the states and outcomes that solving will list."""
        rerolls = self.discount and len(self.ending_faces) < len(self.faces)
        rolls = (self.most_rolls or 1) if rerolls else 1
        if self.deck:
            states = self._cards_shown(self.deck, rolls)
        elif self.die_per_roll:
            dice = self.die_per_roll[:rolls]
            last = next((n for n, die in enumerate(dice) if self.ending_faces.issuperset(die.faces)), rolls)
            states = sum(len(die.faces) for die in dice[: last + 1])
        else:
            states = len(self.faces) * rolls
        return states, 2 * states

    def _cards_shown(self, deck: Deck, rolls: int) -> int:
        """Each handful that can have been thrown away, times the values that are surely left to draw."""
        counts = [n for face, n in zip(deck.faces, deck.counts, strict=True) if face not in self.ending_faces]
        handfuls = [1] + [0] * (rolls - 1)  # by their size
        for count in counts:
            sums = [0, *accumulate(handfuls)]
            handfuls = [sums[size + 1] - sums[max(0, size - count)] for size in range(rolls)]
        used_up = list(accumulate(sorted(counts)))
        return sum(ways * (len(deck.faces) - bisect_right(used_up, n)) for n, ways in enumerate(handfuls))

    @cached_property
    def faces(self) -> list[Number]:
        sources: tuple[Die | Deck, ...] = self.die_per_roll or (self.deck or self.die,)
        return sorted({face for source in sources for face in source.faces})

    @cached_property
    def most_rolls(self) -> int | None:
        cards = sum(self.deck.counts) if self.deck else 0
        return min(filter(None, (self.rolls, cards, len(self.die_per_roll))), default=None)

    @cached_property
    def _payoffs(self) -> dict[Number, Number]:
        return dict(self.payoffs)
