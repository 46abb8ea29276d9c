"""One roll of Zombie Dice, sampled from the same steps that the solver reads."""

from dataclasses import dataclass
from random import Random

from ..game import END
from ..games.zombie import Arrangement, Position, Zombie
from ..games.zombie_dice import Landing, landings
from .chance import pick


@dataclass(frozen=True)
class Roll:
    hand: Arrangement  # with the dice drawn, and not yet thrown
    landing: Landing
    refilled: bool
    after: Position | None  # None is a bust


def roll(game: Zombie, position: Position, dice: Random) -> Roll:
    laid, refilled = position.laid, False
    while True:
        step = game.step(laid)
        assert step, "the caller checks that rolling is allowed"
        picked = pick(dice, step.weights)
        result = step.results[picked]
        if step.kind == "throw":
            landing, _ = landings(game.dice, laid.footprints)[picked]
            brains = position.brains + sum(face == "brain" for _, face in landing)
            return Roll(laid, landing, refilled, None if result is END else Position(result, brains))
        assert result is not END
        laid, refilled = result, refilled or step.kind == "refill"
