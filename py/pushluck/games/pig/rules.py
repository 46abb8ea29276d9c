"""Add up rolls, at least one a turn, and bank them before a bust. The first to bank the goal wins."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from pushluck.core import limits, words
from pushluck.core.dice import D6, Die
from pushluck.core.errors import Refusal
from pushluck.core.game import Number
from pushluck.core.race import Race
from pushluck.reading import kinds
from pushluck.reading.checks import faces_exist
from pushluck.reading.fields import declare


@dataclass(frozen=True)
class Pig:
    """A position is the turn's total."""

    name: ClassVar[str] = "pig"
    position_fields: ClassVar[tuple[str, ...]] = ("turn_total",)

    goal: int = declare(
        kinds.whole(1, limits.PIG_GOAL), 100, "Goal", "The first to bank this wins.", common=True
    )
    die: Die = declare(kinds.DIE, D6, "Die", "The points of a roll.")
    bust_faces: frozenset[Number] = declare(
        kinds.FACE_SET, frozenset([1]), "Bust faces", "They lose the turn’s points."
    )
    wipe_faces: frozenset[Number] = declare(
        kinds.FACE_SET, frozenset(), "Wipe faces", "They lose the whole score too."
    )
    seats: int = declare(kinds.SEATS, 2, "Seats", "How many play.")

    def __post_init__(self) -> None:
        faces_exist(self.die.faces, bust_faces=self.bust_faces, wipe_faces=self.wipe_faces)
        if len(self.die.faces) > limits.PIG_FACES:
            raise Refusal(f"At the table a die has at most {limits.PIG_FACES} faces.", "die", "too_big")
        for face in set(self.die.faces) - self.bust_faces - self.wipe_faces:
            if face < 0 or face % 1:
                message = f"Points are whole numbers from 0 up, so {words.number(face)} must bust or wipe."
                raise Refusal(message, "die")
        if not any(self.gains):
            raise Refusal(
                "No roll scores, so nobody could ever win.", "die" if 0 in self.gains else "bust_faces"
            )
        if not self.bust + self.wipe:
            raise Refusal("Nothing ends a turn, so its points are unbounded.", "bust_faces", "unbounded")
        if self.gain > limits.TURN_POINTS * (self.bust + self.wipe):
            raise Refusal(
                f"It pays to roll past {limits.TURN_POINTS:,}, which is the limit.", "die", "too_big"
            )

    @property
    def race(self) -> Race:
        return Race(self.goal, "at_once")

    @cached_property
    def gains(self) -> dict[int, Fraction]:
        """The chance of each face that adds itself to the turn's total."""
        return {
            int(face): chance for face, chance in self.die if face not in self.bust_faces | self.wipe_faces
        }

    @cached_property
    def gain(self) -> Fraction:
        """What a roll adds on average, a bust adding nothing."""
        return Fraction(sum(points * chance for points, chance in self.gains.items()))

    @cached_property
    def wipe(self) -> Fraction:
        return Fraction(sum(self.die.chances[face] for face in self.wipe_faces))

    @cached_property
    def bust(self) -> Fraction:
        return 1 - self.wipe - sum(self.gains.values())

    def may_bank(self, total: int) -> bool:
        """Only a wipe could make a player wish to pass, and a turn has at least one roll."""
        return bool(total or 0 in self.gains or not self.wipe)
