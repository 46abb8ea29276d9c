"""Standard Zombie Dice, solved in advance. `python3 build.py table` solves it again."""

import json
import pkgutil
from functools import cache
from typing import Any

from pushluck.core import prepared
from pushluck.solvers.race.match import Match
from pushluck.solvers.race.pace import Pace
from pushluck.solvers.race.packing import unpack
from pushluck.solvers.race.solo import Solo

from .adviser import adviser_for
from .rules import Zombie

FIGURES, TWO_SEATS, FULL_TABLES = "standard.json", "two_seats.bin", "full_tables.bin"
SEATS, QUICK_SEATS = 4, 2


@cache
def figures() -> Any:
    return json.loads(_read(FIGURES))


@cache
def match(seats: int) -> Match:
    content = _read(TWO_SEATS) if seats == 2 else prepared.read_large(__package__ or "", FULL_TABLES)
    return unpack(content, Zombie().match, seats, lambda: adviser_for(Zombie()).turns)


def solo() -> Solo:
    return Solo(**figures()["solo"])


def pace() -> Pace:
    return Pace(**figures()["pace"])


def _read(name: str) -> bytes:
    return pkgutil.get_data(__package__ or "", name) or b""
