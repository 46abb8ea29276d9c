"""Pig: add up rolls of one die, and bank them before a 1 wipes them out."""

from dataclasses import dataclass
from typing import ClassVar

from ..game import ROLL, STOP
from ..race import Race
from ..spec import kinds
from ..spec.fields import declare
from .total import Total

SIDES = 6
SCORING = range(2, SIDES + 1)
TURN = Total(bust_faces=frozenset(range(1, SCORING.start)))


@dataclass(frozen=True)
class Pig:
    """A position is the turn's total."""

    name: ClassVar = "pig"
    measure: ClassVar = "chance"
    point: ClassVar = "point"

    goal: int = declare(kinds.whole(1, 200), 100, "Goal", "The first to bank this wins.", common=True)

    @property
    def race(self) -> Race:
        return Race(self.goal, finishes_round=False)

    def start(self) -> int:
        return 0

    def actions(self, _: int) -> list[str]:
        return [ROLL, STOP]

    def points(self, total: int) -> int:
        return total
