"""What the site's worker calls."""

import gc
import sys
from time import monotonic

from . import api, prepared
from .progress import reporting_to

_SECONDS_BETWEEN_REPORTS = 0.2


def start() -> None:
    prepared.packed = True
    gc.freeze()
    gc.set_threshold(100_000)  # solving makes a great many objects, and next to no cycles
    gc.enable()


def answer(request: str, find: api.Finder = api.site_verb) -> str:
    """Progress goes to standard output, a line at a time, which the worker passes on."""
    last = monotonic()

    def print_now_and_then(doing: str) -> None:
        nonlocal last
        if (now := monotonic()) - last > _SECONDS_BETWEEN_REPORTS:
            last = now
            print(doing, file=sys.__stdout__, flush=True)

    with reporting_to(print_now_and_then):
        return api.handle(request, find)
