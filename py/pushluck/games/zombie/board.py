"""What the table shows of a turn, and says of a roll."""

from typing import NamedTuple

from pushluck.core import words

from .dice import Counts, Face, Landing, showing
from .rules import HAND, POINT, Handful, Position, Zombie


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


def board(game: Zombie, before: Position, landing: Landing = (), tapped: Landing = ()) -> ZombieBoard:
    """After this landing, if there is one. A roll that is being tapped in shows in its place."""
    hand = Handful(game, before).hand(landing) if landing else before.laid
    held: Landing = tuple((place, "footprints") for place, n in enumerate(hand.footprints) for _ in range(n))
    shown = [ZombieDie(game.dice[place].name, face) for place, face in tapped or landing or held]

    def dice(*heaps: Counts) -> list[str]:
        return [
            colour.name
            for heap in heaps
            for colour, count in zip(game.dice, heap, strict=True)
            for _ in range(count)
        ]

    eaten, shot = (showing(landing, face, len(game.dice)) for face in ("brain", "shotgun"))
    return ZombieBoard(
        colours=[(colour.name, colour.dice) for colour in game.dice],
        cup=dice(hand.cup),
        hand=[*shown, *[None] * (HAND - len(shown))],
        brain_dice=dice(game.brain_dice(hand), eaten),
        shotguns=dice(hand.shotguns, shot),
        bust_at=game.bust_at,
        held=before.brains + sum(eaten),
        refilled=game.brain_dice(hand) != game.brain_dice(before.laid),
    )


def tell(after: ZombieBoard) -> str:
    rolled = words.listed(f"{die.colour} {die.face}" for die in after.hand if die)
    refill = "The cup was refilled. " if after.refilled else ""
    makes = f"{words.count(after.held, POINT)} and {words.count(len(after.shotguns), 'shotgun')}"
    return f"{refill}Rolled {rolled}. That makes {makes}."
