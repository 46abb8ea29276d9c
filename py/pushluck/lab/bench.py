"""A file's game with its knobs turned, and all that the Lab asks of it."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, NotRequired, TypedDict

from pushluck.core import words
from pushluck.core.errors import Problem, Refusal
from pushluck.core.figure import Figure
from pushluck.puzzles.what_if import between
from pushluck.reading.fields import blaming, read_name
from pushluck.reading.introduction import Introduction
from pushluck.reading.numbers import read_number

from .guard import Guard, Rule
from .knobs import knobs_of, turned
from .own_match import GuardedMatch
from .race import Racing
from .rules import Leak, price, read_rules
from .source import Script, tracing
from .table import OwnTable
from .trial import Trial
from .views import Views

FILE = "game.py"

_PATIENCE = 150_000  # outcomes in fractions, which take a browser a few seconds
_SWEPT = 11


class RaceRules(TypedDict):
    goal: str  # or empty, for no race
    seats: str
    last_round: bool


class RuleRow(TypedDict):
    name: str
    worth: NotRequired[Figure]
    loss: NotRequired[Figure]
    leaks: NotRequired[list[Leak]]
    problem: NotRequired[Problem]


class Measures(NamedTuple):
    value: Figure
    bust: Figure
    rolls: Figure
    edge: Figure | None  # the first player's chance, less an even share


class KnobPoint(NamedTuple):
    x: float
    label: str
    measures: Measures | None
    problem: str


class Bench:
    def __init__(self, script: Script, knobs: Mapping[str, object]) -> None:
        self.script = script._replace(game=turned(script.game, knobs))
        self.trial = Trial(self.script.game, patience=_PATIENCE)
        self.views = Views(self.trial)
        self._raced: tuple[RaceRules, Racing] | None = None

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return read_rules(self.script.rules)

    def priced_rules(self) -> list[RuleRow]:
        rows: list[RuleRow] = [
            {"name": "Best play", "worth": self.trial.solution.value(self.trial.start), "loss": Figure.of(0)}
        ]
        for name, rule in [*self.rules.items(), ("Random play", None)]:
            try:
                with tracing(FILE):
                    worth, loss, leaks = price(self.trial, rule, _PATIENCE)
                rows.append({"name": name, "worth": worth, "loss": loss, "leaks": leaks})
            except Refusal as refusal:
                rows.append({"name": name, "problem": refusal.to_json()})
        return rows

    def racing(self, race: RaceRules) -> Racing:
        if not self._raced or self._raced[0] != race:
            game = Guard(self.script.game)  # its own, since a race meets states that a turn alone does not
            self._raced = race, Racing(game, race["goal"], race["seats"] or 2, race["last_round"])
        return self._raced[1]

    def table(self, race: RaceRules, introduction: Introduction) -> OwnTable:
        """A race, if one is set. Otherwise it is the file's own match, if it has one."""
        if race["goal"].strip():
            racing = self.racing(race)
            return OwnTable(self.trial, racing.race, racing.graph, introduction)
        match = None if self.script.match is None else GuardedMatch(self.script.match)
        return OwnTable(self.trial, match, None, introduction)

    def measures(self, race: RaceRules) -> Measures:
        details, edge = self.trial.details(), None
        if race["goal"].strip():
            edge = self.racing(race).solved().value + -Fraction(1, self.racing(race).seats)
        return Measures(
            self.trial.solution.value(self.trial.start), details.bust_chance(), details.length(), edge
        )

    def sweep(self, name: str, ends: Mapping[str, object], race: RaceRules) -> list[KnobPoint]:
        knobs = {knob.name: knob for knob in knobs_of(self.script.game)}
        knob, bounds, points = knobs[read_name(name, knobs, "knob")], [], []
        for end, typed in ends.items():
            with blaming(end):
                bounds.append(read_number(typed))
        for x in between(min(bounds), max(bounds), read_number(knob.value), knob.is_whole, _SWEPT):
            try:
                with tracing(FILE):
                    found, problem = Bench(self.script, {knob.name: x}).measures(race), ""
            except Refusal as refusal:
                found, problem = None, str(refusal)
            points.append(KnobPoint(float(x), words.number(x), found, problem))
        return points
