"""Ways to play that are simple rather than best."""

from collections.abc import Callable
from math import inf

from .rules import Position, Zombie

Habit = Callable[[Position], bool]  # whether to bank at a position, whatever the scores

THUMB = (inf, 6, 1)  # the brains from which to bank, with the last two entries for the last two shotguns
CARELESS = 5


def careless(position: Position) -> bool:
    """Rolls for a round number, and never looks at the shotguns."""
    return position.brains >= CARELESS


def rule_of_thumb(game: Zombie, position: Position) -> bool:
    spare = game.bust_at - sum(position.laid.shotguns)
    return position.brains >= THUMB[max(0, len(THUMB) - spare)]
