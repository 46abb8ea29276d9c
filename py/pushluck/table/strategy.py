"""What Strategy can say of any game: how a turn turns out, and how the number of players bears on a race."""

from collections import defaultdict
from typing import NamedTuple

from pushluck.core.figure import Figure
from pushluck.solvers.endings import Bar
from pushluck.solvers.race.turns import ROUNDING

from .advisers import GraphAdviser
from .coach import coach_for
from .game import TableGame

_RARE = 5e-4  # a result that is less likely has no bar


class PlainStrategy(NamedTuple):
    turn: Figure  # the first, played for the most points
    bars: list[Bar]  # the chance of each gain
    scoring: Figure  # the chance that it gains anything
    is_a_race: bool


class TableSize(NamedTuple):
    chances: list[Figure]  # by seat
    banks_from: dict[str, int | None]  # by the name of a sample turn, for the first player as the game starts


def plain_strategy(game: TableGame) -> PlainStrategy:
    coach, start = coach_for(game), game.match.start(game.seats)
    adviser, gains = coach.adviser(0), defaultdict[float, float](float)
    assert isinstance(adviser, GraphAdviser)

    def payoff(result: object) -> float:
        return (
            -float("inf") if game.referee.why_not(start, result) else float(game.referee.gain(start, result))
        )

    for result, chance in adviser.graph.chances(payoff).items():
        gains[payoff(result)] += chance
    bars: list[Bar] = [
        {"label": f"{gain:g}", "chance": chance} for gain, chance in sorted(gains.items()) if chance > _RARE
    ]
    scoring = Figure(sum(chance for gain, chance in gains.items() if gain > 0), None, ROUNDING)
    return PlainStrategy(adviser.solve().value, bars, scoring, coach.race is not None)


def by_size(game: TableGame) -> list[TableSize]:
    coach, starts = coach_for(game), [game.match.start(seats) for seats in game.players if seats > 1]
    evaluators = [coach.winning(len(start.scores)) for start in starts]  # first, since it may pause
    sizes = []
    for start, evaluator in zip(starts, evaluators, strict=True):
        weighing = coach.weighing(start, evaluator)
        banks_from = {
            name: next((int(game.held(start, state)) for state in run if weighing.stops(state)), None)
            for name, run in game.sample_turns().items()
        }
        sizes.append(TableSize(evaluator.by_seat(start), banks_from))
    return sizes
