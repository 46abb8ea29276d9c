"""What the Play and Strategy pages ask."""

from ..analysis.zombie_facts import strategy_facts
from ..errors import Refusal
from ..games.zombie import Zombie
from ..play import solo
from ..play.record import read_moves, read_seed
from ..spec.games import read_game
from ..verbs import Spec


def play(spec: Spec, seed: object = 0, moves: str = "") -> dict[str, object]:
    game = read_game(spec)
    if not isinstance(game, Zombie):
        raise Refusal("The table plays Zombie Dice.", "game")
    return solo.view(solo.replay(game, read_seed(seed), read_moves(moves)))


def strategy() -> dict[str, object]:
    return strategy_facts()
