"""How a habit fares against perfect play: computed from what each turn banks, and not simulated."""

from collections.abc import Callable
from functools import cache, partial
from itertools import count, product
from math import inf

from pushluck.core.figure import Figure
from pushluck.core.race import Standing
from pushluck.solvers.race.match import Match

from .adviser import ZombieAdviser
from .follow import banked
from .habits import Habit
from .rules import Position

_NEGLIGIBLE = 1e-12


class Duel:
    """A habit against the policy that is best against itself, and which does not exploit the habit."""

    def __init__(self, adviser: ZombieAdviser, match: Match) -> None:
        self._adviser, self._match = adviser, match
        self._perfect = cache(self._banked_by_perfect)

    def chances(self, habit: Habit) -> list[Figure]:
        """The habit's chance to win from the first seat, and from the second."""
        turn = partial(self._banked_by_habit, cache(partial(self._banked_between, habit)))
        first, second = self._first_wins((turn, self._perfect)), self._first_wins((self._perfect, turn))
        return [Figure(chance, None, 10 * self._match.error) for chance in (first, 1 - second)]

    def _first_wins(self, turns: tuple[Callable[[Standing], list[float]], ...]) -> float:
        race = self._match.race
        wins: dict[Standing, float] = {}

        def scoring(standing: Standing) -> tuple[float, float]:
            """The chance of scoring nothing, and the share of the first seat's wins that the rest brings."""
            busts, *chances = turns[standing.seat](standing)
            afters = ((chance, race.after(standing, less + 1)) for less, chance in enumerate(chances))
            return busts, sum(share(chance, after) for chance, after in afters if chance > _NEGLIGIBLE)

        def share(chance: float, after: Standing) -> float:
            # The most hopeless chases are the slowest to follow, and are lost however they are played.
            chased = after.seat == 1 and race.is_last_round(after)
            if chased and chance * self._match.chance(after, 1) < _NEGLIGIBLE:
                return chance
            return chance * worth(after)

        def worth(standing: Standing) -> float:
            if standing.over:
                return float(standing.seat == 0)
            if race.is_last_round(standing):
                if standing.seat == 0:
                    return tiebreak
                # Only the gap matters now.
                gap = standing.rival - standing.score
                busts, *chances = turns[1](Standing((race.goal + gap, race.goal), 1))
                level = [busts, *chances, *[0.0] * gap][gap]
                return 1 - sum(chances[gap:]) - level * (1 - tiebreak)
            return wins[standing]

        # The tiebreak's equation is linear, so two tries give its answer.
        tries = []
        for tiebreak in 0.0, 1.0:  # noqa: B007 (`worth` reads it)
            level = Standing((race.goal, race.goal))
            busts, rest = scoring(level)
            tries.append(rest + busts * worth(level._replace(seat=1)))
        tiebreak = tries[0] / (1 - tries[1] + tries[0])
        for scores in product(reversed(range(race.goal)), repeat=2):
            (i_bust, mine), (you_bust, yours) = (scoring(Standing(scores, seat)) for seat in (0, 1))
            wins[Standing(scores)] = first = (mine + i_bust * yours) / (1 - i_bust * you_bust)
            wins[Standing(scores, 1)] = yours + you_bust * first
        return wins[Standing((0, 0))]

    def _banked_by_perfect(self, standing: Standing) -> list[float]:
        solution = self._adviser.playing_for(self._match.payoffs(standing))
        least = next(brains for brains in count() if solution.payoff(brains) > 0)
        return banked(self._adviser.layout, lambda laid, n: n >= least and solution.banks(laid, n))

    def _banked_by_habit(
        self, between: Callable[[int, float], list[float]], standing: Standing
    ) -> list[float]:
        race, reach = self._match.race, range(self._adviser.turns.reach)
        least = next((brains for brains in reach if not race.loses_with(standing, brains)), reach.stop)
        wins = (brains for brains in reach if race.winners(race.after(standing, brains)) == [standing.seat])
        return between(least, next(wins, inf))

    def _banked_between(self, habit: Habit, least: int, enough: float) -> list[float]:
        return banked(
            self._adviser.layout,
            lambda laid, brains: brains >= enough or (brains >= least and habit(Position(laid, brains))),
        )
