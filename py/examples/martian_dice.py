"""One turn of Martian Dice.

Each of 13 dice has a tank, two rays, a human, a cow and a chicken.
Tanks are set aside at once. Then set aside all of one other kind: rays
as often as you like, and each earthling only once. If you cannot, the
turn ends; otherwise stop, or throw the rest. With at least as many rays
as tanks, score 1 an earthling, and 3 more for all three kinds.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pushluck import CERTAIN, END, Die, Outcome, Shown

DICE = 13
EARTHLINGS = ("chickens", "cows", "humans")

Offer = tuple[tuple[str, int], ...]  # the kinds that may be set aside


class Turn(NamedTuple):
    dice: int = DICE  # not yet set aside
    defence: int = 0  # rays less tanks
    earthlings: int = 0
    taken: tuple[str, ...] = ()
    offer: Offer = ()  # after a throw


def score(turn: Turn) -> int:
    bonus = 3 if len(turn.taken) == len(EARTHLINGS) else 0
    return turn.earthlings + bonus if turn.defence >= 0 else 0


@cache
def throws(
    dice: int, taken: tuple[str, ...]
) -> list[tuple[int, Offer, Fraction, Shown]]:
    """With the tanks, and the offer. A kind once taken is blank."""
    faces = ["blank" if kind in taken else kind for kind in EARTHLINGS]
    die, found = Die.showing(["tanks", "rays", "rays", *faces]), []
    for hand, chance in die.hands(dice).items():
        kinds = Counter(hand)
        tanks, _ = kinds.pop("tanks", 0), kinds.pop("blank", 0)
        found.append((tanks, tuple(kinds.items()), chance, Shown(hand)))
    return found


class MartianDice:
    def start(self) -> Turn:
        return Turn()

    def actions(self, turn: Turn) -> list[str]:
        if turn.offer:
            return [kind for kind, _ in turn.offer]
        return ["throw", "stop"] if turn.dice else ["stop"]

    def outcomes(self, turn: Turn, action: str) -> Iterator[Outcome[Turn]]:
        dice, defence, earthlings, taken, offer = turn
        if action == "stop":
            yield Outcome(CERTAIN, END, score(turn))
        elif action == "throw":
            for tanks, offer, chance, shown in throws(dice, taken):
                after = Turn(
                    dice - tanks, defence - tanks, earthlings, taken, offer
                )
                if offer:
                    yield Outcome(chance, after, 0, shown)
                else:
                    yield Outcome(
                        chance,
                        END,
                        score(after),
                        Shown(shown.faces, after.defence < 0),
                    )
        elif action == "rays":
            rays = dict(offer)[action]
            yield Outcome(
                CERTAIN,
                Turn(dice - rays, defence + rays, earthlings, taken),
            )
        else:
            more, taken = (
                dict(offer)[action],
                tuple(sorted((*taken, action))),
            )
            yield Outcome(
                CERTAIN,
                Turn(dice - more, defence, earthlings + more, taken),
            )


game = MartianDice()
