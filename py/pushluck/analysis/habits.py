"""Ways to play that are simple rather than best."""

from collections.abc import Callable
from math import inf
from typing import Any

from ..games import Contest
from ..games.zombie import Zombie
from ..race import Standing

Habit = Callable[[Any], bool]  # whether to bank at a position, whatever the scores

THUMB = (inf, 6, 1)  # the brains from which to bank, with the last two entries for the last two shotguns
PIG_THUMB = 20
CARELESS, PIG_CARELESS = 5, 40


def careless(game: Contest, position: Any) -> bool:
    """Rolls for a round number, and never looks at the shotguns."""
    return game.points(position) >= (CARELESS if isinstance(game, Zombie) else PIG_CARELESS)


def rule_of_thumb(game: Contest, position: Any) -> bool:
    if not isinstance(game, Zombie):
        return game.points(position) >= PIG_THUMB
    spare = game.bust_at - sum(position.laid.shotguns)
    return game.points(position) >= THUMB[max(0, len(THUMB) - spare)]


def banks(game: Contest, habit: Habit, standing: Standing, position: Any) -> bool:
    """Anyone takes a win that is in hand, and nobody banks a sure loss."""
    held, race = game.points(position), game.race
    return race.wins_with(standing, held) or (not race.loses_with(standing, held) and habit(position))
