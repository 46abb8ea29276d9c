"""The stored score table of standard Zombie Dice. `python3 build.py table` solves it again."""

import json
import pkgutil
from functools import cache
from typing import Any

from pushluck.solvers.match import Match
from pushluck.solvers.solo import Solo

from .rules import Zombie

FILE = "standard.json"


@cache
def stored() -> Any:
    return json.loads(pkgutil.get_data("pushluck.games.zombie", FILE) or b"")


def match() -> Match:
    return Match(Zombie().race, **stored()["match"])


def solo() -> Solo:
    return Solo(**stored()["solo"])
