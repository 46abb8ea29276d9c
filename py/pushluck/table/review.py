"""A game looked back on: its mistakes, and how much of it was luck.

A turn starts at par, the worth of best play from there. Each choice gives away what it is worth less than
the best one. Whatever else moves the turn from par is the dice.
"""

from collections.abc import Container
from typing import NamedTuple

from pushluck.core.race import Standing

from .coach import Aim, Coach, Counsel, coach_for
from .game_in_play import Ended, GameInPlay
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
    scores: tuple[int, ...]
    held: int
    made: Move
    cost: float
    advice: Counsel


class Review(NamedTuple):
    aim: Aim
    is_estimate: bool
    lines: list[tuple[float, ...]]  # for each seat, how the game stood before each move and at the end
    mistakes: list[Misplay]
    accounts: list[Account] | None  # a target has no par in points, so luck cannot be told from play


def review(played: GameInPlay, players: list[Player], quick: Container[int] = ()) -> Review:
    """`quick` has the moves that were made while the advice was only for the most points."""
    coach = coach_for(played.game)
    aim = coach.prepare(len(players))
    lost, hurried, above_par = ([0.0] * len(players) for _ in range(3))
    mistakes, lines = [], []
    turn = -1
    for index, (standing, position, move) in enumerate(played.made):
        seat = standing.seat
        turn += position is None
        counsel = None if position is None else coach.counsel(standing, position, aim)
        lines.append(_outlook(coach, aim, standing, counsel, turn))
        if not counsel or move.action in counsel.advice.best:
            continue
        worths = counsel.advice.actions
        cost = abs(worths[counsel.advice.best[0]].approx - worths[move.action].approx)
        counted = cost if counsel.aim == aim else 0.0
        if index in quick and move.action in coach.counsel(standing, position, "points").advice.best:
            hurried[seat] += counted
            continue
        lost[seat] += counted
        if not players[seat].level:
            its_turn = sum(ended.standing.seat == seat for ended in played.turns[:turn]) + 1
            held = played.game.points(position)
            mistakes.append(Misplay(index, seat, its_turn, standing.scores, held, move, cost, counsel))
    lines.append(_outlook(coach, aim, played.standing, None, len(played.turns)))
    for ended in played.turns:
        above_par[ended.standing.seat] += _above_par(coach, aim, ended)
    accounts = [
        Account(above_par[seat] + lost[seat] + hurried[seat], lost[seat], hurried[seat])
        for seat in range(len(players))
    ]
    is_estimate = aim == "win" and coach.odds(len(players)).is_estimate(played.start)
    return Review(
        aim, is_estimate, list(zip(*lines, strict=True)), mistakes, None if aim == "target" else accounts
    )


def _outlook(coach: Coach, aim: Aim, standing: Standing, counsel: Counsel | None, turns: int) -> list[float]:
    """Each player's chance to win; alone, the turns that the game will take; otherwise, the scores."""
    worth = counsel.advice.actions[counsel.advice.best[0]].approx if counsel else None
    if aim == "win":
        figures = counsel.chances if counsel else coach.odds(len(standing.scores)).figures(standing)
        return [chance.approx for chance in figures]
    if aim == "turns":
        return [turns + (coach.turns_left(standing.score) if worth is None else worth)]
    return list(standing.scores)


def _above_par(coach: Coach, aim: Aim, ended: Ended) -> float:
    standing, banked = ended.standing, ended.gain
    if aim == "win":
        after = coach.race.after(standing, banked)
        odds = coach.odds(len(standing.scores))
        return odds.chance(after, standing.seat) - odds.chance(standing, standing.seat)
    if aim == "turns":
        return coach.turns_left(standing.score) - 1 - coach.turns_left(standing.score + banked)
    return float(banked - coach.adviser(standing.seat).solve(standing.score).value.approx)
