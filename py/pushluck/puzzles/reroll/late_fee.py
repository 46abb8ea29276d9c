"""A fee that counts the rolls, where they have no limit. It must settle, or cease to be negative."""

from bisect import bisect_left
from math import inf
from typing import TYPE_CHECKING, Literal, NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import magnitude
from pushluck.core.formula import Formula
from pushluck.core.ranges import End, Range

if TYPE_CHECKING:
    from .rules import Reroll

_ROLLS = range(1, 10_001)
_FEW_POSITIONS = 10_000  # which fractions solve in a moment


class LateFee(NamedTuple):
    rolls: int
    then: Literal["stays", "is too dear", "is not negative"]  # the fee, from so many rolls on


def late_fee(game: "Reroll") -> LateFee:
    fee, faces = game.fee, game.faces
    assert isinstance(fee, Formula)
    lowest = min(map(game.amount, faces))
    mean = sum(chance * game.amount(face) for face, chance in game.die)
    most_gain = mean - lowest + (magnitude(lowest) if game.discount != 1 else 0)

    def is_settled(rolls: int) -> bool:
        spans = (fee.over(face=face, rolls=Range(rolls, inf)) for face in faces)
        return all(low == high for low, high in spans)

    def least(rolls: int) -> End:
        return fee.over(face=Range(faces[0], faces[-1]), rolls=Range(rolls, inf)).low

    tests = is_settled, lambda rolls: least(rolls) > most_gain, lambda rolls: least(rolls) >= 0
    settled, dear, costs = (bisect_left(_ROLLS, True, key=test) for test in tests)
    followed = min(settled, dear)
    is_long = followed == len(_ROLLS) or followed * len(faces) ** (2 if game.recall else 1) > _FEW_POSITIONS
    if is_long and costs < len(_ROLLS) and not (game.recall and game.fee_reads("face")):
        return LateFee(_ROLLS[costs], "is not negative")
    if followed == len(_ROLLS):
        message = (
            f"This fee is still changing after {len(_ROLLS):,} rolls, and no bound on the worth is known."
        )
        raise Refusal(f"{message} Limit the rolls.", "rolls")
    return LateFee(_ROLLS[followed], "is too dear" if dear < settled else "stays")
