"""The round in which someone has reached the goal, and the tiebreaks after it.

Only the number of leaders matters, and how far behind them each player is who has yet to move. A chance is a
list over the leaders and then those chasers. Starting further back is the same as being further behind, so
one solved turn serves every gap of the first chaser.
"""

from collections.abc import Callable
from functools import cached_property, partial

from pushluck.core.errors import Refusal
from pushluck.core.progress import Steps
from pushluck.core.race import Race, Standing
from pushluck.solvers.fixed_points import settle_all

from .turns import ROUNDING, Turns

Chances = list[float]
Gaps = tuple[int, ...]
Chases = dict[tuple[int, Gaps], list[Chances]]  # by the leaders and the later gaps; then by the first, from 0

_TIEBREAK_ERROR = 1e-10


def contenders(race: Race, standing: Standing) -> tuple[list[int], list[int], Gaps]:
    """The seats of the leaders and of the chasers, and those gaps. As a tiebreak starts, all are leaders."""
    scores, seat = standing.scores, standing.seat
    chasers = [later for later in range(seat, len(scores)) if not race.is_out(standing, later)]
    top = max(scores[:seat], default=-1)
    if top < standing.score:
        return chasers, [], ()
    leaders = [earlier for earlier in range(seat) if scores[earlier] == top]
    return leaders, chasers, tuple(top - scores[chaser] for chaser in chasers)


class LastRound:
    """It solves what it is asked and has not been given. A chase with less chance than `hopeless` is lost."""

    def __init__(self, turns: Callable[[], Turns], hopeless: float) -> None:
        self._turns, self.hopeless = turns, hopeless
        self.tiebreaks: dict[int, Chances] = {1: [1.0]}
        self.chases: Chases = {}
        self.rounding = ROUNDING

    @cached_property
    def widest(self) -> int:
        """The widest gap that is not hopeless."""
        chances = self._turns().reaching(self._turns().reach)
        return max(1, sum(chance > self.hopeless for chance in chances) - 1)

    @property
    def error(self) -> float:
        """For one chaser: a hopeless chase, the tiebreak, and rounding."""
        return self.hopeless + 2 * max(_TIEBREAK_ERROR, self.hopeless) + self.rounding

    def at(self, race: Race, standing: Standing) -> Chances:
        leaders, chasers, gaps = contenders(race, standing)
        by_seat = dict(zip(leaders + chasers, self.chances(len(leaders), gaps), strict=True))
        return [by_seat.get(seat, 0.0) for seat in range(len(standing.scores))]

    def chances(self, leaders: int, gaps: Gaps) -> Chances:
        if not gaps:
            return self.tiebreaks[leaders]
        if gaps[0] > self.widest:
            return self._missed(leaders, gaps[1:])
        key = leaders, tuple(min(gap, self.widest + 1) for gap in gaps[1:])
        if key not in self.chases:
            self.chases[key] = self._chase(*key)
        return self.chases[key][gaps[0]]

    def prepare(self, players: int, is_even: bool = False) -> Steps[None]:
        """Solves the tiebreaks among up to so many, which every chase may lead to."""
        for tied in range(len(self.tiebreaks) + 1, players + 1):
            if is_even:
                self.tiebreaks[tied] = [1 / tied] * tied
                continue
            replay = partial(self._replay, tied)
            guess = [(2 * tied + seat) / sum(range(2 * tied, 3 * tied)) for seat in range(tied)]
            yield from settle_all(replay, guess, max(self.hopeless / 10, 1e-13), "Solving the tiebreak")
            if tied == 2:
                self._check_tiebreak()

    def _check_tiebreak(self) -> None:
        """From either side, a replay must lead towards the answer."""
        (first, _), off = self.tiebreaks[2], max(_TIEBREAK_ERROR, self.hopeless)
        misses = [self._replay(2, [first + by, 1 - first - by])[0] - first for by in (off, -off, 0)]
        if not max(map(abs, misses)) < 0.999 * off:
            del self.tiebreaks[2]
            raise Refusal("With these dice a tiebreak might never end.", "dice", "endless")

    def _replay(self, tied: int, again: Chances) -> Chances:
        """A tiebreak's chances, if these are the chances after another tie of them all."""
        self.tiebreaks[tied] = again
        self.chases = {key: known for key, known in self.chases.items() if key[0] + len(key[1]) + 1 < tied}
        payoffs = [self.chances(1, (lead,) * (tied - 1)) for lead in range(self.widest + 2)]
        return [column[0] for column in self._turns().worths(list(zip(*payoffs, strict=True)), payoffs[0])]

    def _missed(self, leaders: int, later: Gaps) -> Chances:
        rest = self.chances(leaders, later)
        return [*rest[:leaders], 0.0, *rest[leaders:]]

    def _chase(self, leaders: int, later: Gaps) -> list[Chances]:
        missed, level = self._missed(leaders, later), self.chances(leaders + 1, later)
        leads = range(1, max(2, self.widest + 2 - min(later, default=self.widest)))
        ahead = [[0.0] * leaders + self.chances(1, tuple(gap + lead for gap in later)) for lead in leads]
        behind = self._solve(leaders, [*[missed] * self.widest, level, *ahead], self.widest)
        return self._solve(leaders, [level, *ahead], 1) + behind[::-1]

    def _solve(self, mover: int, payoffs: list[Chances], starts: int) -> list[Chances]:
        columns = list(zip(*payoffs, strict=True))
        columns.insert(0, columns.pop(mover))
        worths = self._turns().worths(columns, [column[0] for column in columns], starts=starts)
        worths.insert(mover, worths.pop(0))
        return [list(chances) for chances in zip(*worths, strict=True)]
