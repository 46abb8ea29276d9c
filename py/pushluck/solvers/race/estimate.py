"""The chances at a table that is too big to solve.

Each player is taken to race alone, so that their turns are independent until someone reaches the goal. A
later turn is stood in for by a fresh one, from a gap that is as likely to be made up. The round in which
someone finishes is played out in order, with each chaser pushing as far as the players after them call for.
"""

from abc import abstractmethod
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, pairwise
from math import log1p

from pushluck.core.match import shares
from pushluck.core.race import Race, Standing

from .chase import Chase
from .last_round import Chances, LastRound, contenders
from .odds import Odds
from .pace import THREATS, Pace

_FAINT = 1e-6
_SHARPER = 1.05  # nobody can play best for every deadline at once, so racing alone flatters those behind
_LAST_OVER_FIRST = 1.5  # in a tiebreak that is not solved
_PARTS_OF_A_POINT = 16
_BETWEEN_THREATS = [(low + high) / 2 for low, high in pairwise(THREATS)]


class Estimated(Odds):
    """`paces` has each seat's, and the last stands for any later seats."""

    def __init__(self, race: Race, paces: Sequence[Pace], last_round: LastRound | Chase) -> None:
        self.race, self._paces, self._solved = race, paces, last_round
        self._known = lru_cache(maxsize=2_000)(self._chances)

    def chances(self, standing: Standing) -> Chances:
        return self._known(standing)

    def _pace_of(self, seat: int) -> Pace:
        return self._paces[min(seat, len(self._paces) - 1)]

    def _chances(self, standing: Standing) -> Chances:
        seats = range(len(standing.scores))
        if standing.over:
            return shares(self.race.winners(standing), len(seats))
        if not self.is_estimate(standing):
            return self._solved.at(self.race, standing)
        won = self._last(standing) if self.race.is_last_round(standing) else self._earlier(standing)
        return [chance / sum(won) for chance in won] if any(won) else [1 / len(seats)] * len(seats)

    @abstractmethod
    def _last(self, standing: Standing) -> Chances:
        """In the last round. They need not sum to 1."""

    @abstractmethod
    def _earlier(self, standing: Standing) -> Chances: ...


class Estimate(Estimated):
    """The last round is solved, where no more are left in it than `last_round` has tiebreaks for."""

    def __init__(self, race: Race, paces: Sequence[Pace], last_round: LastRound) -> None:
        super().__init__(race, paces, last_round)
        self._pace, self.last_round = paces[0], last_round  # where the round is finished, all are alike
        self._push = lru_cache(maxsize=20_000)(self._mixed_push)
        self._gap = lru_cache(maxsize=20_000)(self._pace.like_gap)
        self.error = len(last_round.tiebreaks) * last_round.error

    def is_estimate(self, standing: Standing) -> bool:
        if standing.over or not self.race.is_last_round(standing):
            return not standing.over
        return len(self.left_in(standing)) not in self.last_round.tiebreaks

    def _last(self, standing: Standing) -> Chances:
        leaders, chasers, gaps = contenders(self.race, standing)
        taken, _ = self._round(list(gaps) or [0] * len(leaders), len(leaders) if gaps else 1)
        won = [0.0] * len(standing.scores)
        for seat, chance in zip(chasers or leaders, taken, strict=True):
            won[seat] = chance
        for seat, share in zip(leaders, self._tiebreak(len(leaders)), strict=True):
            won[seat] += max(0.0, 1 - sum(taken)) * share
        return won

    def _tiebreak(self, tied: int) -> Chances:
        if self.race.rolls_off:
            return [1 / tied] * tied
        weights = self.last_round.tiebreaks.get(tied) or [
            _LAST_OVER_FIRST ** (n / (tied - 1)) for n in range(tied)
        ]
        return [weight / sum(weights) for weight in weights]

    def _earlier(self, standing: Standing) -> Chances:
        scores, mover, goal = standing.scores, standing.seat, self.race.goal
        won, unfinished = [0.0] * len(scores), 1.0
        for round_ in count():
            if unfinished < 100 * _FAINT or round_ + 1 == max(len(pace.within) for pace in self._paces):
                break
            seats = range(0 if round_ else mover, len(scores))
            turns = [(round_ + (seat >= mover), goal - scores[seat]) for seat in seats]
            if self.race.finishes_round:
                taken, nobody = self._round([self._gap(*turn) - 1 for turn in turns], leaders=0)
            else:
                taken, nobody = [], 1.0
                for seat, turn in zip(seats, turns, strict=True):
                    taken.append(nobody * self._pace_of(seat).finishes(*turn))
                    nobody -= taken[-1]
            for seat, chance in zip(seats, taken, strict=True):
                won[seat] += unfinished * chance
            unfinished *= nobody
        return [chance**_SHARPER for chance in won]

    def _round(self, gaps: list[float], leaders: int) -> tuple[Chances, float]:
        """Each mover's chance to end the round in the lead, and the chance that nobody has one.

        Gaps and leads are measured from the leader's score or, if there is none, from one short of the goal.
        """
        leads, nobody = ({0: 1.0}, 0.0) if leaders else ({}, 1.0)
        level_with = defaultdict(float, {0: float(leaders)})  # by lead: its chance × how many share it
        owners: list[dict[int, float]] = []
        for place, gap in enumerate(gaps):
            taken: dict[int, float] = {}
            joining = defaultdict[int, float](float)
            for lead, chance in [(None, nobody), *leads.items()]:
                if chance < _FAINT:
                    continue
                base = lead or 0
                threat = -sum(log1p(-self._pace.reaches(other + base + 1.5)) for other in gaps[place + 1 :])
                level, *ahead = self._push(
                    bisect(_BETWEEN_THREATS, threat), round((gap + base) * _PARTS_OF_A_POINT)
                )
                if lead is None:
                    level = wins_a_tie = 0.0
                elif self.race.rolls_off:
                    wins_a_tie = chance / (chance + level_with[lead])
                    level_with[lead] *= 1 - sum(ahead)
                else:
                    wins_a_tie = self._tiebreak(2 if lead else leaders + 1)[-1]
                ends = [level * wins_a_tie, *ahead]
                for more, share in enumerate([level, *ahead], base):
                    joining[more] += chance * share
                for more, share in enumerate(ends, base):
                    taken[more] = taken.get(more, 0.0) + chance * share
                stays = 1 - sum(ends)
                if lead is None:
                    nobody *= stays
                else:
                    leads[lead] *= stays
                    for owned in owners:
                        owned[lead] = owned.get(lead, 0.0) * stays
            owners.append(taken)
            for lead, chance in joining.items():
                level_with[lead] += chance
            for lead, chance in taken.items():
                leads[lead] = leads.get(lead, 0.0) + chance
        return [sum(owned.values()) for owned in owners], nobody

    def _mixed_push(self, threat: int, parts: int) -> list[float]:
        pushes, (whole, part) = self._pace.pushes[threat], divmod(parts, _PARTS_OF_A_POINT)
        if whole + 1 >= len(pushes):
            return [0.0]
        share = part / _PARTS_OF_A_POINT
        return [
            near + share * (far - near) for near, far in zip(pushes[whole], pushes[whole + 1], strict=True)
        ]
