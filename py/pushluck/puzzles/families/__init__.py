"""One teller for each family of puzzles."""

from typing import Any

from ...games import Puzzle
from ..study import study
from .pool import PoolTeller
from .reroll import RerollTeller
from .rounds import RoundsTeller
from .teller import Teller
from .total import TotalTeller

_TELLERS: dict[str, type[Teller[Any]]] = {
    "total": TotalTeller,
    "reroll": RerollTeller,
    "pool": PoolTeller,
    "rounds": RoundsTeller,
}


def teller_for(game: Puzzle) -> Teller[Any]:
    return _TELLERS[game.name](game, study(game))
