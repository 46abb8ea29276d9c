"""Every seat's chance in a race, whether solved or estimated."""

from abc import ABC, abstractmethod
from itertools import count

from pushluck.core.figure import Figure
from pushluck.core.race import Race, Standing

from .last_round import Chances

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
        return [self.figure(chance, self.is_estimate(standing)) for chance in self.chances(standing)]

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
