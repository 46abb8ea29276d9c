"""The conditions that a line may set on a feature, and what the things that meet each add up to."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar, get_args

from pushluck.core.game import Number

from .card import Sign, When

_FEW = 8

Item = TypeVar("Item")


class Conditions:
    """Those of one feature, on some things for which it has these values. With no name, the one for all."""

    def __init__(self, name: str | None, is_exact: bool, values: Sequence[Number]) -> None:
        self._name, self._is_exact = name, is_exact
        self._places: dict[Number, list[int]] = {value: [] for value in sorted(set(values))}
        for place, value in enumerate(values):
            self._places[value].append(place)

    def whens(self) -> Sequence[When | None]:
        if not (name := self._name):
            return [None]
        alone, above, below = ([When(name, sign, cut) for cut in self._places] for sign in get_args(Sign))
        return self._worth_a_line(alone, below, above[::-1])

    def totals(self, amounts: Sequence[int]) -> list[int]:
        """For each condition, of the things that meet it."""
        if not self._name:
            return [sum(amounts)]
        alone = [sum(map(amounts.__getitem__, places)) for places in self._places.values()]
        return self._worth_a_line(alone, list(accumulate(alone)), list(accumulate(reversed(alone))))

    def _worth_a_line(self, alone: list[Item], below: list[Item], above: list[Item]) -> list[Item]:
        """Values that were rounded down can only be asked for as “or more”. One of many is too narrow."""
        if not self._is_exact:
            return above[:-1]
        return (
            alone + below[1:-1] + above[1:-1] if len(alone) <= _FEW else alone[:1] + below[1:-1] + above[:-1]
        )
