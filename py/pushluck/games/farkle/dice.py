"""A player's dice. Those with the same weights are one kind, and each kind has a letter."""

from collections import Counter
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from pushluck.core import words
from pushluck.core.dice import D6, Die
from pushluck.core.errors import Refusal
from pushluck.reading.fields import Kind
from pushluck.reading.notation import read_dice, read_die, write_dice, write_die

from .scoring import FACES, Scorer

MOST_DICE = 6
LETTERS = "ABCDEF"


class Cup(NamedTuple):
    dice: tuple[Die, ...]  # one of each kind, in the order that they were first given
    kinds: tuple[int, ...]  # of every die, as given

    @classmethod
    def of(cls, dice: tuple[Die, ...]) -> "Cup":
        unlike = tuple(dict.fromkeys(dice))
        return cls(unlike, tuple(map(unlike.index, dice)))

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(Counter(self.kinds).values())

    def letter(self, kind: int) -> str:
        """None is needed where all are alike."""
        return LETTERS[kind] if len(self.dice) > 1 else ""

    def can_score(self, scorer: Scorer) -> bool:
        if any({1, 5} & set(die.faces) for die in self.dice):
            return True
        throws = product(*map(combinations_with_replacement, (die.faces for die in self.dice), self.counts))
        return any(scorer.groups(tuple(sorted(map(int, sum(throw, ()))))) for throw in throws)


def read_one(typed: object) -> Die:
    try:
        die = read_die(typed)
    except Refusal as refusal:
        if refusal.message.startswith("A die needs"):
            raise Refusal("It has no weight on any face.") from None
        raise
    if strange := set(die.faces) - set(FACES):
        raise Refusal(f"The faces are 1 to 6, so there is no {words.number(min(strange))}.")
    return D6 if (die.faces, die.weights) == (D6.faces, D6.weights) else Die(die.faces, die.weights)


def _read(typed: object) -> tuple[Die, ...]:
    if isinstance(typed, str) and "|" in typed:
        typed = [part for part in typed.split("|") if part.strip()]
    each = typed if isinstance(typed, list | tuple) and typed else list(map(write_die, read_dice(typed)))
    if len(each) > MOST_DICE:
        raise Refusal(f"The limit is {MOST_DICE} dice, and this is {len(each)}.", code="too_big")
    dice = []
    for place, one in enumerate(each, 1):
        try:
            dice.append(read_one(one))
        except Refusal as refusal:
            raise Refusal(f"Die {place}: {refusal.message}", code=refusal.code) from None
    return tuple(dice)


def _say(dice: tuple[Die, ...]) -> str:
    cup = Cup.of(dice)
    return "; ".join(
        f"{cup.letter(kind)}{': ' * bool(cup.letter(kind))}{count} "
        + ("fair" if die == D6 else f"with weights {', '.join(map(str, weights(die)))}")
        for kind, (die, count) in enumerate(zip(cup.dice, cup.counts, strict=True))
    )


def weights(die: Die) -> list[int]:
    """Of the faces 1 to 6."""
    return [dict(zip(die.faces, die.weights, strict=True)).get(face, 0) for face in FACES]


DICE: Kind[tuple[Die, ...] | None] = Kind(
    _read, lambda dice: write_dice(dice or ()), lambda dice: _say(dice or ())
)
