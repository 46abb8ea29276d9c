"""Solves the stored table of standard Zombie Dice, which is too slow to solve at every build."""

import json
from dataclasses import asdict
from functools import partial
from typing import Any

from pushluck.core.progress import finished
from pushluck.games.zombie import standard
from pushluck.games.zombie.adviser import ZombieAdviser, adviser_for
from pushluck.games.zombie.duel import Duel
from pushluck.games.zombie.habits import rule_of_thumb
from pushluck.games.zombie.rules import Zombie
from pushluck.solvers.match import Match, solve_match
from pushluck.solvers.solo import solve_solo

from .places import PACKAGE


def solve() -> dict[str, Any]:
    game = Zombie()
    adviser = adviser_for(game)
    match = finished(solve_match(game.race, adviser.turns))
    return {
        "match": {name: value for name, value in asdict(match).items() if name != "race"},
        "solo": finished(solve_solo(game.goal, adviser.turns))._asdict(),
        "against_perfect": against_perfect(adviser, match),
    }


def against_perfect(adviser: ZombieAdviser, match: Match) -> dict[str, Any]:
    duel = Duel(adviser, match)
    habits = {
        "rule_of_thumb": duel.chances(partial(rule_of_thumb, adviser.game)),
        "most_brains": duel.chances(lambda position: adviser.banks(*position)),
    }
    return {name: [seat.to_json() for seat in seats] for name, seats in habits.items()}


def write() -> None:
    (PACKAGE / "games" / "zombie" / standard.FILE).write_text(json.dumps(solve()) + "\n", "utf-8")
