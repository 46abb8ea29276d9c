"""A game looked back on: its mistakes, and how much of it was luck.

A turn starts at par, the worth of best play from there. Each choice gives away what it is worth less than
the best one. Whatever else moves the turn from par is the dice.
"""

from collections.abc import Container
from typing import Any, NamedTuple

from .coach import Aimed, coach_for
from .evaluators import UNSEEN, Aim, Evaluator, FewestTurns, Winning
from .in_play import GameInPlay
from .parts import Move
from .players import Player


class Account(NamedTuple):
    luck: float
    lost: float
    hurried: float  # given away by following the quick advice, which is no mistake of the player's


class Misplay(NamedTuple):
    move: int  # how many came before it
    seat: int
    turn: int  # of that player's
    scores: list[float]
    held: float
    made: Move
    cost: float
    advice: Aimed


class Review(NamedTuple):
    aim: Aim
    is_estimate: bool
    lines: list[tuple[float, ...]]  # for each seat, how the game stood before each move and at the end
    mistakes: list[Misplay]
    accounts: list[Account] | None  # a target has no par in points, so luck cannot be told from play


def review(played: GameInPlay, players: list[Player], quick: Container[int] = ()) -> Review:
    """`quick` has the moves that were made while the advice was only for the most points."""
    game, coach = played.game, coach_for(played.game)
    evaluator, aim = coach.evaluator(played.start), coach.prepare(played.start)
    lost, hurried, above_par = ([0.0] * len(players) for _ in range(3))
    mistakes, lines, turn = [], [], -1
    for index, (standing, state, move, is_first, had_a_choice) in enumerate(played.made):
        seat, turn = standing.seat, turn + 1 if is_first else turn
        aimed = coach.advise(standing, state, evaluator) if had_a_choice else None
        scores = list(map(float, game.match.scores(standing)))
        lines.append(_outlook(evaluator, standing, aimed, turn) or scores)
        if not aimed or move.action in aimed.advice.best:
            continue
        worths = aimed.advice.actions
        cost = abs(worths[aimed.advice.best[0]].approx - worths[move.action].approx)
        if cost < UNSEEN:
            continue
        counted = cost if aimed.aim == aim else 0.0
        if index in quick and move.action in coach.advise(standing, state, None).advice.best:
            hurried[seat] += counted
            continue
        lost[seat] += counted
        if not players[seat].level:
            its_turn = sum(ended.standing.seat == seat for ended in played.turns[:turn]) + 1
            mistakes.append(
                Misplay(index, seat, its_turn, scores, float(game.held(standing, state)), move, cost, aimed)
            )
    lines.append(
        _outlook(evaluator, played.standing, None, len(played.turns))
        or list(map(float, game.match.scores(played.standing)))
    )
    for standing, result, _ in played.turns:
        par = coach.par(evaluator, standing.seat)
        above_par[standing.seat] += par.after(standing, result)[0] - par.before(standing)
    accounts = [
        Account(above + gone + cost, gone, cost)
        for above, gone, cost in zip(above_par, lost, hurried, strict=True)
    ]
    is_estimate = isinstance(evaluator, Winning) and evaluator.by_seat(played.start)[0].is_estimate
    return Review(
        aim, is_estimate, list(zip(*lines, strict=True)), mistakes, None if aim == "target" else accounts
    )


def _outlook(evaluator: Evaluator | None, standing: Any, aimed: Aimed | None, turns: int) -> list[float]:
    """Each player's chance to win or, alone, the turns that the game will take."""
    if isinstance(evaluator, Winning):
        return [chance.approx for chance in (aimed.chances if aimed else evaluator.by_seat(standing))]
    if isinstance(evaluator, FewestTurns):
        return [
            turns
            + (aimed.advice.actions[aimed.advice.best[0]].approx if aimed else -evaluator.before(standing))
        ]
    return []
