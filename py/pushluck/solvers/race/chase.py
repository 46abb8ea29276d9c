"""The ending in which each of the others has one turn to pass the leader. The last chaser is solved."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pushluck.core.errors import Refusal
from pushluck.core.race import Race, Standing

from .last_round import Chances
from .turns import ROUNDING, Turns

_HOPELESS = 1e-11
_NEARLY_HOPELESS = 1e-7


class Chase:
    """`turns` gives each seat's turn, and the last stands for any later seats."""

    def __init__(self, turns: Callable[[], Sequence[Turns]]) -> None:
        self._turns = turns

    @cached_property
    def _reaching(self) -> list[list[float]]:
        """By seat, up to the first chance that counts as none."""
        by_seat = {turns: turns.reaching(turns.reach) for turns in set(self._turns())}
        if max(chances[-1] for chances in by_seat.values()) > _NEARLY_HOPELESS:
            message = "These dice can pass almost any lead, so the worth of one is unbounded in a last round."
            raise Refusal(message, "last_round", "unbounded")
        return [
            chances[: 1 + sum(chance > _HOPELESS for chance in chances)]
            for chances in map(by_seat.__getitem__, self._turns())
        ]

    @property
    def widest(self) -> int:
        """The widest gap that is not hopeless."""
        return max(map(len, self._reaching))

    @property
    def error(self) -> float:
        return max(chances[-1] for chances in self._reaching) + ROUNDING

    def passes(self, race: Race, seat: int, score: int, lead: int) -> float:
        """The best chance that the player in this seat, with this score, passes that one."""
        reaching, needed = self._reaching[min(seat, len(self._reaching) - 1)], lead + 1 - score
        needed = max(needed, race.least(score))
        return reaching[needed] if needed < len(reaching) - 1 else 0.0

    def at(self, race: Race, standing: Standing) -> Chances:
        chances = [0.0] * len(standing.scores)
        chances[standing.seat] = self.passes(race, standing.seat, standing.score, standing.rival)
        chances[race.leader(standing)] = 1 - chances[standing.seat]
        return chances
