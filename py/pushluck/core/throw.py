"""A throw names its dice, and what follows from their faces.

The same lines then give the outcomes for a solver, the sample for play and the keys for real dice.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import chain, product
from math import prod
from random import Random
from typing import Any, NamedTuple

from .chance import pick
from .dice import Die
from .game import CERTAIN, END, Outcome, Shown, State

Faces = tuple[Any, ...]


class Dice(NamedTuple):
    """The state of a turn in which dice are set aside. Both parts are in rising order."""

    kept: Faces = ()
    showing: Faces = ()  # after a throw, until some are taken

    def thrown(self, faces: Faces) -> "Dice":
        return Dice(self.kept, tuple(sorted(faces)))

    def taking(self, *faces: Any) -> "Dice":
        """With every die that shows one of these faces set aside."""
        return Dice(tuple(sorted([*self.kept, *(face for face in self.showing if face in faces)])))


def ends(result: Any = 0, bust: bool | str = False) -> Outcome[Any]:
    """The turn is over. `bust` may give the cause of one."""
    return Outcome(CERTAIN, END, result, Shown((), bust) if bust else None)


class Throw(Sequence[Outcome[State]]):
    """`then` is given a face for each die, and returns the next state or an Outcome, such as `ends(0)`.

    It must not matter in which order dice that are alike come. If they are `counted`, real ones are
    entered as how many show each face.
    """

    def __init__(
        self, dice: Sequence[Die], then: Callable[[Faces], State | Outcome[State]], counted: bool = False
    ) -> None:
        self.dice, self.then, self.counted = tuple(dice), then, counted

    def sample(self, chance: Random) -> Faces:
        """Links replay through this, so what it draws must never change."""
        return tuple(die.faces[pick(chance, die.weights)] for die in self.dice)

    def landed(self, faces: Faces, chance: Fraction | int = CERTAIN) -> Outcome[State]:
        after = self.then(faces)
        if isinstance(after, Outcome):
            bust = after.shown.bust if after.shown else False
            return Outcome(chance, after.state, after.reward, Shown(faces, bust))
        return Outcome(chance, after, 0, Shown(faces))

    def listed(self) -> list[Outcome[State]]:
        return [self.landed(faces, chance) for faces, chance in _landings(self.dice)]

    def __iter__(self) -> Iterator[Outcome[State]]:
        return iter(self._outcomes)

    def __getitem__(self, place: Any) -> Any:
        return self._outcomes[place]

    def __len__(self) -> int:
        return len(self._outcomes)

    @cached_property
    def _outcomes(self) -> list[Outcome[State]]:
        return self.listed()


def certain(outcomes: Sequence[Outcome[State]]) -> Outcome[State] | None:
    """The one outcome of an action that throws nothing."""
    return None if isinstance(outcomes, Throw) or len(outcomes) > 1 else outcomes[0]


@lru_cache(maxsize=64)
def _landings(dice: tuple[Die, ...]) -> list[tuple[Faces, Fraction]]:
    """One for each way that the dice can land, but for the order of those that are alike."""
    counts = Counter(dice)
    by_kind = [place for kind in counts for place, die in enumerate(dice) if die == kind]
    order = [by_kind.index(place) for place in range(len(dice))]
    found = []
    for hands in product(*(die.hands(count).items() for die, count in counts.items())):
        faces = tuple(chain.from_iterable(hand for hand, _ in hands))
        found.append((tuple(faces[place] for place in order), Fraction(prod(chance for _, chance in hands))))
    return found
