"""The protocol that every game follows.

A game says what a player may do, what can then happen, and with what chance. Solvers read those outcomes
and play samples them, so each rule is written once.
"""

from collections.abc import Hashable, Sequence
from enum import Enum
from fractions import Fraction
from typing import Any, Final, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

Number = int | Fraction
State = TypeVar("State", bound=Hashable)
State_contra = TypeVar("State_contra", bound=Hashable, contravariant=True)


class End(Enum):
    END = "end"


END: Final = End.END
CERTAIN: Final = 1
ROLL: Final = "roll"
STOP: Final = "stop"
TAKE: Final = "take"
METHODS: Final = ("start", "actions", "outcomes")  # that every Game has


class Shown(NamedTuple):
    """What the players see of a roll. No solver reads it."""

    faces: tuple[Any, ...]  # numbers, words or emoji
    bust: bool | str = False  # or its cause, such as “A farkle”


class Outcome(NamedTuple, Generic[State]):
    """One thing that can happen: its chance, where it leads, and what it pays at once."""

    chance: Number
    state: State | End
    reward: Any = 0  # a Number; at the table, a turn may end in any result that its match takes
    shown: Shown | None = None


class Game(Protocol[State]):
    """A game for one player, who wants the greatest total reward on average."""

    def start(self) -> State: ...

    def actions(self, state: State, /) -> Sequence[str]:
        """What may be done here. A state with one action is a matter of chance alone."""

    def outcomes(self, state: State, action: str, /) -> Sequence[Outcome[State]]:
        """All that the action can lead to. The chances sum to 1."""


@runtime_checkable
class Proves(Protocol[State_contra]):
    """A game with endless states, which spares the solver the ones that cannot matter."""

    def proved_best(self, state: State_contra, /) -> str | None:
        """An action that is known, by argument, to be at least as good as any other here."""


@runtime_checkable
class Minimises(Protocol[State_contra]):
    """A game in which some choices seek the least reward: a low score's, or an opponent's."""

    def wants_least(self, state: State_contra, /) -> bool: ...


@runtime_checkable
class Approximates(Protocol):
    """A game whose rewards may be roots or logarithms, which it rounds more finely than the solver does."""

    @property
    def has_rounded(self) -> bool: ...


class Edge(NamedTuple):
    """What argument alone says of a state, in a game with too many to follow them all.

    Play from it ends in a stop or in a bust. `restart` is what a bust leaves: nothing, or a fresh start.
    """

    by_stopping: Number  # some play earns this
    by_busting: Number | None  # and some, if a bust can be had for sure, this and the restart
    most_by_stopping: Number  # no play earns more than the greater of this
    most_by_busting: Number | None  # and this with the restart

    def least(self, restart: Number) -> Number:
        return (
            self.by_stopping if self.by_busting is None else max(self.by_stopping, self.by_busting + restart)
        )

    def most(self, restart: Number) -> Number:
        busting = self.most_by_busting
        return self.most_by_stopping if busting is None else max(self.most_by_stopping, busting + restart)


def roll_or_stop(may_roll: bool, may_stop: bool) -> list[str]:
    return [action for action, may in ((ROLL, may_roll), (STOP, may_stop)) if may]
