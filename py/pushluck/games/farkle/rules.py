"""Throw the dice, set aside a group that scores, and then bank or throw the rest."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from pushluck.core import limits, words
from pushluck.core.dice import D6, Die
from pushluck.core.errors import Refusal
from pushluck.core.race import Race
from pushluck.reading import kinds
from pushluck.reading.fields import Kind, declare
from pushluck.reading.positions import read_points

from .dice import DICE, MOST_DICE, Cup
from .scoring import UNIT, Card, Scorer, scorer_for

POINT = "point"

_LINES = (*Card._fields, "opening", "minimum", "goal", "last_round")
SETS: dict[str, dict[str, Any]] = {
    name: dict(zip(_LINES, column, strict=True))
    for name, column in {
        "box": (300, "flat", 1500, 0, 0, 1500, 1500, 2500, 500, 0, 10_000, True),
        "basic": (1000, "none", 0, 0, 0, 0, 0, 0, 0, 0, 10_000, False),
        "kingdom_come": (1000, "doubles", 1500, 500, 750, 0, 0, 0, 0, 0, 4_000, False),
    }.items()
}


def _amount(least: int = 0, most: int = limits.FARKLE_AMOUNT) -> Kind[int]:
    return Kind(lambda typed: read_points(typed, UNIT, least, most))


def _line(kind: Kind[Any], label: str, help: str) -> Any:
    """None leaves it to the named set."""
    return declare(replace(kind, choices=kind.choices and ("", *kind.choices)), None, label, help)


@dataclass(frozen=True)
class Farkle:
    name: ClassVar[str] = "farkle"

    rules: str = declare(
        kinds.choice(*SETS), "box", "Named set", "Any other field overrides it.", common=True
    )
    three_ones: int | None = _line(_amount(), "Three 1s", "Any other three alike are 100 times the face.")
    more_of_a_kind: str | None = _line(
        kinds.choice("none", "flat", "doubles", "multiplies"), "More of a kind", "Four, five and six alike."
    )
    straight: int | None = _line(_amount(), "Straight", "1 to 6.")
    low_straight: int | None = _line(_amount(), "Low straight", "1 to 5.")
    high_straight: int | None = _line(_amount(), "High straight", "2 to 6.")
    three_pairs: int | None = _line(_amount(), "Three pairs", "Of three different faces.")
    four_and_pair: int | None = _line(_amount(), "Four and a pair", "Of two different faces.")
    two_triples: int | None = _line(_amount(), "Two triples", "Of two different faces.")
    opening: int | None = _line(_amount(), "Opening score", "The least that a player with no score may bank.")
    minimum: int | None = _line(_amount(), "Minimum", "The least that may ever be banked.")
    goal: int | None = _line(_amount(UNIT, limits.FARKLE_GOAL), "Goal", "The score to race to.")
    last_round: bool | None = _line(kinds.FLAG, "Last round", "The others get one turn to pass the leader.")
    count: int | None = declare(
        kinds.optional(kinds.whole(1, MOST_DICE)), None, "Fair dice", "Six, unless given."
    )
    dice: tuple[Die, ...] | None = declare(
        DICE, None, "Loaded dice", "Each die’s weights, with | between dice."
    )
    rival_dice: tuple[Die, ...] | None = declare(
        DICE, None, "Rival’s dice", "The second seat’s, if they differ."
    )
    all_rivals: bool | None = _line(
        kinds.FLAG, "For every rival", "Every later seat has the rival’s dice too."
    )
    objective: str = declare(
        kinds.choice("points", "win"), "points", "Objective", "The most points this turn, or the win.", True
    )
    seats: int = declare(kinds.SEATS, 2, "Seats", "How many play, for the win.")

    def __post_init__(self) -> None:
        """Whatever changes nothing is dropped, so that equal rules are equal."""
        if self.dice and self.count and self.count != len(self.dice):
            listed = words.count(len(self.dice), "die", "dice")
            raise Refusal(f"This is {self.count}, but the list has {listed}. Give only one of them.", "count")
        dice = self.dice or (D6,) * (self.count or MOST_DICE)
        is_fair = set(dice) == {D6}
        rival_dice = None if self.rival_dice == dice else self.rival_dice
        shortest = {
            name: None for name, usual in SETS[self.rules].items() if getattr(self, name) == usual
        } | {
            "count": len(dice) if is_fair and len(dice) < MOST_DICE else None,
            "dice": None if is_fair else dice,
            "rival_dice": rival_dice,
            "all_rivals": True if self.all_rivals and rival_dice else None,
        }
        for name, value in shortest.items():
            object.__setattr__(self, name, value)
        for field in "dice", "rival_dice":
            if (some := getattr(self, field)) and not Cup.of(some).can_score(self.scorer):
                raise Refusal("No throw of these dice scores, so nobody could ever win.", field)

    @cached_property
    def in_force(self) -> dict[str, Any]:
        own = {name: getattr(self, name) for name in _LINES}
        return SETS[self.rules] | {name: value for name, value in own.items() if value is not None}

    @cached_property
    def card(self) -> Card:
        return Card(*(self.in_force[name] for name in Card._fields))

    @property
    def scorer(self) -> Scorer:
        return scorer_for(self.card)

    @cached_property
    def cup(self) -> Cup:
        return Cup.of(self.dice or (D6,) * (self.count or MOST_DICE))

    @cached_property
    def match(self) -> Race:
        line = self.in_force
        return Race(
            line["goal"], "chase" if line["last_round"] else "at_once", UNIT, line["opening"], line["minimum"]
        )
