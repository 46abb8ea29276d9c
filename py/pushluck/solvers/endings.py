"""How a game turns out under a given way of playing: what it pays, how often it busts and how long it takes.

The mean number of visits to each position is solved for, and all else is a sum over those visits.
Where the positions are too many, games are sampled instead, and the error is a sampling error.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import accumulate, groupby
from math import ceil, sqrt
from random import Random
from statistics import pstdev
from typing import Any, NamedTuple, TypedDict

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import END, Number
from pushluck.core.progress import report

from .graph import components
from .linear import Work, solve_equations

_MOST_STEPS = 30_000
_LARGEST_LOOP = 3_000
_LOOP_WORK = 1_000_000
_SAMPLED_STEPS = 400_000
_SAMPLED_GAMES = 20_000
_BARS = 40
_SURE = 3  # standard errors


class Step(NamedTuple):
    chance: Number
    state: Any
    won: Number  # before fees
    rolled: bool
    bust: bool


class Place(NamedTuple):
    state: Any
    won: Number = 0
    has_bust: bool = False

    def after(self, step: Step) -> "Place":
        return Place(step.state, self.won + step.won, self.has_bust or step.bust)


class Bar(TypedDict):
    label: str
    chance: float


class Payouts(TypedDict):
    sampled: int | None
    bars: list[Bar]
    bust: Figure | None
    spread: Figure
    rolls: Figure
    gross: Figure
    fees: Figure | None
    discounted: bool


@dataclass
class Endings:
    endings: defaultdict[Number, Number] = field(default_factory=lambda: defaultdict(int))
    busts: Number = 0
    rolls: Number = 0
    games: int = 0  # if they were sampled
    rolls_error: float = 0.0

    def payouts(self, can_bust: bool, fees: Figure | None = None, discounted: bool = False) -> Payouts:
        mean = sum(amount * chance for amount, chance in self.endings.items())
        spread = sqrt(sum(float(chance) * float(won - mean) ** 2 for won, chance in self.endings.items()))
        per_game = _SURE / sqrt(self.games) if self.games else 0.0
        return {
            "sampled": self.games or None,
            "bars": _bars(self.endings),
            "bust": Figure.of(self.busts, per_game / 2) if can_bust else None,
            "spread": Figure(spread, None, spread * (per_game or 1e-12)),
            "rolls": Figure.of(self.rolls, self.rolls_error),
            "gross": Figure.of(mean, spread * per_game),
            "fees": fees,
            "discounted": discounted,
        }


Steps = Callable[[Any], list[Step]]


class _TooMany(Exception):
    pass


def endings(start: Any, steps: Callable[[Any], Iterable[Step]], is_far: Callable[[Any], object]) -> Endings:
    """`steps` says what can come next. From a state that `is_far`, they may go on without limit."""

    @cache
    def known(state: Any) -> list[Step]:
        report("Following best play")
        return list(steps(state))

    try:
        return _solved(Place(start), known, is_far)
    except _TooMany:
        return _sampled(Place(start), known)


def _solved(start: Place, steps_from: Steps, is_far: Callable[[Any], object]) -> Endings:
    onward: dict[Place, list[tuple[Step, Place]]] = {}
    finished: set[Place] = set()
    steps = 0

    def successors(place: Place) -> list[Place]:
        nonlocal steps
        onward[place] = [(step, place.after(step)) for step in steps_from(place.state)]
        steps += len(onward[place])
        if steps > _MOST_STEPS or is_far(place.state):
            raise _TooMany
        return [after for _, after in onward[place] if after.state is not END]

    parts = []
    for part in components(start, successors, finished):
        finished.update(part)
        parts.append(part)

    found = Endings()
    arriving: defaultdict[Place, Number] = defaultdict(int, {start: 1})
    for part in reversed(parts):
        for place, visits in _visits(part, onward, arriving).items():
            report("Adding up the payouts")
            if visits.denominator.bit_length() > 2_000:
                raise _TooMany
            found.rolls += visits * any(step.rolled for step, _ in onward[place])
            for step, after in onward[place]:
                share = visits * step.chance
                if after.has_bust and not place.has_bust:
                    found.busts += share
                if after.state is END:
                    found.endings[after.won] += share
                else:
                    arriving[after] += share
    return found


def _visits(
    part: list[Place], onward: dict[Place, list[tuple[Step, Place]]], arriving: dict[Place, Number]
) -> dict[Place, Number]:
    """A place is visited as often as play arrives from outside, plus its shares of the visits within."""
    shares: dict[Place, dict[Place, Fraction]] = {place: {} for place in part}
    if len(part) > _LARGEST_LOOP:
        raise _TooMany
    for place in part:
        for step, after in onward[place]:
            if after in shares:
                shares[after][place] = shares[after].get(place, Fraction(0)) + step.chance
    try:
        visits = solve_equations({place: arriving[place] for place in part}, shares, Work(_LOOP_WORK))
    except Refusal:
        raise _TooMany from None
    if visits is None:  # a discount alone lets a policy that never stops have a worth
        raise Refusal("Best play is to roll for ever, so nothing is ever paid out.", "discount", "endless")
    return visits


def _sampled(start: Place, steps_from: Steps) -> Endings:
    dice = Random(0)
    running: dict[Any, list[float]] = {}
    games: list[tuple[Place, int]] = []
    steps = 0
    while len(games) < _SAMPLED_GAMES and (steps < _SAMPLED_STEPS or len(games) < 2):
        report("Playing sample games")
        place, rolls = start, 0
        while place.state is not END:
            options = steps_from(place.state)
            step = options[0]
            if len(options) > 1:
                if place.state not in running:
                    running[place.state] = list(accumulate(float(option.chance) for option in options))
                (step,) = dice.choices(options, cum_weights=running[place.state])
            place, rolls, steps = place.after(step), rolls + step.rolled, steps + 1
            if steps > 3 * _SAMPLED_STEPS:
                raise Refusal("Best play goes on for too long to follow to its end.", code="too_big")
        games.append((place, rolls))
    each, lengths = Fraction(1, len(games)), [rolls for _, rolls in games]
    found = Endings(
        games=len(games), rolls=sum(lengths) * each, busts=sum(end.has_bust for end, _ in games) * each
    )
    found.rolls_error = _SURE * max(pstdev(lengths), float(each)) / sqrt(len(games))
    for won, times in Counter(end.won for end, _ in games).items():
        found.endings[won] = times * each
    return found


def _bars(endings: dict[Number, Number]) -> list[Bar]:
    """One for each amount or, where they are many, for each band of amounts."""
    amounts = sorted(endings)
    width = Fraction(amounts[-1] - amounts[0], _BARS - 1) if len(amounts) > _BARS else None
    if width and all(amount.denominator == 1 for amount in amounts):
        width = Fraction(ceil(width))
    bands = groupby(amounts, lambda amount: (amount - amounts[0]) // width if width else amount)
    bars: list[Bar] = []
    for _, members in bands:
        band = list(members)
        label = " to ".join(dict.fromkeys(map(words.number, (band[0], band[-1]))))
        bars.append({"label": label, "chance": float(sum(endings[amount] for amount in band))})
    return bars
