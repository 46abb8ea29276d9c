"""What a result can say beyond its value, for any game whose play can be followed."""

from collections.abc import Callable
from functools import cached_property
from math import sqrt
from random import Random
from typing import Protocol

from pushluck.core.figure import Figure
from pushluck.core.game import Number
from pushluck.core.tables import Table

from .endings import Endings, Played


class Followed(Protocol):
    def endings(self) -> Endings: ...

    def play(self, dice: Random) -> Played: ...


class PlayDetails:
    def __init__(self, policy: Callable[[], Table], follower: Callable[[], Followed]) -> None:
        self._policy, self._make_follower = policy, follower

    def policy(self) -> Table:
        return self._policy()

    def payouts(self) -> Table:
        games = self._endings.games
        return Table(
            {"Payout": _plain(won), "Chance": float(chance), "Error": 1.5 / sqrt(games) if games else 0.0}
            for won, chance in sorted(self._endings.endings.items())
        )

    def bust_chance(self) -> Figure:
        return self._endings.bust_chance

    def length(self) -> Figure:
        return Figure.of(self._endings.rolls, self._endings.rolls_error)

    def simulate(self, games: int, seed: int) -> Table:
        dice = Random(seed)
        return Table(
            {"Payout": _plain(won), "Fees": _plain(fees), "Rolls": rolls, "Bust": has_bust}
            for won, rolls, has_bust, fees in (self._follower.play(dice) for _ in range(games))
        )

    @cached_property
    def _follower(self) -> Followed:
        return self._make_follower()

    @cached_property
    def _endings(self) -> Endings:
        return self._follower.endings()


def _plain(amount: Number) -> int | float:
    return int(amount) if amount.denominator == 1 else float(amount)
