"""A game of one's own as a race: players take turns at it, and add up its rewards."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from pushluck.core import limits, words
from pushluck.core.answers import Raced
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import END
from pushluck.core.progress import finished, report
from pushluck.core.race import Standing
from pushluck.core.tables import Table
from pushluck.core.throw import certain
from pushluck.reading.fields import blaming
from pushluck.reading.numbers import read_whole
from pushluck.solvers.turn_graph import lay_out
from pushluck.table.coach import Coach

from .guard import Guard, Rule
from .table import OwnTable, Tallied, Tally, raced

_GAMES = 4_000
_FEWEST_GAMES = 50
_SAMPLE_WORK = 8_000_000  # terms added
_LONGEST_GAME = 5_000  # turns
_SURE = 3  # standard errors

Banks = tuple[list[int], list[float]]  # the points that a turn can bank, and their running chance


class Sample(NamedTuple):
    """Of seeded games between best players."""

    games: int
    rounds: Counter[int]
    mean_rounds: Figure
    halfway_leader_wins: Figure


class Racing:
    def __init__(self, game: Guard, goal: object, seats: object, last_round: bool) -> None:
        with blaming("seats"):
            self.seats = read_whole(seats, 2, limits.PLAYERS)
        trial, self.race, self.graph = raced(game, goal, last_round)
        self.game, self.table = game, OwnTable(trial, self.race, self.graph)
        self.goal, self.odds = read_whole(goal, 1, limits.RACE_GOAL), lru_cache(Coach(self.table).races.odds)
        self._best = lru_cache(maxsize=50_000)(self._banks_with_best_play)

    def solved(self) -> Raced:
        first, *later = self.odds(self.seats).figures(Standing((0,) * self.seats))
        share = (
            f"about {first.approx:.0%}, by an estimate" if first.is_estimate else words.percent(first.approx)
        )
        return Raced(
            first, f"In a race to {self.goal:,}, the first player wins {share}.", (first, *later), self
        )

    @cached_property
    def sample(self) -> Sample:
        odds, lengths, leads = self.odds(self.seats), [], []
        for standings in self._games(self.seats, lambda _game, standing: self._best(standing)):
            lengths.append(-(-(len(standings) - 1) // self.seats))
            half = next(now for now in standings if 2 * max(now.scores) >= self.race.goal)
            leader = half.scores.index(max(half.scores))
            # The solved chance from there varies far less than the game's own result.
            leads.append(odds.chance(standings[-1] if odds.is_estimate(half) else half, leader))
        return Sample(len(lengths), Counter(lengths), _mean(lengths), _mean(leads))

    def rounds(self) -> Table:
        games, error = self.sample.games, _SURE / (2 * sqrt(self.sample.games))
        counts = sorted(self.sample.rounds.items())
        return Table({"Rounds": rounds, "Chance": times / games, "Error": error} for rounds, times in counts)

    def length(self) -> Figure:
        return self.sample.mean_rounds

    def halfway_leader_wins(self) -> Figure:
        return self.sample.halfway_leader_wins

    def against(self, rule: Rule) -> Figure:
        """How often best play wins a race of two, each going first in turn. The rule takes a sure win."""
        policy, odds, most = self.game.following(rule), self.odds(2), max(self.graph.results)

        @cache
        def taking_a_win(need: int) -> Banks:
            graph = finished(lay_out(_ByRule(self.table.turn, policy, need), self.graph.most))
            return _running(graph.chances(float))

        def by_rule(standing: Standing) -> Banks:
            wins_at_once = self.race.ending == "at_once" or self.race.is_last_round(standing)
            need = self.race.to_win(standing) if wins_at_once else 0
            return taking_a_win(need if need <= most else 0)

        @lru_cache(maxsize=50_000)
        def given_away(standing: Standing) -> float:
            (units, running), seat = by_rule(standing), standing.seat
            chances = (after - before for before, after in zip([0.0, *running], running, strict=False))
            afterwards = (odds.chance(self.race.after(standing, n), seat) for n in units)
            return odds.chance(standing, seat) - sum(
                p * won for p, won in zip(chances, afterwards, strict=True)
            )

        def banks(game: int, standing: Standing) -> Banks:
            return self._best(standing) if standing.seat == game % 2 else by_rule(standing)

        games = enumerate(self._games(2, banks))
        if odds.is_estimate(Standing((0, 0))):
            return _mean([float(standings[-1].seat == game % 2) for game, standings in games])
        # Best play wins half against itself, and more by whatever the rule gives away on its turns.
        gifts = [
            sum(given_away(s) for s in standings[:-1] if s.seat != game % 2) for game, standings in games
        ]
        return _mean([0.5 + gift for gift in gifts], at_most=1)

    def _games(self, seats: int, banks: Callable[[int, Standing], Banks]) -> list[list[Standing]]:
        """Each as the standings that it went through. There are as many as a few seconds allow."""
        dice, games, solved = Random(0), list[list[Standing]](), self._best.cache_info().misses
        while len(games) < _GAMES:
            report(f"Playing sample races: {len(games):,}")
            standings = [Standing((0,) * seats)]
            while not standings[-1].over:
                units, running = banks(len(games), standings[-1])
                standings.append(self.race.after(standings[-1], dice.choices(units, cum_weights=running)[0]))
                work = (self._best.cache_info().misses - solved) * (
                    self.graph.terms + 20 * self.race.in_units.goal
                )
                if len(standings) > _LONGEST_GAME or (work > 3 * _SAMPLE_WORK and len(games) < _FEWEST_GAMES):
                    raise Refusal("These races take too long to play a sample of them.", code="too_big")
            games.append(standings)
            if work > _SAMPLE_WORK and len(games) >= _FEWEST_GAMES and len(games) % 2 == 0:
                break
        return games

    def _banks_with_best_play(self, standing: Standing) -> Banks:
        payoffs, unit = self.odds(len(standing.scores)).payoffs(standing), self.race.unit
        return _running(self.graph.chances(lambda points: payoffs[min(-(-points // unit), len(payoffs) - 1)]))


class _ByRule:
    """The turn, with no choice but the rule's. It takes the points that it needs, if it is sure of them."""

    def __init__(self, turn: Tallied, rule: Rule, need: int) -> None:
        self._turn, self._rule, self._need = turn, rule, need
        self.start, self.outcomes, self.named = turn.start, turn.outcomes, turn.named

    def actions(self, tally: Tally) -> list[str]:
        if len(actions := self._turn.actions(tally)) == 1:
            return actions
        for action in actions if self._need else ():
            if (
                (sure := certain(self.outcomes(tally, action)))
                and sure.state is END
                and sure.reward >= self._need
            ):
                return [action]
        return [str(self._rule(tally.state))]


def _running(banked: dict[int, float]) -> Banks:
    return list(banked), list(accumulate(banked.values()))


def _mean(results: Sequence[float], at_most: float = inf) -> Figure:
    mean = sum(results) / len(results)
    spread = sqrt(sum((result - mean) ** 2 for result in results) / (len(results) - 1))
    return Figure(min(mean, at_most), None, _SURE * max(spread, 1e-6) / sqrt(len(results)), unseen=inf)
