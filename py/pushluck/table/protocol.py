"""What a table game provides. Play, the Advisor, the computer, the review and links need nothing else.

A turn is a run of rolls, with a choice after each: bank, or one of the ways to roll on. It ends in a bank, a
bust, or a wipe of the whole score. A position is how a turn stands, and holds no score.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import Field
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar

from pushluck.core.answers import Advice, Solved
from pushluck.core.race import Race, Standing
from pushluck.solvers.kernel.shapes import Place
from pushluck.solvers.race.match import Match
from pushluck.solvers.race.pace import Pace
from pushluck.solvers.race.solo import Solo
from pushluck.solvers.race.turns import Turns

from .parts import About, Group, Key, Move, Prompt, Roll, Shelved

if TYPE_CHECKING:
    from .glance import TableGlance

Position = TypeVar("Position", bound=Hashable)
Position_contra = TypeVar("Position_contra", bound=Hashable, contravariant=True)


class Rules(Protocol):
    """A frozen dataclass of declared fields, from which its spec, form and link follow."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    name: ClassVar[str]
    position_fields: ClassVar[tuple[str, ...]]

    def __hash__(self) -> int: ...


class Adviser(Protocol[Position_contra]):
    """Solves one turn. Given the mover's `score`, it heeds a wipe, and any least that opens a score."""

    @property
    def turns(self) -> Turns:
        """For the solvers of a race."""

    def solve(self, score: int = ..., /) -> Solved: ...

    def advise(self, position: Position_contra, score: int = ..., /) -> Advice: ...

    def places(self, position: Position_contra, /) -> Mapping[str, tuple[Place, int]]:
        """For each way to roll on, where in `turns` it leads, and with how many units of points."""


class Stored(Protocol):
    SEATS: int  # the most that are solved
    QUICK_SEATS: int  # the most for which advice takes no longer than a tap may

    def solo(self) -> Solo: ...
    def match(self, seats: int) -> Match: ...
    def pace(self) -> Pace: ...


class TableGame(Protocol[Position]):
    shelf: ClassVar[tuple[Shelved, ...]]
    race: Race
    about: About
    can_wipe: bool
    is_one_turn: bool  # whether `solve` and `advise` are asked about a turn, and not about a match
    seats: int  # of that match
    is_turn_quick: bool  # whether one turn is solved with no wait worth a second worker

    def __hash__(self) -> int: ...
    def for_seat(self, seat: int, /) -> "TableGame[Position]":
        """The game with that seat's own dice. Every seat after the third has the third's."""

    # The rules
    def start(self) -> Position: ...
    def points(self, position: Position, /) -> int: ...
    def moves(self, position: Position, standing: Standing, /) -> list[Move]:
        """The choices after a roll, with `stop` last."""

    def groups(self, position: Position, standing: Standing, /) -> list[Group]:
        """Where moves pick dice: every set of them, numbered with a bit for each die."""

    def roll(self, position: Position, move: Move, dice: Random, /) -> Roll[Position]:
        """Links replay through this, so what it draws from `dice` must never change."""

    # Real dice. `tapped` has the tokens of the keys so far in this roll.
    def keys(self, position: Position, move: Move, tapped: Sequence[str], /) -> list[Key]: ...
    def prompt(self, position: Position, move: Move, tapped: Sequence[str], /) -> Prompt: ...
    def landed(self, position: Position, move: Move, tapped: Sequence[str], /) -> Roll[Position] | None:
        """None until the whole roll is in."""

    # The page. What `board` and `strategy` give is read only by the game's own folder in the site.
    def board(
        self, rolls: Sequence[Roll[Position]], unrolled: Position, move: Move, tapped: Sequence[str], /
    ) -> object: ...
    def strategy(self) -> object: ...
    def questions(self) -> Mapping[str, Callable[..., object]]:
        """Whatever else that folder asks, by name."""

    def read_position(self, fields: Mapping[str, object], /) -> Position: ...
    def write_position(self, position: Position, /) -> dict[str, str]: ...

    # Advice
    def check(self) -> None:
        """Refuses rules that only a solve shows to be impossible. A new game waits for this."""

    def adviser(self) -> Adviser[Position]:
        """For the most points."""

    def target_adviser(self) -> Adviser[Position] | None:
        """Where the rules ask for so many points in one turn."""

    def stored(self) -> Stored | None:
        """Where these rules were solved in advance, and so advice takes no time."""

    def sample_turns(self) -> Mapping[str, Sequence[Position]]:
        """Named runs of positions that differ only in their points, for Strategy to show thresholds on."""

    def glance(self) -> "TableGlance":
        """What a pocket card may go by, and what one is worth."""

    def habit(self, level: str, position: Position, /) -> list[str]:
        """What a `careless` player does, or one with a rule of `thumb`, and then what if it is ruled out."""
