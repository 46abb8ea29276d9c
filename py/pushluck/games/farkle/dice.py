"""A player's dice. Those with the same weights are one kind, and each kind has a letter."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from pushluck.core import words
from pushluck.core.dice import D6, Die
from pushluck.core.errors import Refusal, quoted
from pushluck.reading.document import read_json
from pushluck.reading.fields import Kind
from pushluck.reading.notation import read_die, write_dice
from pushluck.reading.numbers import read_number, read_whole, tidy

from .scoring import FACES, Scorer

MOST_DICE = 6
LETTERS = "ABCDEF"
_SEVERAL = r"([0-9]+)(?: ?[x×] ?| ?(?=[dw]))(.+)"  # such as 5d6, or 3 x 1:4,5:1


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
    dice: list[Die] = []
    for item in _items(typed):
        try:
            count, one = _counted(item)
            die = read_one(_as_weights(one))
        except Refusal as refusal:
            raise Refusal(f"Die {len(dice) + 1}: {refusal.message}", code=refusal.code) from None
        if len(dice) + count > MOST_DICE:
            raise Refusal(f"The limit is {MOST_DICE} dice, and this is more.", code="too_big")
        dice += [die] * count
    return tuple(dice)


def _items(typed: object) -> Sequence[object]:
    """Each is a die, or several that are alike."""
    if isinstance(typed, str) and re.match(r'\s*\[\s*[\[{"]', typed):
        typed = read_json(typed)
    if isinstance(typed, list | tuple) and typed:
        is_one_row = _row(typed) is not None and set(map(str, typed)) != {"6"}  # 6 is also short for d6
        return [typed] if is_one_row else typed
    if not isinstance(typed, str):
        raise Refusal('Give a list of dice, such as [{"1": 4, "2": 1, "5": 4}, "5d6"].')
    parts = [part for part in re.split(r"[|\r\n]", typed) if part.strip()]
    if len(parts) == 1 and re.search("[dw][0-9{]", typed.lower()):  # in notation, a comma will do
        parts = [part for part in re.split("[,;](?![^{]*})", parts[0].strip("[] ")) if part.strip()]
    if not parts:
        raise Refusal("Give each die, with | between them, as in 1:4,2:1,5:4 | 5d6.")
    return parts


def _counted(item: object) -> tuple[int, object]:
    """These dice are never added up, so 5d6 is five of them."""
    several = isinstance(item, str) and re.fullmatch(_SEVERAL, tidy(item))
    return (read_whole(several[1], 1, MOST_DICE), several[2]) if several else (1, item)


def _row(typed: object) -> Sequence[object] | None:
    """Six bare numbers, if that is what this is."""
    if isinstance(typed, str):
        text = re.sub(" ?%", "%", tidy(typed)).strip("[]() ")
        splits = ([cell.strip(", ") for cell in text.split(mark)] for mark in "; ,")
        typed = next((cells for cells in splits if len(cells) == len(FACES)), None)
    if not isinstance(typed, list | tuple) or len(typed) != len(FACES):
        return None
    try:
        list(map(read_number, typed))
    except Refusal:
        return None
    return typed


def _as_weights(typed: object) -> object:
    """Fans' tables give a die as six weights. Six numbers that could as well be its faces are refused."""
    if (row := _row(typed)) is None or (numbers := list(map(read_number, row))) == list(FACES):
        return typed
    if set(numbers) <= set(FACES) and not any("%" in str(cell) for cell in row):
        listed = ",".join(map(str, numbers))
        weighted = ",".join(f"{face}:{weight}" for face, weight in zip(FACES, numbers, strict=True))
        raise Refusal(
            f"{quoted(listed)} is ambiguous. Write {weighted} if these are the weights of the faces 1 to 6, "
            f"or d{{{listed}}} if they are the faces themselves."
        )
    return dict(zip(FACES, row, strict=True))


def _say(dice: tuple[Die, ...]) -> str:
    cup = Cup.of(dice)
    return "; ".join(
        f"{cup.letter(kind)}{': ' if cup.letter(kind) else ''}{count} "
        + ("fair" if die == D6 else f"with weights {', '.join(map(str, weights(die)))}")
        for kind, (die, count) in enumerate(zip(cup.dice, cup.counts, strict=True))
    )


def weights(die: Die) -> list[int]:
    """Of the faces 1 to 6."""
    return [dict(zip(die.faces, die.weights, strict=True)).get(face, 0) for face in FACES]


DICE: Kind[tuple[Die, ...] | None] = Kind(
    _read, lambda dice: write_dice(dice or ()), lambda dice: _say(dice or ())
)
