"""How a puzzle turns out under best play: what it pays, how often it busts and how long it takes.

The mean number of visits to each position is solved for, and all else is a sum over those visits.
Where the positions are too many, games are sampled instead, and the error is a sampling error.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, groupby
from math import ceil, sqrt
from random import Random
from statistics import pstdev
from typing import Any, NamedTuple

from .. import words
from ..errors import Refusal
from ..figure import Figure
from ..game import END, Number
from ..games.reroll import InHand, Reroll
from ..progress import report
from ..solvers.bracket import Bracket
from ..solvers.graph import components
from ..solvers.linear import Work, solve_equations
from .study import Study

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


@dataclass
class Tallies:
    endings: defaultdict[Number, Number] = field(default_factory=lambda: defaultdict(int))
    busts: Number = 0
    rolls: Number = 0
    games: int = 0  # if they were sampled
    rolls_error: float = 0.0


class _TooMany(Exception):
    pass


def payouts(study: Study) -> dict[str, object]:
    play = _BestPlay(study)
    try:
        found = _solved(play)
    except _TooMany:
        found = _sampled(play)
    mean = sum(amount * chance for amount, chance in found.endings.items())
    spread = sqrt(sum(float(chance) * float(amount - mean) ** 2 for amount, chance in found.endings.items()))
    per_game = _SURE / sqrt(found.games) if found.games else 0.0
    rolls = Figure.of(found.rolls, found.rolls_error)
    fee = getattr(study.game, "fee", 0)
    free = isinstance(study.game, Reroll) and not study.game.charge_first_roll
    fees = Figure.of(fee * (found.rolls - free), abs(fee) * found.rolls_error)
    gross = Figure.of(mean, spread * per_game)
    return {
        "sampled": found.games or None,
        "bars": _bars(found.endings),
        "bust": Figure.of(found.busts, per_game / 2) if getattr(study.game, "can_bust", False) else None,
        "spread": Figure(spread, None, spread * (per_game or 1e-12)),
        "rolls": rolls,
        "gross": gross,
        "fees": fees if fee else None,
        "discounted": getattr(study.game, "discount", 1) != 1,
    }


class _BestPlay:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.start = Place(study.game.start())
        study.solution.value(self.start.state)  # this settles how far a bracket looks
        self._known: dict[Hashable, list[Step]] = {}

    def steps(self, state: Hashable) -> list[Step]:
        if state not in self._known:
            report("Following best play")
            self._known[state] = list(self._steps(state))
        return self._known[state]

    def choice_beyond(self, state: Hashable) -> str | None:
        solution = self.study.solution
        return solution.choice_beyond(state) if isinstance(solution, Bracket) else None

    def _steps(self, state: Hashable) -> Iterator[Step]:
        game = self.study.game
        action = self.choice_beyond(state) or self.study.solution.choice(state)
        for chance, after, reward, shown in self.study.rules.outcomes(state, action):
            if isinstance(game, Reroll) and isinstance(after, InHand):
                yield Step(1, after, 0, False, False)  # a discount does not really end the game
                return
            refund = 0 if not shown else -reward if isinstance(game, Reroll) else getattr(game, "fee", 0)
            yield Step(chance, after, reward + refund, bool(shown), bool(shown and shown.bust))


def _solved(play: _BestPlay) -> Tallies:
    onward: dict[Place, list[tuple[Step, Place]]] = {}
    finished: set[Place] = set()
    steps = 0

    def successors(place: Place) -> Iterator[Place]:
        nonlocal steps
        onward[place] = [(step, place.after(step)) for step in play.steps(place.state)]
        steps += len(onward[place])
        if steps > _MOST_STEPS or play.choice_beyond(place.state):
            raise _TooMany
        return (after for _, after in onward[place] if after.state is not END and after not in finished)

    parts = []
    for part in components(play.start, successors):
        finished.update(part)
        parts.append(part)

    found = Tallies()
    arriving: defaultdict[Place, Number] = defaultdict(int, {play.start: 1})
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


def _sampled(play: _BestPlay) -> Tallies:
    dice = Random(0)
    running: dict[Hashable, list[float]] = {}
    games: list[tuple[Place, int]] = []
    steps = 0
    while len(games) < _SAMPLED_GAMES and (steps < _SAMPLED_STEPS or len(games) < 2):
        report("Playing sample games")
        place, rolls = play.start, 0
        while place.state is not END:
            options = play.steps(place.state)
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
    found = Tallies(
        games=len(games), rolls=sum(lengths) * each, busts=sum(end.has_bust for end, _ in games) * each
    )
    found.rolls_error = _SURE * max(pstdev(lengths), float(each)) / sqrt(len(games))
    for won, times in Counter(end.won for end, _ in games).items():
        found.endings[won] = times * each
    return found


def _bars(endings: dict[Number, Number]) -> list[dict[str, object]]:
    """One for each amount or, where they are many, for each band of amounts."""
    amounts = sorted(endings)
    width = Fraction(amounts[-1] - amounts[0], _BARS - 1) if len(amounts) > _BARS else None
    if width and all(amount.denominator == 1 for amount in amounts):
        width = Fraction(ceil(width))
    bands = groupby(amounts, lambda amount: (amount - amounts[0]) // width if width else amount)
    bars: list[dict[str, object]] = []
    for _, members in bands:
        band = list(members)
        label = " to ".join(dict.fromkeys(map(words.number, (band[0], band[-1]))))
        bars.append({"label": label, "chance": float(sum(endings[amount] for amount in band))})
    return bars
