"""A game looked back on: its mistakes, and how much of it was luck.

A turn starts at par, the worth of best play from there. Each choice gives away what it is worth less than
the best one. Whatever else moves the turn from par is the dice.
"""

from dataclasses import dataclass

from ..analysis.coach import Aim, Coach, Counsel, coach_for
from ..race import Standing
from .players import Player
from .sitting import Ended, Move, Sitting


@dataclass
class Account:
    luck: float = 0.0
    lost: float = 0.0


def review(sitting: Sitting, players: list[Player]) -> dict[str, object]:
    coach = coach_for(sitting.game)
    aim = coach.aim(len(players))
    accounts = [Account() for _ in players]
    mistakes, lines = [], []
    turn = -1
    for index, move in enumerate(sitting.moves):
        seat = move.standing.seat
        turn += move.position is None
        counsel = None if move.position is None else coach.counsel(move.standing, move.position)
        lines.append(_outlook(coach, aim, move.standing, counsel, turn))
        if not counsel or move.action in counsel.advice.best:
            continue
        cost = _cost(counsel, move)
        accounts[seat].lost += cost * (counsel.aim == aim)
        if not players[seat].level:
            its_turn = sum(ended.standing.seat == seat for ended in sitting.turns[:turn]) + 1
            mistakes.append(
                {
                    "move": index,
                    "seat": seat,
                    "turn": its_turn,
                    "scores": move.standing.scores,
                    "held": sitting.game.points(move.position),
                    "action": move.action,
                    "cost": cost,
                    "advice": counsel.to_json(),
                }
            )
    lines.append(_outlook(coach, aim, sitting.standing, None, len(sitting.turns)))
    for ended in sitting.turns:
        accounts[ended.standing.seat].luck += _above_par(coach, aim, ended)
    return {
        "aim": aim,
        "lines": list(zip(*lines, strict=True)),
        "mistakes": mistakes,
        # A target has no par in points, so luck cannot be told from play.
        "accounts": None
        if aim == "target"
        else [{"luck": a.luck + a.lost, "lost": a.lost} for a in accounts],
    }


def _cost(counsel: Counsel, move: Move) -> float:
    worths = counsel.advice.actions
    return abs(worths[counsel.advice.best[0]].approx - worths[move.action].approx)


def _outlook(coach: Coach, aim: Aim, standing: Standing, counsel: Counsel | None, turns: int) -> list[float]:
    """Each player's chance to win; alone, the turns that the game will take; otherwise, the scores."""
    worth = counsel.advice.actions[counsel.advice.best[0]].approx if counsel else None
    if aim == "win":
        mover = coach.match.chance(standing, standing.seat) if worth is None else worth
        return [mover, 1 - mover] if standing.seat == 0 else [1 - mover, mover]
    if aim == "turns":
        return [
            turns + (coach.solo.turns[max(0, coach.race.goal - standing.score)] if worth is None else worth)
        ]
    return list(standing.scores)


def _above_par(coach: Coach, aim: Aim, ended: Ended) -> float:
    standing, banked = ended.standing, ended.banked or 0
    if aim == "win":
        after = coach.race.after(standing, banked)
        return coach.match.chance(after, standing.seat) - coach.match.chance(standing, standing.seat)
    if aim == "turns":
        needed = coach.race.goal - standing.score
        return coach.solo.turns[needed] - 1 - coach.solo.turns[max(0, needed - banked)]
    return float(banked - coach.adviser.solve().value.approx)
