"""The chances at a table that is too big to solve, where the goal brings on a chase.

As in `estimate`, each player races alone, and a later turn is stood in for by a fresh one. The turns to come
are gone through from the last. In each, the mover picks the lead to try for that serves them best, given how
likely the next players are to pass it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count, cycle, pairwise
from math import prod
from typing import NamedTuple

from pushluck.core.race import Race, Standing

from .chase import Chase
from .estimate import Estimated
from .last_round import Chances
from .pace import Pace

# In typical turns: the leads to try for, and how far a player overshoots one.
_LEADS, _OVERSHOOT = (0.0, 0.25, 0.5, 0.8, 1.2, 1.8, 2.6), 0.4
_FAINT = 1e-3


class _Turn(NamedTuple):
    """By the lead: the chance to make it, and the chance not to pass it once another player has."""

    makes: list[float]
    misses: list[float]


class ChaseEstimate(Estimated):
    def __init__(self, race: Race, paces: Sequence[Pace], chase: Chase) -> None:
        super().__init__(race, paces, chase)
        self.error, self._widest = chase.error, chase.widest
        self._typical = max(sum(pace.reaching[1:]) for pace in paces)
        self._turn = lru_cache(maxsize=20_000)(self._later_turn)

    def is_estimate(self, standing: Standing) -> bool:
        return not standing.over and not (
            self.race.is_last_round(standing) and len(self.left_in(standing)) == 2
        )

    def outcomes(self, standing: Standing) -> list[Chances]:
        """There are hundreds, so most lie on straight lines between a few, close together near the goal."""
        need = self.race.to_win(standing)
        if self.race.is_last_round(standing) and not self.is_estimate(self.race.after(standing, need)):
            return super().outcomes(standing)
        spaced = {round(1.45**step) for step in range(24)}
        knots = {0, 1, need, need + self._widest, *(need + n for n in spaced if n < self._widest)}
        if not self.race.is_last_round(standing):
            knots |= {n for n in spaced if n < need} | {need - n for n in spaced if n < need}
        else:
            knots |= {need - 1}
        found = [self.chances(self.race.after(standing, 0))]
        for low, high in pairwise(sorted(knots)):
            start, end = found[-1], self.chances(after := self.race.after(standing, high))
            shares = ((points - low) / (high - low) for points in range(low + 1, high + 1))
            found += [[a + share * (b - a) for a, b in zip(start, end, strict=True)] for share in shares]
            if end[standing.seat] >= 1 and self.race.is_last_round(after):
                break
        return found

    def _last(self, standing: Standing) -> Chances:
        seats, won = self.race.chasers(standing), [0.0] * len(standing.scores)
        gaps = [standing.rival + 1 - standing.scores[seat] for seat in seats]
        won[self.race.leader(standing)] = 1.0
        return self._backwards(seats, list(map(self._fresh_turn, seats, gaps)), len(seats), won)

    def _earlier(self, standing: Standing) -> Chances:
        players, unfinished, counted = len(standing.scores), 1.0, 0
        seats: list[int] = []
        turns: list[_Turn] = []
        longest = 2 * players * max(len(pace.within) for pace in self._paces)
        for place, seat in zip(count(), cycle(standing.in_order)):
            if place == counted + players or place == longest:
                break
            turn = self._turn(min(seat, len(self._paces) - 1), 1 + place // players, standing.scores[seat])
            counted += unfinished > _FAINT
            unfinished *= 1 - turn.makes[len(_LEADS) // 2]
            seats.append(seat)
            turns.append(turn)
        return self._backwards(seats, turns, counted, [1 / players] * players)

    def _backwards(self, seats: list[int], turns: list[_Turn], counted: int, won: Chances) -> Chances:
        """From the chances if none of the first so many turns takes the lead, to those before them."""
        for place in reversed(range(counted)):
            makes, mover, chasers = turns[place].makes, seats[place], slice(place + 1, place + len(won))
            if makes[0] < _FAINT**2:
                continue
            holds = list(map(prod, zip(*(turn.misses for turn in turns[chasers]), strict=True))) or [1]
            gains = [make * (hold - won[mover]) for make, hold in zip(makes, holds, strict=False)]
            lead = gains.index(max(gains))
            won = [chance * (1 - makes[lead]) for chance in won]
            won[mover] += makes[lead] * holds[lead]
            passes = [1 - turn.misses[lead] for turn in turns[chasers]]
            share = makes[lead] * (1 - holds[lead]) / (sum(passes) or 1)
            for seat, chance in zip(seats[chasers], passes, strict=True):
                won[seat] += share * chance
        return won

    def _later_turn(self, seat: int, turn: int, score: int) -> _Turn:
        return self._fresh_turn(seat, self._pace_of(seat).like_gap(turn, self.race.goal - score))

    def _fresh_turn(self, seat: int, gap: float) -> _Turn:
        reaches, typical = self._pace_of(seat).reaches, self._typical
        return _Turn(
            [reaches(gap + lead * typical) for lead in _LEADS],
            [1 - reaches(gap + 1 + (lead + _OVERSHOOT) * typical) for lead in _LEADS],
        )
