"""How a game turns out under a given way of playing: what it pays, how often it busts and how long it takes.

The mean number of visits to each position is solved for, and all else is a sum over those visits.
Where the positions are too many, games are sampled instead, and the error is a sampling error.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import accumulate, groupby
from math import ceil, sqrt
from random import Random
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
_SAMPLED_ROLLS = 300_000
_SAMPLED_GAMES = 20_000
_BARS = 40
_SURE = 3  # standard errors


class Branch(NamedTuple):
    chance: Number
    state: Any
    won: Number  # before fees
    rolled: bool
    bust: bool
    fee: Number = 0


class Played(NamedTuple):
    won: Number  # before fees
    rolls: int
    has_bust: bool
    fees: Number


class Place(NamedTuple):
    state: Any
    won: Number = 0
    has_bust: bool = False

    def after(self, step: Branch) -> "Place":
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
    fees: Number = 0
    games: int = 0  # if they were sampled
    rolls_error: float = 0.0
    fees_error: float = 0.0
    is_rounded: bool = False  # whether the amounts are

    @property
    def bust_chance(self) -> Figure:
        return Figure.of(self.busts, _SURE / (2 * sqrt(self.games)) if self.games else 0)

    def payouts(self, can_bust: bool, has_fees: bool = False, discounted: bool = False) -> Payouts:
        mean = sum(amount * chance for amount, chance in self.endings.items())
        spread = sqrt(sum(float(chance) * float(won - mean) ** 2 for won, chance in self.endings.items()))
        per_game = _SURE / sqrt(self.games) if self.games else 0.0
        rounding = 1e-30 if self.is_rounded else 0
        return {
            "sampled": self.games or None,
            "bars": _bars(self.endings),
            "bust": self.bust_chance if can_bust else None,
            "spread": Figure(spread, None, spread * (per_game or 1e-12)),
            "rolls": Figure.of(self.rolls, self.rolls_error),
            "gross": Figure.of(mean, spread * per_game + rounding),
            "fees": Figure.of(self.fees, self.fees_error + rounding) if has_fees else None,
            "discounted": discounted,
        }


Steps = Callable[[Any], list[Branch]]


class _TooMany(Exception):
    pass


class Follower:
    """`steps` says what can come next. From a state that `is_far`, they may go on without limit."""

    def __init__(
        self,
        start: Any,
        steps: Callable[[Any], Iterable[Branch]],
        is_far: Callable[[Any], object] = lambda _: False,
    ) -> None:
        self._start, self._is_far = Place(start), is_far

        @cache
        def known(state: Any) -> list[Branch]:
            report("Following best play")
            return list(steps(state))

        @cache
        def with_running_chances(state: Any) -> tuple[list[Branch], list[float]]:
            return known(state), list(accumulate(float(step.chance) for step in known(state)))

        self._steps, self._options = known, with_running_chances

    def endings(self) -> Endings:
        try:
            return _solved(self._start, self._steps, self._is_far)
        except _TooMany:
            return sample(self.play)

    def play(self, dice: Random) -> Played:
        state, won, has_bust = self._start
        rolls = 0
        fees: Number = 0
        for _ in range(2 * _SAMPLED_ROLLS):
            options, running = self._options(state)
            last = len(options) - 1
            drawn = bisect(running, dice.random() * running[-1], 0, last) if last else 0
            _, state, gain, rolled, bust, fee = options[drawn]
            won, rolls, has_bust = won + gain, rolls + rolled, has_bust or bust
            if fee:
                fees += fee
            if state is END:
                return Played(won, rolls, has_bust, fees)
        raise Refusal("Best play goes on for too long to follow to its end.", code="too_big")


def _solved(start: Place, steps_from: Steps, is_far: Callable[[Any], object]) -> Endings:
    onward: dict[Place, list[tuple[Branch, Place]]] = {}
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
            found.rolls += visits if any(step.rolled for step, _ in onward[place]) else 0
            for step, after in onward[place]:
                share = visits * step.chance
                if step.fee:
                    found.fees += share * step.fee
                if after.has_bust and not place.has_bust:
                    found.busts += share
                if after.state is END:
                    found.endings[after.won] += share
                else:
                    arriving[after] += share
    return found


def _visits(
    part: list[Place], onward: dict[Place, list[tuple[Branch, Place]]], arriving: dict[Place, Number]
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


def sample(play: Callable[[Random], Played]) -> Endings:
    dice, rolls = Random(0), 0
    games: list[Played] = []
    while len(games) < _SAMPLED_GAMES and (rolls < _SAMPLED_ROLLS or len(games) < 2):
        report("Playing sample games")
        games.append(play(dice))
        rolls += games[-1].rolls
    each, (won, lengths, busts, fees) = Fraction(1, len(games)), zip(*games, strict=True)
    found = Endings(games=len(games), rolls=rolls * each, busts=sum(busts) * each, fees=each * _total(fees))
    found.rolls_error = _SURE * max(_deviation(lengths), float(each)) / sqrt(len(games))
    found.fees_error = _SURE * max(_deviation(fees), float(each)) / sqrt(len(games))
    for amount, times in Counter(won).items():
        found.endings[amount] = times * each
    return found


def _deviation(amounts: Iterable[Number]) -> float:
    """`pstdev` works in fractions, which is slow."""
    mean = sum(floats := list(map(float, amounts))) / len(floats)
    return sqrt(sum((amount - mean) ** 2 for amount in floats) / len(floats))


def _total(amounts: Iterable[Number]) -> Number:
    return sum(amount * times for amount, times in Counter(amounts).items())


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
