"""The estimate for big tables, measured where the truth is known."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

from pushluck.core.progress import finished
from pushluck.core.race import Standing
from pushluck.games import table_for
from pushluck.solvers.race.chase import Chase
from pushluck.solvers.race.chase_estimate import ChaseEstimate
from pushluck.solvers.race.estimate import Estimate
from pushluck.solvers.race.last_round import LastRound
from pushluck.solvers.race.odds import AtTheTable
from pushluck.solvers.race.pace import solve_pace
from pushluck.spec.games import read_table_rules
from pushluck.table.coach import Coach, coach_for
from pushluck.table.in_play import SeededGame

ZOMBIE = {"game": "zombie"}
FARKLE, SHORT_FARKLE = {"game": "farkle"}, {"game": "farkle", "rules": "kingdom_come", "goal": 2000}
STANDINGS, GAMES = 20_000, 600


def estimating(spec):
    """A coach that estimates everything, even the last round, but for a last chaser."""
    coach = Coach(game := table_for(read_table_rules(spec)))
    turns = game.adviser().turns
    race = game.match.in_units
    paces = [finished(solve_pace(race, turns))]
    if race.ending == "chase":
        odds = ChaseEstimate(race, paces, Chase(lambda: [turns]))
    else:
        odds = Estimate(race, paces, LastRound(lambda: turns, 1e-8))
    coach.races.odds = lambda _seats: AtTheTable(game.match, odds)
    return coach


def errors(estimate, truth, seats, standings):
    """The worst seat's, at random scores. Half are from late in the game, where the errors are largest."""
    dice, (goal, _, unit, *_) = Random(1), truth.race
    for number in range(standings):
        scores = dice.choices(range(goal // 2 * (number % 2), goal, unit), k=seats)
        start = Standing(tuple(scores), dice.randrange(seats))
        yield max(map(abs, map(float.__sub__, estimate.chances(start), truth.chances(start))))


def loss_in_a_game(spec, follower, seats, seed):
    """What one player's choices give away, at their true prices, among rivals who play the solved game.

    On average that is just the chance to win that the player loses, and it varies far less than wins do.
    """
    game = SeededGame(table_for(read_table_rules(spec)), seats, seed, [])
    solved, lost = coach_for(game.game), 0.0
    while moves := {move.action: move for move in game.legal}:
        standing, state = game.standing, game.state
        action = next(iter(moves))
        if len(moves) > 1:
            truth = solved.advise(standing, state, solved.winning(seats)).advice
            chooser = follower if standing.seat == seed % seats else solved
            action = chooser.advise(standing, state, chooser.winning(seats)).advice.best[-1]
            lost += truth.actions[truth.best[0]].approx - truth.actions[action].approx
        game.play(moves[action].token)
    return lost


def report():
    for spec, seats in (ZOMBIE, 3), (ZOMBIE, 4), ({"game": "pig"}, 3), (FARKLE, 2), (SHORT_FARKLE, 3):
        follower = estimating(spec)
        off = list(
            errors(follower.races.odds(seats), coach_for(follower.game).races.odds(seats), seats, STANDINGS)
        )
        lost = [100 * loss_in_a_game(spec, follower, seats, seed) for seed in range(GAMES)]
        print(
            f"  {spec['game']}, {seats} seats: error {fmean(off):.4f} on average, {max(off):.4f} at most,"
            f" {sum(error > 0.03 for error in off)} over 0.03;"
            f" gives away {fmean(lost):.3f} ± {1.96 * stdev(lost) / sqrt(GAMES):.3f} points",
            flush=True,
        )
