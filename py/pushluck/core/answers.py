"""What the verbs give back."""

from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from .figure import Figure, FigureJson, Tie, kind_of_tie


class SolvedJson(TypedDict):
    value: FigureJson
    strategy: str
    stages: tuple[tuple[str, str], ...]
    chances: NotRequired[list[FigureJson]]


class AdviceJson(TypedDict):
    best: tuple[str, ...]
    tie: Tie | None
    actions: dict[str, FigureJson]
    reason: str
    bust_chance: FigureJson | None
    threshold: int | None


class CheckedJson(TypedDict):
    correct: bool
    slip: str | None
    also: tuple[str, ...]
    cost: FigureJson | None
    reason: str


@dataclass(frozen=True)
class Solved:
    """A game's worth at the start, and best play in words."""

    value: Figure
    strategy: str
    stages: tuple[tuple[str, str], ...] = ()  # where a sentence is not enough: a table, its headings first
    chances: tuple[Figure, ...] = ()  # in a match, every seat's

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

    def to_json(self) -> AdviceJson:
        return {
            "best": self.best,
            "tie": self.tie,
            "actions": {action: worth.to_json() for action, worth in self.actions.items()},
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
