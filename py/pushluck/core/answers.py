"""What the verbs give back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from math import floor, inf, log10
from typing import TYPE_CHECKING, Any, NotRequired, Protocol, Self, TypedDict

from . import limits, words
from .errors import Refusal
from .figure import Figure, FigureJson, Tie, kind_of_tie

if TYPE_CHECKING:
    from .tables import Table


class SolvedJson(TypedDict):
    value: FigureJson
    strategy: str
    stages: tuple[tuple[str, str], ...]
    chances: NotRequired[list[FigureJson]]


class AdviceJson(TypedDict):
    best: tuple[str, ...]
    tie: Tie | None
    actions: dict[str, FigureJson]
    places: int  # to which the worths are shown
    reason: str
    bust_chance: FigureJson | None
    threshold: int | None


class CheckedJson(TypedDict):
    correct: bool
    slip: str | None
    also: tuple[str, ...]
    cost: FigureJson | None
    reason: str


class Details(Protocol):
    def policy(self) -> "Table": ...
    def payouts(self) -> "Table": ...
    def bust_chance(self) -> Figure: ...
    def length(self) -> Figure: ...
    def simulate(self, games: int, seed: int) -> "Table": ...


@dataclass(frozen=True)
class Solved:
    """A game's worth at the start, and best play in words."""

    value: Figure
    strategy: str
    stages: tuple[tuple[str, str], ...] = ()  # where a sentence is not enough: a table, its headings first
    chances: tuple[Figure, ...] = ()  # in a match, every seat's

    def policy(self) -> "Table":
        """Each position with a choice: the best action there, and what each action is worth."""
        return self._details().policy()

    def payouts(self) -> "Table":
        """The chance of each payout, before any fees."""
        return self._details().payouts()

    def bust_chance(self) -> Figure:
        return self._details().bust_chance()

    def length(self) -> Figure:
        """How many rolls a game takes, on average."""
        return self._details().length()

    def simulate(self, games: int = 1_000, seed: int = 0) -> "Table":
        """A row for each game. The same seed gives the same games."""
        if not (isinstance(games, int) and 1 <= games <= limits.SIMULATED):
            raise Refusal(f"Give a whole number of games, from 1 to {limits.SIMULATED:,}.", "games")
        return self._details().simulate(games, seed)

    def with_details(self, make: Callable[[], Details]) -> Self:
        """They are no field, so that a result still compares, copies and pickles as its figures do."""
        vars(self)["_details"] = cache(make)
        return self

    def _details(self) -> Details:
        raise Refusal(
            "This is known of one player’s game, straight from `solve` or `evaluate`, and not of a match."
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def _repr_html_(self) -> str:
        from .tables import Table

        seats = {f"Seat {seat}": str(chance) for seat, chance in enumerate(self.chances, 1)}
        head, *rows = self.stages or [()]
        stages = Table(dict(zip(head, row, strict=True)) for row in rows)._repr_html_() if rows else ""
        return (
            Table([{"Strategy": self.strategy, **(seats or {"Value": str(self.value)})}])._repr_html_()
            + stages
        )

    def to_json(self) -> SolvedJson:
        solved: SolvedJson = {"value": self.value.to_json(), "strategy": self.strategy, "stages": self.stages}
        return (
            {**solved, "chances": [chance.to_json() for chance in self.chances]} if self.chances else solved
        )


@dataclass(frozen=True)
class Advice:
    """Every action that ties for best, what each action is worth, and why."""

    best: tuple[str, ...]
    actions: dict[str, Figure]
    reason: str
    bust_chance: Figure | None = None  # of the next roll, in a game that can bust
    threshold: int | None = None  # at the table, the fewest points at which banking is as good as rolling
    bust_chances: dict[str, Figure] = field(default_factory=dict)  # where each way to roll on has its own

    @property
    def tie(self) -> Tie | None:
        """Why several actions are called best, if they are."""
        return kind_of_tie(self.actions[action] for action in self.best) if len(self.best) > 1 else None

    @property
    def _places(self) -> int:
        """Enough to tell the actions apart, but no more than their errors support."""
        worths = self.actions.values()
        error = max(1e-3 if worth.is_estimate else worth.error for worth in worths)
        supported = floor(1e-9 - log10(error)) if 0 < error < inf else 10
        return max(2, min(words.places_apart(worth.approx for worth in worths), supported))

    def _repr_html_(self) -> str:
        from .tables import Table

        rows = (
            {"Action": name, "Worth": str(n), "Best": ("yes" if name in self.best else "")}
            for name, n in self.actions.items()
        )
        return Table(map(dict, rows))._repr_html_()

    def to_json(self) -> AdviceJson:
        return {
            "best": self.best,
            "tie": self.tie,
            "actions": {action: worth.to_json() for action, worth in self.actions.items()},
            "places": self._places,
            "reason": self.reason,
            "bust_chance": self.bust_chance.to_json() if self.bust_chance else None,
            "threshold": self.threshold,
        }


@dataclass(frozen=True)
class Checked:
    """Whether an answer is right. `slip` names the usual mistake that gives it, and `also` any others."""

    correct: bool
    reason: str
    slip: str | None = None
    cost: Figure | None = None  # what such play loses or, if the play was right, how far off the price is
    also: tuple[str, ...] = ()

    def to_json(self) -> CheckedJson:
        return {
            "correct": self.correct,
            "slip": self.slip,
            "also": self.also,
            "cost": self.cost.to_json() if self.cost else None,
            "reason": self.reason,
        }


@dataclass(frozen=True)
class PocketCard:
    """The best short rule that was found, and what it is worth beside best play."""

    lines: tuple[str, ...]
    small_print: str
    value: Figure
    best: Figure
    measure: str  # what those two are, in words
    by_length: tuple[Figure, ...]  # the worth with one line, with two, and so on

    def to_json(self) -> dict[str, object]:
        worths = {"value": self.value.to_json(), "best": self.best.to_json()}
        by_length = [worth.to_json() for worth in self.by_length]
        return {"lines": self.lines, "small_print": self.small_print, **worths, "by_length": by_length}


class RaceDetails(Protocol):
    def rounds(self) -> "Table": ...
    def length(self) -> Figure: ...
    def halfway_leader_wins(self) -> Figure: ...
    def against(self, rule: Callable[[Any], Any], /) -> Figure: ...


@dataclass(frozen=True)
class Raced:
    """The first player's chance, and every seat's. The methods sample, and give three standard errors."""

    value: Figure
    strategy: str
    chances: tuple[Figure, ...]
    _race: RaceDetails = field(repr=False, compare=False)

    def rounds(self) -> "Table":
        """The chance that a race takes each number of rounds."""
        return self._race.rounds()

    def length(self) -> Figure:
        """How many rounds it takes, on average."""
        return self._race.length()

    def halfway_leader_wins(self) -> Figure:
        """How often the first to half the goal wins."""
        return self._race.halfway_leader_wins()

    def against(self, rule: Callable[[Any], Any]) -> Figure:
        """How often best play beats this rule in a race of two, with each going first in turn."""
        return self._race.against(rule)

    def to_json(self) -> SolvedJson:
        return Solved(self.value, self.strategy, chances=self.chances).to_json()

    def _repr_html_(self) -> str:
        return Solved(self.value, self.strategy, chances=self.chances)._repr_html_()
