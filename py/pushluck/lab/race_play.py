"""A race, played against the computer."""

from collections.abc import Sequence
from typing import Any

from pushluck.core import words
from pushluck.core.answers import Advice
from pushluck.core.chance import pick, stream
from pushluck.core.game import END, Number, Shown
from pushluck.core.race import Standing
from pushluck.reading.moves import check_length

from .race import Racing
from .views import OwnPlay, logged

_LOG_LENGTH = 5
_TIE = 1e-10


class RacePlay(OwnPlay):
    scores: list[int]
    winner: int | None


def play(racing: Racing, seed: int, moves: Sequence[int]) -> RacePlay:
    """The player has the first seat. A move is an action's place in its list."""
    turn, game, unplayed = racing.turn, racing.game, list(reversed(moves))
    standing, scores = Standing((0,) * racing.seats), [0] * racing.seats
    log: list[str] = []
    shown, throws, turns = Shown(()), 0, 0
    while not standing.over:
        dice, node, worths = stream(seed, turns), turn.nodes[-1], racing.worths(standing)
        won: Number = 0  # a node counts only as far as the race needs
        while node.state is not END:
            check_length(log)
            actions = list(turn.moves[place := turn.places[node]])
            if standing.seat or len(actions) == 1:
                action = turn.choice(place, worths)
            elif unplayed:
                action = actions[unplayed.pop()]
            else:
                break
            outcomes = game.outcomes(node.state, action)
            outcome = outcomes[pick(dice, [one.chance for one in outcomes])]
            node, won = turn.after(node, outcome.state, outcome.reward), won + outcome.reward
            if not standing.seat:
                log.append(logged(str(action), outcome))
                shown, throws = (outcome.shown, throws + 1) if outcome.shown else (shown, throws)
        if node.state is not END:
            break
        scores[standing.seat] += (scored := int(max(won, node.points)))
        log.append(f"{_name(standing.seat, racing.seats)} score{'s' * bool(standing.seat)} {scored}.")
        standing, turns = racing.race.after(standing, turn.units(node.points)), turns + 1
    over = standing.over
    return {
        "position": {} if over else game.cells(node.state),
        "faces": [str(face) for face in shown.faces],
        "bust": shown.bust and not over,
        "throws": throws,
        "won": "0" if over else words.number(node.points),
        "log": log[-_LOG_LENGTH:],
        "advice": None if over else _advice(racing, standing, turn.moves[turn.places[node]], worths),
        "actions": [] if over else [str(action) for action in actions],
        "scores": scores,
        "winner": standing.seat if over else None,
    }


def _name(seat: int, seats: int) -> str:
    return "You" if not seat else "The computer" if seats == 2 else f"Computer {seat}"


def _advice(racing: Racing, standing: Standing, moves: dict[Any, Any], worths: list[float]) -> Advice:
    odds = racing.odds(racing.seats)
    chances = {str(action): sum(p * worths[n] for p, n in onward) for action, onward in moves.items()}
    best = tuple(action for action, chance in chances.items() if chance >= max(chances.values()) - _TIE)
    figures = {action: odds.figure(chance, odds.is_estimate(standing)) for action, chance in chances.items()}
    return Advice(best, figures, "")
