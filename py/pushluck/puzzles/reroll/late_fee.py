"""A fee that counts the rolls, where they have no limit. It must settle, or grow too dear to pay."""

from bisect import bisect_left
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from pushluck.core.errors import Refusal
from pushluck.core.figure import magnitude
from pushluck.core.formula import Formula
from pushluck.core.ranges import Range

if TYPE_CHECKING:
    from .rules import Reroll

_ROLLS = range(1, 10_001)


class LateFee(NamedTuple):
    rolls: int  # from this many on, the fee either stays the same
    is_too_dear: bool  # or is more than any roll can gain


def late_fee(game: "Reroll") -> LateFee:
    fee, faces = game.fee, game.faces
    assert isinstance(fee, Formula)
    lowest = min(map(game.amount, faces))
    mean = sum(chance * game.amount(face) for face, chance in game.die)
    most_gain = mean - lowest + magnitude(lowest) * (game.discount != 1)

    def is_settled(rolls: int) -> bool:
        spans = (fee.over(face=face, rolls=Range(rolls, inf)) for face in faces)
        return all(low == high for low, high in spans)

    def is_too_dear(rolls: int) -> bool:
        return bool(fee.over(face=Range(faces[0], faces[-1]), rolls=Range(rolls, inf)).low > most_gain)

    settled, dear = (bisect_left(_ROLLS, True, key=test) for test in (is_settled, is_too_dear))
    if min(settled, dear) == len(_ROLLS):
        raise Refusal("This fee goes on changing, and may always be worth paying. Limit the rolls.", "rolls")
    return LateFee(_ROLLS[min(settled, dear)], dear < settled)
