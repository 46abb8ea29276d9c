"""Who sits at the table, and how the computer plays."""

from typing import Any, NamedTuple

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.game import STOP
from pushluck.core.race import Standing
from pushluck.reading.fields import blaming, read_name

from .coach import Aim, coach_for
from .game_in_play import GameInPlay
from .parts import Move
from .protocol import TableGame

PERFECT = "perfect"
LEVELS = {"careless": "Careless", "thumb": "Rule of thumb", PERFECT: "Perfect"}


class Player(NamedTuple):
    name: str
    level: str | None = None  # of the computer
    card: str = ""  # which a rule of thumb follows in place of its own, as a link has it


def read_players(typed: str, card: str = "") -> list[Player]:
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
        Player(f"C{seat + 1} " * (levels.count(level) > 1) + LEVELS[level], level, card * (level == "thumb"))
        if level
        else Player(name or ("You" if alone else f"{player}{seat + 1}"))
        for seat, (name, level) in enumerate(zip(names, levels, strict=True))
    ]


def decide(level: str, played: GameInPlay, solved: bool, card: str = "") -> Move:
    """The computer goes by the position and the scores, and never the seed, so it cannot see ahead.

    Until the match is `solved`, the perfect one plays for the most points.
    """
    game, standing, position = played.mover, played.standing, played.position
    moves = {move.action: move for move in played.legal()}
    first, *others = moves.values()
    if not others:
        return first
    held = game.points(position)
    hopeless = game.race.loses_with(standing, held)
    if level != PERFECT:
        # Anyone takes a win that is in hand, and nobody banks a sure loss.
        habit = _by_a_card(card, game, position, standing) if card else game.habit(level, position)
        liked = [STOP] * game.race.wins_with(standing, held) + habit
        return next((moves[one] for one in liked if one in moves and not (one == STOP and hopeless)), first)
    coach = coach_for(game)
    aim: Aim = "win" if solved and coach.aim(len(standing.scores)) == "win" else "points"
    best = coach.counsel(standing, position, aim).advice.best
    return moves[best[0] if hopeless or not held else best[-1]]


def _by_a_card(card: str, game: TableGame[Any], position: Any, standing: Standing) -> list[str]:
    from pushluck.cards.text import read_card  # few games have one

    glance = game.glance()
    return glance.habit(read_card(card, glance), position, standing)
