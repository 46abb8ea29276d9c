"""What can be asked of a spec, from Python, from the command line and from the page."""

from collections.abc import Mapping
from typing import Any

from .analysis.puzzles import Analysis
from .analysis.zombie_advice import Adviser, adviser_for
from .answers import Advice, Solved
from .games import Family
from .games.zombie import Zombie
from .spec.games import read_game, write_game
from .spec.links import Scene, write_link
from .spec.positions import read_position

Spec = Mapping[str, object]


def solve(spec: Spec) -> Solved:
    """The game's worth at the start, and how to play it."""
    return _analyse(read_game(spec)).solve()


def advise(spec: Spec, position: Mapping[str, object]) -> Advice:
    """The best actions at a position, and what each action is worth with best play afterwards."""
    game = read_game(spec)
    state: Any = read_position(game, position)
    return _analyse(game).advise(state)


def link(spec: Spec) -> str:
    """The fragment that opens this spec, solved, when it is put after the site's address."""
    return write_link(Scene("solve", write_game(read_game(spec)), {}))


def _analyse(game: Family) -> Adviser | Analysis:
    return adviser_for(game) if isinstance(game, Zombie) else Analysis(game)
