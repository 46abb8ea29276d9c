"""One roll of Pig, and a turn of it as the table shows it."""

from random import Random
from typing import NamedTuple

from ..game import ROLL
from ..games.pig import TURN
from ..games.total import Tally
from .chance import pick


class Roll(NamedTuple):
    face: int
    after: int | None  # None is a bust


def roll(total: int, dice: Random) -> Roll:
    outcomes = TURN.outcomes(Tally(total, None), ROLL)
    _, after, _, shown = outcomes[pick(dice, [outcome.chance for outcome in outcomes])]
    assert shown
    return Roll(int(shown.faces[0]), int(after.total) if isinstance(after, Tally) else None)


def table(rolls: list[Roll]) -> dict[str, object]:
    held = max((rolled.after or 0 for rolled in rolls), default=0)
    return {"game": "pig", "faces": [str(rolled.face) for rolled in rolls], "held": held}
