"""Add up rolls, at least one a turn, and bank them before a bust. The first to bank the goal wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from pushluck.core import limits, words
from pushluck.core.dice import D6, Die
from pushluck.core.errors import Refusal
from pushluck.core.game import END, ROLL, STOP, Number, Outcome
from pushluck.core.race import WIPE, Race
from pushluck.core.throw import Faces, Throw, ends
from pushluck.reading import kinds
from pushluck.reading.checks import faces_exist
from pushluck.reading.fields import declare


@dataclass(frozen=True)
class Pig:
    """A position is the turn's total."""

    name: ClassVar[str] = "pig"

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

    @cached_property
    def match(self) -> Race:
        return Race(self.goal, "at_once", can_wipe=bool(self.wipe))

    def start(self) -> int:
        return 0

    def actions(self, total: int) -> list[str]:
        """Only a wipe could make a player wish to pass, and a turn has at least one roll."""
        return [ROLL, STOP] if total or 0 in self.gains or not self.wipe else [ROLL]

    def outcomes(self, total: int, action: str) -> Sequence[Outcome[int]]:
        return [ends(total)] if action == STOP else self.roll(total)

    def roll(self, total: int) -> Throw[int]:
        def then(faces: Faces) -> int | Outcome[int]:
            (face,) = faces
            if face in self.wipe_faces:
                return ends(WIPE, bust=True)
            return ends(0, bust=True) if face in self.bust_faces else total + int(face)

        return Throw([self.die], then)

    # What a roll does, as chances.

    @cached_property
    def gains(self) -> dict[int, Number]:
        return {total: chance for chance, total, _, _ in self.roll(0) if total is not END}

    @cached_property
    def gain(self) -> Fraction:
        """What a roll adds on average, a bust adding nothing."""
        return Fraction(sum(points * chance for points, chance in self.gains.items()))

    @cached_property
    def wipe(self) -> Fraction:
        return Fraction(sum(outcome.chance for outcome in self.roll(0) if outcome.reward is WIPE))

    @cached_property
    def bust(self) -> Fraction:
        return 1 - self.wipe - sum(self.gains.values())
