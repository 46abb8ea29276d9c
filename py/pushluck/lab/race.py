"""A game of one's own as a race: players take turns at it, and add up its rewards."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from math import inf, sqrt
from random import Random
from typing import Any, NamedTuple

from pushluck.core import limits, words
from pushluck.core.answers import Raced
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.progress import finished, report
from pushluck.core.race import Race, Standing
from pushluck.core.tables import Table
from pushluck.reading.fields import blaming
from pushluck.reading.numbers import read_whole
from pushluck.solvers.race.any_turn import AnyTurn, cannot_race
from pushluck.solvers.race.chase import Chase
from pushluck.solvers.race.chase_estimate import ChaseEstimate
from pushluck.solvers.race.estimate import Estimate
from pushluck.solvers.race.last_round import LastRound
from pushluck.solvers.race.match import fits, solve_match
from pushluck.solvers.race.odds import Odds
from pushluck.solvers.race.pace import solve_pace

from .guard import Guard, Rule

_NEVER = 1e-12  # the chance of a turn so long that it need not be followed
_GAMES = 4_000
_FEWEST_GAMES = 50
_SAMPLE_WORK = 8_000_000  # terms added
_LONGEST_GAME = 5_000  # turns
_SURE = 3  # standard errors

Banks = tuple[list[int], list[float]]  # the units that a turn can bank, and their running chance


class Sample(NamedTuple):
    """Of seeded games between best players."""

    games: int
    rounds: Counter[int]
    mean_rounds: Figure
    halfway_leader_wins: Figure


class Racing:
    def __init__(self, game: Guard, goal: object, seats: object, last_round: bool) -> None:
        with blaming("goal"):
            self.goal = read_whole(goal, 1, limits.RACE_GOAL)
        with blaming("seats"):
            self.seats = read_whole(seats, 2, limits.PLAYERS)
        if game.has_an_opponent:
            raise cannot_race("it has `wants_least`, so an opponent is already in it")
        self.game, self.turn = game, self._laid_out(game, last_round)
        self.race = Race(self.turn.units(self.goal), "chase" if last_round else "at_once")
        self.odds = lru_cache(self._solve)
        self.worths = lru_cache(maxsize=40)(self._worths)
        self._best = lru_cache(maxsize=50_000)(self._banks_with_best_play)

    def solved(self) -> Raced:
        first, *later = self.odds(self.seats).figures(Standing((0,) * self.seats))
        share = (
            f"about {first.approx:.0%}, by an estimate" if first.is_estimate else words.percent(first.approx)
        )
        return Raced(
            first, f"In a race to {self.goal:,}, the first player wins {share}.", (first, *later), self
        )

    def _worths(self, standing: Standing) -> list[float]:
        """The mover's chance at each node of the turn."""
        return self.turn.worths(self.odds(len(standing.scores)).payoffs(standing))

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
        policy, turn, odds = self.game.following(rule), self.turn, self.odds(2)
        banked = turn.banked(lambda place: policy(turn.nodes[place].state))
        taking_a_win = lru_cache(maxsize=None)(
            lambda need: _running(self._with_a_win_taken(policy, need, banked))
        )

        def by_rule(standing: Standing) -> Banks:
            wins_at_once = self.race.ending == "at_once" or self.race.is_last_round(standing)
            return taking_a_win(self.race.to_win(standing) if wins_at_once else 0)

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

    def _with_a_win_taken(self, policy: Rule, need: int, usual: dict[int, float]) -> dict[int, float]:
        turn = self.turn

        def wins(onward: list[tuple[float, int]]) -> bool:
            return all(not turn.moves[n] and turn.units(turn.nodes[n].points) >= need for _, n in onward)

        def choose(place: int) -> Any:
            sure = [action for action, onward in turn.moves[place].items() if wins(onward)]
            return sure[0] if sure else policy(turn.nodes[place].state)

        return turn.banked(choose) if need else usual

    def _games(self, seats: int, banks: Callable[[int, Standing], Banks]) -> list[list[Standing]]:
        """Each as the standings that it went through. There are as many as a few seconds allow."""
        dice, games, solved = Random(0), list[list[Standing]](), self._best.cache_info().misses
        while len(games) < _GAMES:
            report(f"Playing sample races: {len(games):,}")
            standings = [Standing((0,) * seats)]
            while not standings[-1].over:
                units, running = banks(len(games), standings[-1])
                standings.append(self.race.after(standings[-1], dice.choices(units, cum_weights=running)[0]))
                work = (self._best.cache_info().misses - solved) * (self.turn.terms + 20 * self.race.goal)
                if len(standings) > _LONGEST_GAME or (work > 3 * _SAMPLE_WORK and len(games) < _FEWEST_GAMES):
                    raise Refusal("These races take too long to play a sample of them.", code="too_big")
            games.append(standings)
            if work > _SAMPLE_WORK and len(games) >= _FEWEST_GAMES and len(games) % 2 == 0:
                break
        return games

    def _banks_with_best_play(self, standing: Standing) -> Banks:
        worths = self.worths(standing)
        return _running(self.turn.banked(lambda place: self.turn.choice(place, worths)))

    def _laid_out(self, game: Guard, last_round: bool) -> AnyTurn:
        """With a last round every point of a lead counts, so turns are followed until they are hopeless."""
        turn = AnyTurn(game, self.goal, game.named)
        while last_round and turn.is_cut and turn.turns.reaching(turn.units(turn.most))[-1] > _NEVER:
            turn = AnyTurn(game, 2 * turn.most, game.named)
        return turn

    def _solve(self, seats: int) -> Odds:
        race, turns = self.race, self.turn.turns
        if fits(race, [turns] * seats, can_wipe=False):
            return finished(solve_match(race, [turns] * seats, can_wipe=False))
        if race.goal * self.turn.terms > limits.MATCH_WORK // 10:
            raise cannot_race("it is too big even for an estimate", " Try a lower goal.", "too_big")
        paces = [finished(solve_pace(race, turns))]
        if race.ending == "chase":
            return ChaseEstimate(race, paces, Chase(lambda: [turns]))
        return Estimate(race, paces, LastRound(lambda: turns, _NEVER))


def _running(banked: dict[int, float]) -> Banks:
    return list(banked), list(accumulate(banked.values()))


def _mean(results: Sequence[float], at_most: float = inf) -> Figure:
    mean = sum(results) / len(results)
    spread = sqrt(sum((result - mean) ** 2 for result in results) / (len(results) - 1))
    return Figure(min(mean, at_most), None, _SURE * max(spread, 1e-6) / sqrt(len(results)), unseen=inf)
