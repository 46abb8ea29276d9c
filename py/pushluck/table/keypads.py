"""How a throw of real dice is entered. `tapped` has the tokens of the keys so far."""

from collections.abc import Sequence
from typing import Any

from pushluck.core import words
from pushluck.core.throw import Faces, Throw

from .parts import Drawing, Key, Prompt


def drawing(face: object) -> Drawing:
    return "die", str(face)


class Keypad:
    """A tap for each die. A key's token is its face's place on the die, from 1, and `d`."""

    def __init__(self, throw: Throw[Any]) -> None:
        self.dice = throw.dice

    def keys(self, tapped: Sequence[str]) -> list[Key]:
        faces = self.dice[len(tapped)].faces
        return [Key(f"{place}d", str(face), drawing(face)) for place, face in enumerate(faces, 1)]

    def prompt(self, tapped: Sequence[str]) -> Prompt:
        if not tapped:
            return Prompt("Tap in your throw", "Tap what each die shows.")
        more = words.count(len(self.dice) - len(tapped), "more die", "more dice")
        return Prompt(
            more, "They may come in any order." if len(set(self.dice)) == 1 else "Take them in turn."
        )

    def faces(self, tapped: Sequence[str]) -> Faces:
        return tuple(die.faces[int(token[:-1]) - 1] for die, token in zip(self.dice, tapped, strict=False))

    def is_whole(self, tapped: Sequence[str]) -> bool:
        return len(self.faces(tapped)) == len(self.dice)


class Counts(Keypad):
    """A tap for each face, which says how many dice show it. Its token is that number, and `n`."""

    def keys(self, tapped: Sequence[str]) -> list[Key]:
        left, is_last = self._left(tapped), len(tapped) + 1 == len(self.dice[0].faces)
        only = f"{words.count(left, 'die is', 'dice are')} left to count."
        return [
            Key(f"{n}n", str(n), why_not=only if n > left or (is_last and n < left) else "")
            for n in range(len(self.dice) + 1)
        ]

    def prompt(self, tapped: Sequence[str]) -> Prompt:
        face, left = self.dice[0].faces[len(tapped)], words.count(self._left(tapped), "die", "dice")
        name = face if str(face).endswith("s") else f"{face}s"
        text = f"{left} left to count." if tapped else f"Throw {left}, and count each face in turn."
        return Prompt(f"How many {name}?", text, face=drawing(face))

    def faces(self, tapped: Sequence[str]) -> Faces:
        counted = zip(self.dice[0].faces, tapped, strict=False)
        return tuple(face for face, token in counted for _ in range(int(token[:-1])))

    def _left(self, tapped: Sequence[str]) -> int:
        return len(self.dice) - len(self.faces(tapped))
