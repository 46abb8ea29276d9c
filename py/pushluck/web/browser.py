"""What the site's workers call."""

import gc
import sys
from time import monotonic

from pushluck.core import prepared
from pushluck.core.progress import Shift, reporting_to, shift

from . import Finder, handle, site_verb

_SECONDS_BETWEEN_REPORTS = 0.2
_SECONDS_IN_A_SHIFT = 0.04

_is_solver = False


def start(is_solver: bool = False) -> None:
    """Long solves at the table are left to the solver, so that the other worker is free for taps."""
    global _is_solver
    _is_solver, prepared.packed = is_solver, True
    gc.freeze()
    gc.set_threshold(100_000)  # solving makes a great many objects, and next to no cycles
    gc.enable()


def answer(request: str, find: Finder = site_verb) -> str:
    """Progress goes to standard output, a line at a time, which the worker passes on."""
    last = monotonic()

    def print_now_and_then(doing: str) -> None:
        nonlocal last
        if (now := monotonic()) - last > _SECONDS_BETWEEN_REPORTS:
            last = now
            print(doing, file=sys.__stdout__, flush=True)

    # The Lab's code may solve a table game itself, and cannot be taken up again halfway.
    shift.set(Shift(_SECONDS_IN_A_SHIFT, may_be_long=_is_solver) if find is site_verb else None)
    with reporting_to(print_now_and_then):
        return handle(request, find)
