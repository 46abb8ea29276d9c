"""What the site's worker calls."""

import lzma
import pickle
import pkgutil
from time import monotonic

from . import api
from .analysis.zombie_advice import keep
from .progress import reporting_to

PREPARED = "prepared.xz"  # the standard Zombie Dice turn, solved by the build and packed beside this file
_SECONDS_BETWEEN_REPORTS = 0.2


def start() -> None:
    keep(pickle.loads(lzma.decompress(pkgutil.get_data("pushluck", PREPARED) or b"")))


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
