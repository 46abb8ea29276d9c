"""An action's outcomes, gathered into whole-number weights."""

from collections.abc import Mapping, Sequence
from math import lcm
from typing import Generic

from pushluck.core.game import END, Number, Outcome, State

from .linear import weighted_sum


class Move(Generic[State]):
    """Worth: reward + Σ weight × (value of that state) / ways. The rest of the ways end the game."""

    __slots__ = ("onward", "reward", "ways")

    def __init__(self, reward: Number, onward: dict[State, int], ways: int) -> None:
        self.reward, self.onward, self.ways = reward, onward, ways

    def worth(self, values: Mapping[State, Number]) -> Number:
        if not self.onward:
            return self.reward
        if self.ways == 1:
            (state,) = self.onward
            return values[state] + self.reward if self.reward else values[state]
        terms = [(weight, values[state]) for state, weight in self.onward.items()]
        return weighted_sum([(self.ways, self.reward), *terms] if self.reward else terms, self.ways)


def gather(outcomes: Sequence[Outcome[State]]) -> Move[State]:
    if len(outcomes) == 1:
        _, state, reward, _ = outcomes[0]
        return Move(reward, {} if state is END else {state: 1}, 1)
    ratios, ways = [], 1
    for outcome in outcomes:
        ratios.append(ratio := outcome.chance.as_integer_ratio())
        if ways % ratio[1]:
            ways = lcm(ways, ratio[1])
    onward: dict[State, int] = {}
    rewards = []
    for (above, below), (_, state, reward, _) in zip(ratios, outcomes, strict=True):
        if weight := above * (ways // below):
            if reward:
                rewards.append((weight, reward))
            if state is not END:
                onward[state] = onward.get(state, 0) + weight
    return Move(weighted_sum(rewards, ways) if rewards else 0, onward, ways)
