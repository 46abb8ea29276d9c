"""The shapes of what the Strategy page is given."""

from typing import TypedDict

from pushluck.core.answers import Advice
from pushluck.core.figure import Figure

from .dice import Colour, Counts


class Example(TypedDict):
    cup: Counts
    footprints: Counts
    shotguns: Counts
    brains: int
    advice: Advice


class RaceExample(Example):
    scores: tuple[int, ...]


class PricedRule(TypedDict):
    banks_from: list[float | None]
    worth: Figure


class ThresholdRange(TypedDict):
    shotguns: int
    least: int
    most: int


class ThresholdSheet(TypedDict):
    footprints: Counts
    shotguns: Counts
    fullest: Counts
    thresholds: list[int | None]


class Thresholds(TypedDict):
    colours: list[str]
    arrangements: int
    ranges: list[ThresholdRange]
    sheets: list[ThresholdSheet]


class RaceFacts(TypedDict):
    chances: list[list[float]]
    tiebreak: float
    fewest_turns: Figure
    against_perfect: dict[str, list[Figure]]
    examples: list[RaceExample]


class ZombieFacts(TypedDict):
    dice: tuple[Colour, ...]
    hand: int
    bust_at: int
    goal: int
    turn: Figure
    first_roll_bust: Figure
    scoring_turns: Figure
    turns_to_goal: Figure
    finest_thumb: PricedRule
    rule_of_thumb: PricedRule
    full_cup: Example
    shrinking_cups: list[Example]
    red_shotgun: Example
    green_shotgun: Example
    roll_on_two: Example
    bank_on_none: Example
    race: RaceFacts


class ZombieStrategy(TypedDict):
    map: Thresholds
    facts: ZombieFacts | None  # only for the standard rules, whose reply the build prepares
