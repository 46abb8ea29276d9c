"""Add up rolls, and stop before a bust."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import isqrt
from typing import ClassVar, Literal, NamedTuple

from pushluck.core import limits
from pushluck.core.dice import D6, Cards, Deck, Die
from pushluck.core.errors import Refusal
from pushluck.core.game import CERTAIN, END, ROLL, STOP, Number, Outcome, Shown
from pushluck.reading import kinds
from pushluck.reading.checks import faces_exist, only_one
from pushluck.reading.fields import declare


class Tally(NamedTuple):
    total: Number
    rolls_left: int | None
    cards: Cards = ()
    seen: frozenset[Number] = frozenset()  # the results that would now be a repeat


# Its chance, what shows, and the cards that it leaves. A bust here is one whatever the total.
Draw = tuple[Fraction, Shown, Cards]


@dataclass(frozen=True)
class Total:
    """The player may stop before any roll, the first included."""

    name: ClassVar[Literal["total"]] = "total"

    die: Die = declare(kinds.DIE, D6, "Die", "Such as d6, 2d6+1 or 1, 2, 5.", common=True)
    bust_faces: frozenset[Number] = declare(
        kinds.FACE_SET, frozenset(), "Bust faces", "Rolls that bust.", True
    )
    rolls: int | None = declare(kinds.ROLLS, None, "Rolls", "The most rolls allowed.", common=True)
    fee: Number = declare(kinds.NUMBER, 0, "Fee", "For every roll. A bust does not refund it.", common=True)
    bust_over: Number | None = declare(kinds.SCORE, None, "Bust over", "A total above this busts.")
    bust_on_multiple: int | None = declare(
        kinds.optional(kinds.whole(1, limits.FACES)), None, "Bust on a multiple", "Of this number."
    )
    bust_on_square: bool = declare(kinds.FLAG, False, "Bust on a square", "A total of 1, 4, 9, 16… busts.")
    bust_on_doubles: bool = declare(kinds.FLAG, False, "Bust on doubles", "With two dice, such as 2d6.")
    repeat: str | None = declare(
        kinds.optional(kinds.choice("any", "previous")), None, "Repeats", "Of any result, or the previous."
    )
    on_repeat: str = declare(kinds.choice("bust", "subtract"), "bust", "On a repeat", "What a repeat does.")
    on_bust: str = declare(kinds.choice("end", "reset"), "end", "On a bust", "End, or go on from 0.")
    target: Number | None = declare(kinds.SCORE, None, "Target", "Play for the best chance of this total.")
    deck: Deck | None = declare(
        kinds.DECK, None, "Deck", "Instead of a die: counts by value, such as 1-10:4."
    )
    title: str = declare(kinds.TITLE, "", "Title", "Your name for this puzzle.")

    def __post_init__(self) -> None:
        only_one(die=self.die is not D6, deck=self.deck)
        faces_exist(self.faces, bust_faces=self.bust_faces)
        if self.bust_on_doubles and self.die.doubles is None:
            raise Refusal("Doubles need two dice, such as 2d6.", "bust_on_doubles")
        if self.on_repeat == "subtract" and not self.repeat:
            raise Refusal("Say what counts as a repeat: any, or previous.", "on_repeat")
        if self.on_bust == "reset" and not self.can_bust:
            raise Refusal("Nothing busts, so nothing can reset the total.", "on_bust")
        if self.target is not None and self.fee:
            raise Refusal("A target asks for a chance, and a fee cannot be taken from a chance.", "fee")
        if self.bust_over is not None and self.bust_over < 0:
            raise Refusal("The total starts at 0, so this cannot be negative.", "bust_over")

    def start(self) -> Tally:
        return Tally(0, self.rolls, self.deck.counts if self.deck else ())

    def actions(self, tally: Tally) -> list[str]:
        return [STOP] if tally.rolls_left == 0 or (self.deck and not any(tally.cards)) else [ROLL, STOP]

    def outcomes(self, tally: Tally, action: str) -> list[Outcome[Tally]]:
        if action == STOP:
            return [Outcome(CERTAIN, END, self.payoff(tally.total))]
        return list(self._roll(tally))

    def _roll(self, tally: Tally) -> Iterator[Outcome[Tally]]:
        left, cost = tally.rolls_left and tally.rolls_left - 1, -self.fee
        for chance, shown, cards in self.draws(tally.cards):
            step = self.step(shown, tally.seen)
            if step is None or (self.totals_bust and self.busts_on(tally.total + step)):
                after = END if self.on_bust == "end" else Tally(0, left, cards)
                yield Outcome(chance, after, cost, Shown(shown.faces, bust=True))
                continue
            seen = self.seen_after(shown, tally.seen) if self.repeat else tally.seen
            if self.pays_as_it_goes:
                yield Outcome(chance, Tally(tally.total, left, cards, seen), step + cost, shown)
            else:
                yield Outcome(chance, Tally(tally.total + step, left, cards, seen), cost, shown)

    def step(self, shown: Shown, seen: frozenset[Number]) -> Number | None:
        """What a roll adds to any total, or None if it busts."""
        (face,) = shown.faces
        if face not in seen:
            return None if shown.bust else face
        return None if shown.bust or self.on_repeat == "bust" else -face

    def seen_after(self, shown: Shown, seen: frozenset[Number]) -> frozenset[Number]:
        if not self.repeat:
            return seen
        return seen.union(shown.faces) if self.repeat == "any" else frozenset(shown.faces)

    def busts_on(self, total: Number) -> bool:
        return (
            (self.bust_over is not None and total > self.bust_over)
            or (self.bust_on_multiple is not None and total % self.bust_on_multiple == 0)
            or (self.bust_on_square and total >= 0 and isqrt(int(total)) ** 2 == total)
        )

    def draws(self, cards: Cards = ()) -> list[Draw]:
        if not self.deck:
            return self._rolls_of_the_die
        return [(chance, self._cards[face], left) for face, chance, left in self.deck.draws(cards)]

    def payoff(self, total: Number) -> Number:
        return total if self.target is None else int(total >= self.target)

    @cached_property
    def faces(self) -> tuple[Number, ...]:
        return (self.deck or self.die).faces

    @cached_property
    def risk_and_gain(self) -> tuple[Fraction, Fraction]:
        """The chance that the die busts by itself, and what it adds on average, a bust adding 0."""
        safe = [(chance, shown.faces[0]) for chance, shown, _ in self.draws() if not shown.bust]
        return 1 - Fraction(sum(chance for chance, _ in safe)), Fraction(sum(p * face for p, face in safe))

    @cached_property
    def totals_bust(self) -> bool:
        return self.bust_over is not None or self.bust_on_multiple is not None or self.bust_on_square

    @cached_property
    def can_bust(self) -> bool:
        repeats_bust = self.repeat and self.on_repeat == "bust"
        return bool(self.bust_faces or self.bust_on_doubles or repeats_bust or self.totals_bust)

    @cached_property
    def pays_as_it_goes(self) -> bool:
        """With nothing at stake the total bears on no choice, so it is paid out and left out of the state."""
        return not (self.can_bust or self.deck or self.target is not None)

    @cached_property
    def _cards(self) -> dict[Number, Shown]:
        return {face: Shown((face,), face in self.bust_faces) for face in self.faces}

    @cached_property
    def _rolls_of_the_die(self) -> list[Draw]:
        doubles = Counter(self.die.doubles if self.bust_on_doubles else ())
        ways = sum(self.die.weights)
        draws: list[Draw] = []
        for face, weight in zip(self.die.faces, self.die.weights, strict=True):
            busts = weight if face in self.bust_faces else doubles[face]
            for share, bust in (weight - busts, False), (busts, True):
                if share:
                    draws.append((Fraction(share, ways), Shown((face,), bust), ()))
        return draws
