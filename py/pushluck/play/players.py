"""Who sits at the table, and how the computer plays."""

from functools import partial
from typing import Any, NamedTuple

from .. import limits
from ..analysis import habits
from ..analysis.coach import Aim, coach_for
from ..errors import Refusal
from ..game import ROLL, STOP
from ..games import Contest
from ..race import Standing
from ..spec.fields import blaming, read_name

LEVELS = {"careless": "Careless", "thumb": "Rule of thumb", "perfect": "Perfect"}
_HABITS = {"careless": habits.careless, "thumb": habits.rule_of_thumb}


class Player(NamedTuple):
    name: str
    level: str | None = None  # of the computer


def read_players(typed: str) -> list[Player]:
    """Names with commas between, such as `Ann,@perfect`. A level after `@` seats the computer."""
    names = [" ".join(name.split()) for name in typed.split(",")]
    with blaming("players"):
        if len(names) > limits.PLAYERS:
            raise Refusal(f"The table seats {limits.PLAYERS}.", code="too_big")
        if max(map(len, names)) > limits.NAME:
            raise Refusal(f"A name has at most {limits.NAME} characters.", code="too_big")
        levels = [read_name(name[1:], LEVELS, "level") if name.startswith("@") else None for name in names]
        if all(levels):
            raise Refusal("At least one player must be a person.")
    alone = levels.count(None) == 1
    player = "Player " if len(names) < 4 else "P"  # more leave no room for it on a phone
    return [
        Player(LEVELS[level], level) if level else Player(name or ("You" if alone else f"{player}{seat + 1}"))
        for seat, (name, level) in enumerate(zip(names, levels, strict=True))
    ]


def decide(level: str, game: Contest, standing: Standing, position: Any) -> str:
    """The computer is told the position and the scores, and never the seed, so it cannot see ahead."""
    if position is None:
        return ROLL
    if ROLL not in game.actions(position):
        return STOP
    if level in _HABITS:
        return STOP if habits.banks(game, partial(_HABITS[level], game), standing, position) else ROLL
    aim: Aim = "win" if len(standing.scores) == 2 else "points"
    best = coach_for(game).counsel(standing, position, aim).advice.best
    hopeless = not game.points(position) or game.race.loses_with(standing, game.points(position))
    return best[0] if hopeless else best[-1]
