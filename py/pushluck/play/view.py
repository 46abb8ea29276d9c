"""All that the table shows. When a turn ends, its dice stay in view until the next roll."""

from ..analysis.coach import coach_for
from ..games.zombie import Zombie
from . import pig_turn, zombie_turn
from .players import Player, decide
from .record import write_moves
from .sitting import Move, Seeded, Sitting


def view(sitting: Sitting, players: list[Player]) -> dict[str, object]:
    game, standing = sitting.game, sitting.standing
    last = sitting.moves[-1] if sitting.moves and sitting.phase != "ready" else None
    shown = last.standing.seat if last else standing.seat
    if isinstance(game, Zombie):
        table = zombie_turn.table(game, sitting.rolls, last.position if last else sitting.origin)
    else:
        table = pig_turn.table(sitting.rolls)

    def counsel(move: Move | None) -> dict[str, object] | None:
        if not move or move.position is None or players[move.standing.seat].level:
            return None
        return coach_for(game).counsel(move.standing, move.position).to_json()

    return {
        "phase": sitting.phase,
        "legal": sitting.legal(),
        "goal": game.goal,
        "point": game.point,
        "players": [
            {
                "name": player.name,
                "computer": bool(player.level),
                "score": standing.scores[seat],
                "out": not standing.over and game.race.is_out(standing, seat),
            }
            for seat, player in enumerate(players)
        ],
        "seat": standing.seat,
        "shown": shown,
        "round": None if standing.over else _round(sitting),
        "turns": [turn.banked for turn in sitting.turns],
        "throws": sum(move.action == "roll" for move in sitting.moves),
        "bust": bool(sitting.rolls) and sitting.rolls[-1].after is None,
        "table": table,
        "advice": counsel(Move(standing, sitting.position, "")),
        "last_choice": last and (hindsight := counsel(last)) and {"action": last.action, "advice": hindsight},
    }


def plan(sitting: Seeded, players: list[Player]) -> str:
    """Plays on until a person is to move, and returns those moves. The page shows them at its own pace."""
    actions = []
    while sitting.legal() and (level := players[sitting.standing.seat].level):
        actions.append(decide(level, sitting.game, sitting.standing, sitting.position))
        sitting.act(actions[-1])
    return write_moves(actions)


def _round(sitting: Sitting) -> str | None:
    race, standing = sitting.game.race, sitting.standing
    if not race.is_last_round(standing):
        return None
    return "tiebreak" if race.is_tiebreak(standing) else "last"
