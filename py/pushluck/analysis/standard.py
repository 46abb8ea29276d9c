"""The stored score table of standard Zombie Dice. `python3 build.py table` solves it again."""

import json
import pkgutil
from functools import cache
from typing import Any

from ..games.zombie import Zombie
from ..solvers.match import Match, Solo

FILE = "standard.json"


@cache
def stored() -> Any:
    return json.loads(pkgutil.get_data("pushluck.analysis", FILE) or b"")


def match() -> Match:
    return Match(Zombie().race, **stored()["match"])


def solo() -> Solo:
    return Solo(**stored()["solo"])
