"""One roll, sampled from the steps that the solver reads or tapped in, and the table after it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pushluck.core import words
from pushluck.core.chance import pick
from pushluck.core.game import END
from pushluck.table.parts import Roll

from .dice import Counts, Face, Landing, landings, showing
from .rules import HAND, POINT, Arrangement, Position, Zombie


class Thrown(NamedTuple):
    hand: Arrangement  # with the dice drawn, and not yet thrown
    landing: Landing
    refilled: bool


class ZombieDie(NamedTuple):
    colour: str
    face: Face


class ZombieBoard(NamedTuple):
    colours: list[tuple[str, int]]  # how many dice the game has of each
    cup: list[str]
    hand: list[ZombieDie | None]
    brain_dice: list[str]
    shotguns: list[str]
    bust_at: int
    held: int
    refilled: bool


def roll(game: Zombie, position: Position, dice: Random) -> Roll[Position]:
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


def landed(game: Zombie, before: Position, hand: Arrangement, landing: Landing) -> Roll[Position]:
    throw = game.step(hand)
    assert throw
    ways = [way for way, _ in landings(game.dice, hand.footprints)]
    result = throw.results[ways.index(tuple(sorted(landing)))]
    faces = [face for _, face in landing]
    brains = before.brains + faces.count("brain")
    shotguns = words.count(sum(hand.shotguns) + faces.count("shotgun"), "shotgun")
    thrown = Thrown(hand, landing, refilled=game.brain_dice(hand) != game.brain_dice(before.laid))
    said = (
        f"{'The cup was refilled. ' * thrown.refilled}"
        f"Rolled {words.listed(f'{game.dice[place].name} {face}' for place, face in landing)}. "
        f"That makes {words.count(brains, POINT)} and {shotguns}."
    )
    if result is END:
        return Roll(None, brains, said, thrown, cause=shotguns)
    return Roll(Position(result, brains), brains, said, thrown)


def board(
    game: Zombie, rolls: Sequence[Roll[Position]], unrolled: Position, tapped: Landing = ()
) -> ZombieBoard:
    """A roll that is being tapped in shows in place of the last one."""
    hand, landing, refilled = rolls[-1].dice if rolls else Thrown(unrolled.laid, (), False)
    held: Landing = tuple((place, "footprints") for place, n in enumerate(hand.footprints) for _ in range(n))
    shown = [ZombieDie(game.dice[place].name, face) for place, face in tapped or landing or held]

    def dice(*heaps: Counts) -> list[str]:
        return [
            c.name for heap in heaps for c, count in zip(game.dice, heap, strict=True) for _ in range(count)
        ]

    eaten, shot = (showing(landing, face, len(game.dice)) for face in ("brain", "shotgun"))
    return ZombieBoard(
        colours=[(colour.name, colour.dice) for colour in game.dice],
        cup=dice(hand.cup),
        hand=[*shown, *[None] * (HAND - len(shown))],
        brain_dice=dice(game.brain_dice(hand), eaten),
        shotguns=dice(hand.shotguns, shot),
        bust_at=game.bust_at,
        held=rolls[-1].held if rolls else unrolled.brains,
        refilled=refilled,
    )
