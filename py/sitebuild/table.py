"""Solves standard Zombie Dice for one to four seats, which is too slow to do at every build."""

import json
from functools import partial
from typing import Any

from pushluck.core.progress import finished
from pushluck.games.zombie import standard
from pushluck.games.zombie.adviser import ZombieAdviser, adviser_for
from pushluck.games.zombie.duel import Duel
from pushluck.games.zombie.habits import rule_of_thumb
from pushluck.games.zombie.rules import Zombie
from pushluck.solvers.race.match import Match, solve_match
from pushluck.solvers.race.pace import solve_pace
from pushluck.solvers.race.packing import pack
from pushluck.solvers.race.solo import solve_solo

from .places import PACKAGE

FOLDER = PACKAGE / "games" / "zombie"
BITS = {2: 44, 3: 24, 4: 16}


def against_perfect(adviser: ZombieAdviser, match: Match) -> dict[str, Any]:
    duel = Duel(adviser, match)
    habits = {
        "rule_of_thumb": duel.chances(partial(rule_of_thumb, adviser.game)),
        "most_brains": duel.chances(lambda position: adviser.banks(*position)),
    }
    return {name: [seat.to_json() for seat in seats] for name, seats in habits.items()}


def write() -> None:
    game = Zombie()
    adviser = adviser_for(game)
    matches = {seats: finished(solve_match(game.race, seats, adviser.turns, False)) for seats in BITS}
    two, *more = (pack(match, BITS[seats]) for seats, match in matches.items())
    pace = json.dumps(finished(solve_pace(game.race, adviser.turns))._asdict())
    figures = {
        "solo": finished(solve_solo(game.goal, adviser.turns))._asdict(),
        "pace": json.loads(pace, parse_float=lambda text: float(f"{float(text):.5g}")),
        "against_perfect": against_perfect(adviser, matches[2]),
    }
    (FOLDER / standard.TWO_SEATS).write_bytes(two)
    (FOLDER / standard.FULL_TABLES).write_bytes(b"".join(more))
    (FOLDER / standard.FIGURES).write_text(json.dumps(figures) + "\n", "utf-8")


if __name__ == "__main__":
    write()
