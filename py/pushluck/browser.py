"""What the site's worker calls."""

import gc
from time import monotonic

from . import api
from .analysis import zombie_advice
from .progress import reporting_to

PREPARED = "prepared.pickle"  # the standard Zombie Dice turn, solved by the build and packed beside this file
_SECONDS_BETWEEN_REPORTS = 0.2


def start() -> None:
    zombie_advice.standard_adviser = _unpack_adviser
    gc.freeze()
    gc.enable()


def _unpack_adviser() -> zombie_advice.Adviser:
    import pickle
    import pkgutil

    adviser: zombie_advice.Adviser = pickle.loads(pkgutil.get_data("pushluck", PREPARED) or b"")
    return adviser


def answer(request: str) -> str:
    """Progress goes to standard output, a line at a time, which the worker passes on."""
    last = monotonic()

    def print_now_and_then(doing: str) -> None:
        nonlocal last
        if (now := monotonic()) - last > _SECONDS_BETWEEN_REPORTS:
            last = now
            print(doing, flush=True)

    with reporting_to(print_now_and_then):
        return api.handle(request)
