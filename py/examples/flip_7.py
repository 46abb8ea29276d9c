"""One round of Flip 7, alone, from a full deck with no action cards.

There is one 0, and n cards of each n from 1 to 12. A number that you
already hold busts. Seven different numbers end the round, with 15 more.
There is one each of +2, +4, +6, +8, +10 and ×2, which doubles the
numbers only.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from pushluck import CERTAIN, END, Outcome, Shown

COPIES = {number: max(number, 1) for number in range(13)}
MODIFIERS = ("+2", "+4", "+6", "+8", "+10", "×2")  # or () for none
CARDS = sum(COPIES.values()) + len(MODIFIERS)
SEVEN, BONUS = 7, 15
BUST = Shown((), bust=True)

chance = cache(Fraction)  # the same few come up again and again


class Hand(NamedTuple):
    numbers: tuple[int, ...] = ()
    modifiers: tuple[str, ...] = ()


@cache
def adding(held: tuple[Any, ...], card: int | str) -> tuple[Any, ...]:
    return tuple(sorted((*held, card)))


@cache
def effect(modifiers: tuple[str, ...]) -> tuple[int, int]:
    """What the numbers are multiplied by, and what is then added."""
    plus = sum(int(card) for card in modifiers if card != "×2")
    return 1 + ("×2" in modifiers), plus


def score(hand: Hand) -> int:
    times, plus = effect(hand.modifiers)
    bonus = BONUS if len(hand.numbers) == SEVEN else 0
    return times * sum(hand.numbers) + plus + bonus


@cache
def counts(numbers: tuple[int, ...]) -> tuple[int, dict[int, int]]:
    """How many cards would bust, and the copies of each new number."""
    new = {n: copies for n, copies in COPIES.items() if n not in numbers}
    return sum(COPIES[n] - 1 for n in numbers), new


class FlipSeven:
    def start(self) -> Hand:
        return Hand()

    def actions(self, hand: Hand) -> list[str]:
        return ["hit", "stay"]

    def outcomes(self, hand: Hand, action: str) -> Iterator[Outcome[Hand]]:
        if action == "stay":
            yield Outcome(CERTAIN, END, score(hand))
            return
        numbers, modifiers = hand
        left = CARDS - len(numbers) - len(modifiers)
        repeats, new = counts(numbers)
        yield Outcome(chance(repeats, left), END, shown=BUST)
        for number, copies in new.items():
            after = Hand(adding(numbers, number), modifiers)
            if len(after.numbers) == SEVEN:
                yield Outcome(chance(copies, left), END, score(after))
            else:
                yield Outcome(chance(copies, left), after)
        for card in MODIFIERS:
            if card not in modifiers:
                after = Hand(numbers, adding(modifiers, card))
                yield Outcome(chance(1, left), after)

    def proved_best(self, hand: Hand) -> str | None:
        # Stay if the repeats would lose more than the other cards could
        # gain, even with the bonus. A card more only widens that gap.
        repeats, new = counts(hand.numbers)
        now, plus = effect(hand.modifiers)
        points, cards = sum(hand.numbers), sum(new.values())
        unseen = points + sum(n * copies for n, copies in new.items())
        for times in now, 2:  # the ×2 may yet come
            gain = times * unseen + BONUS * cards + 30 - plus
            if repeats * (times * points + plus) <= gain:
                return None
        return "stay"


game = FlipSeven()
