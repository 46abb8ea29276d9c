"""Keep what shows, or throw it away and roll again."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..dice import Die, d
from ..game import CERTAIN, END, ROLL, STOP, Number, Outcome
from ..spec import kinds
from ..spec.fields import declare


class Showing(NamedTuple):
    face: Number
    rolls_left: int | None


class InHand(NamedTuple):
    """The die is about to be rolled. Every face that is thrown away leads here, so they share the work."""

    rolls_left: int | None
    paid_for: bool = True
    marker: None = None  # tuples of one length compare equal, and this is not a Showing


Moment = Showing | InHand


@dataclass(frozen=True)
class Reroll:
    name: ClassVar = "reroll"

    die: Die = declare(kinds.DIE, d(6), "Die", "What is rolled.")
    rolls: int | None = declare(kinds.ROLLS, None, "Rolls", "Rolls in all, the first included.")
    fee: Number = declare(kinds.NUMBER, 0, "Fee", "Paid for each reroll. Negative means being paid.")

    def start(self) -> Moment:
        return InHand(self.rolls, paid_for=False)

    def actions(self, moment: Moment) -> list[str]:
        if isinstance(moment, InHand):
            return [ROLL]
        return [STOP] if moment.rolls_left == 0 else [ROLL, STOP]

    def outcomes(self, moment: Moment, action: str) -> list[Outcome[Moment]]:
        if isinstance(moment, InHand):
            left = moment.rolls_left and moment.rolls_left - 1
            fee = -self.fee if moment.paid_for else 0
            return [Outcome(chance, Showing(face, left), fee) for face, chance in self.die.chances.items()]
        if action == STOP:
            return [Outcome(CERTAIN, END, moment.face)]
        return [Outcome(CERTAIN, InHand(moment.rolls_left))]
