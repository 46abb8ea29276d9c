"""Every seat's chance in a race, whether solved or estimated."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from itertools import count

from pushluck.core.figure import Figure
from pushluck.core.race import Race, Standing

from .last_round import Chances, contenders

_UNSEEN = 1e-4  # a chance is shown to a tenth of a per cent


class Odds(ABC):
    race: Race
    error: float  # wherever it is no estimate

    @abstractmethod
    def chances(self, standing: Standing) -> Chances:
        """By seat, before the mover's first roll."""

    def is_estimate(self, _standing: Standing) -> bool:
        return False

    def chance(self, standing: Standing, seat: int) -> float:
        return self.chances(standing)[seat]

    def figure(self, chance: float, is_estimate: bool) -> Figure:
        return Figure(
            chance, None, 0.0 if is_estimate else self.error, is_estimate=is_estimate, unseen=_UNSEEN
        )

    def figures(self, standing: Standing) -> list[Figure]:
        return self.by_seat(standing, self.chances(standing), self.is_estimate(standing))

    def by_seat(self, standing: Standing, chances: Chances, is_estimate: bool) -> list[Figure]:
        """That a player is out of the last round is no estimate."""
        left: Collection[int] = range(len(chances))
        if is_estimate and self.race.is_last_round(standing):
            leaders, chasers, _ = contenders(self.race, standing)
            left = leaders + chasers
        return [self.figure(chance, is_estimate and seat in left) for seat, chance in enumerate(chances)]

    def outcomes(self, standing: Standing) -> list[Chances]:
        """After banking each number of points, up to one that surely wins."""
        found = []
        for points in count():
            found.append(self.chances(self.race.after(standing, points)))
            if points and found[-1][standing.seat] >= 1:
                break
        return found

    def payoffs(self, standing: Standing) -> list[float]:
        return [chances[standing.seat] for chances in self.outcomes(standing)]
