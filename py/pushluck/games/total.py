"""Add up rolls, and stop before a bust."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from .. import words
from ..dice import Die, d
from ..errors import Refusal
from ..game import CERTAIN, END, ROLL, STOP, Number, Outcome
from ..spec import kinds
from ..spec.fields import declare


class Tally(NamedTuple):
    total: Number
    rolls_left: int | None


@dataclass(frozen=True)
class Total:
    name: ClassVar = "total"

    die: Die = declare(kinds.DIE, d(6), "Die", "What is rolled.")
    bust_faces: frozenset[Number] = declare(kinds.FACE_SET, frozenset(), "Bust faces", "Rolls that bust.")
    rolls: int | None = declare(kinds.ROLLS, None, "Rolls", "The most rolls allowed.")
    fee: Number = declare(kinds.NUMBER, 0, "Fee", "Paid for every roll. A bust does not refund it.")

    def __post_init__(self) -> None:
        if lacking := self.bust_faces - set(self.die.faces):
            raise Refusal(f"The die has no face {words.number(min(lacking))}.", "bust_faces")
        if self.rolls is None and self.die.faces[0] < 0:
            raise Refusal("A die with negative faces needs a limit on the rolls.", "rolls")
        if self.rolls is None and not self.risk and self.gain > self.fee:
            raise Refusal("Nothing busts, so the value is unbounded.", "bust_faces", "unbounded")

    def start(self) -> Tally:
        return Tally(0, self.rolls)

    def actions(self, tally: Tally) -> list[str]:
        return [STOP] if tally.rolls_left == 0 else [ROLL, STOP]

    def outcomes(self, tally: Tally, action: str) -> list[Outcome[Tally]]:
        if action == STOP:
            return [Outcome(CERTAIN, END, tally.total)]
        left = tally.rolls_left and tally.rolls_left - 1
        return [
            Outcome(chance, END if face in self.bust_faces else Tally(tally.total + face, left), -self.fee)
            for face, chance in self.die.chances.items()
        ]

    def proved_best(self, tally: Tally) -> str | None:
        """Once one more roll does not pay, no later one will: the gain stays and the stake only grows."""
        pays = self.gain > self.risk * tally.total + self.fee
        return None if pays or self.die.faces[0] < 0 else STOP

    @cached_property
    def risk(self) -> Number:
        return sum(self.die.chances[face] for face in self.bust_faces)

    @cached_property
    def gain(self) -> Number:
        return self.die.mean - sum(face * self.die.chances[face] for face in self.bust_faces)
