"""One roll of Zombie Dice, sampled from the steps that the solver reads, and the table after it."""

from dataclasses import dataclass
from random import Random

from ..game import END
from ..games.zombie import Arrangement, Position, Zombie
from ..games.zombie_dice import Counts, Landing, landings, showing
from .chance import pick


@dataclass(frozen=True)
class Roll:
    hand: Arrangement  # with the dice drawn, and not yet thrown
    landing: Landing
    refilled: bool
    brains: int
    after: Position | None  # None is a bust


def roll(game: Zombie, position: Position, dice: Random) -> Roll:
    laid = position.laid
    while True:
        step = game.step(laid)
        assert step, "the caller checks that rolling is allowed"
        picked = pick(dice, step.weights)
        if step.kind == "throw":
            return landed(game, position, laid, landings(game.dice, laid.footprints)[picked][0])
        result = step.results[picked]
        assert result is not END
        laid = result


def landed(game: Zombie, before: Position, hand: Arrangement, landing: Landing) -> Roll:
    throw = game.step(hand)
    assert throw
    ways = [way for way, _ in landings(game.dice, hand.footprints)]
    result = throw.results[ways.index(tuple(sorted(landing)))]
    brains = before.brains + sum(face == "brain" for _, face in landing)
    refilled = game.brain_dice(hand) != game.brain_dice(before.laid)
    return Roll(hand, landing, refilled, brains, None if result is END else Position(result, brains))


def table(game: Zombie, rolls: list[Roll], unrolled: Position) -> dict[str, object]:
    """`unrolled` is how the dice lie if there has been no roll."""
    last = rolls[-1] if rolls else Roll(unrolled.laid, (), False, unrolled.brains, unrolled)
    held = [(place, "footprints") for place, count in enumerate(last.hand.footprints) for _ in range(count)]

    def dice(*heaps: Counts) -> list[str]:
        return [
            c.name for heap in heaps for c, count in zip(game.dice, heap, strict=True) for _ in range(count)
        ]

    eaten, shot = (showing(last.landing, face, len(game.dice)) for face in ("brain", "shotgun"))
    return {
        "game": "zombie",
        "cup": dice(last.hand.cup),
        "hand": [{"colour": game.dice[place].name, "face": face} for place, face in last.landing or held],
        "brain_dice": dice(game.brain_dice(last.hand), eaten),
        "shotguns": dice(last.hand.shotguns, shot),
        "bust_at": game.bust_at,
        "held": last.brains,
        "refilled": last.refilled,
    }
