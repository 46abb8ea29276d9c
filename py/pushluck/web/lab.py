"""What the Lab asks of its own worker. `run` is the number of the press of Run that the code came with."""

import gc
from functools import lru_cache

from pushluck.lab.source import load
from pushluck.lab.trial import Trial
from pushluck.lab.views import OwnPlay, OwnTable, Views
from pushluck.puzzles.shapes import Priced
from pushluck.reading.moves import read_seed
from pushluck.solvers.endings import Payouts

from .sandbox import faults

FILE = "game.py"


def wheel_faults(names: list[str]) -> dict[str, str | None]:
    return {name: faults.get(name) for name in names}


def run(code: str, run: int) -> Priced:
    return {"solved": _views(code, run).trial.solved(), "measure": "score"}


def own_table(code: str, run: int, find: str) -> OwnTable:
    return _views(code, run).table(find)


def own_payouts(code: str, run: int) -> Payouts:
    return _views(code, run).payouts()


def own_play(code: str, run: int, seed: str, moves: list[int]) -> OwnPlay:
    return _views(code, run).play(read_seed(seed), [int(move) for move in moves])


@lru_cache(maxsize=1)
def _views(code: str, _run: int) -> Views:
    """Any question can set the game up again in a fresh worker."""
    _views.cache_clear()  # or two games would be in memory at once
    gc.collect()
    return Views(Trial(load(code, FILE)))
