"""The inner loops of a race, which know no game: compiled from kernel.ts, or else in plain Python."""

import sys

from .shapes import FlatTurn, Kernel

is_compiled = True  # until that has failed


def kernel_for(*turns: FlatTurn) -> Kernel:
    global is_compiled
    if is_compiled:
        try:
            from .compiled import CompiledKernel

            return CompiledKernel(*turns)
        except Exception:  # wasmtime may be missing, have no build for this machine, or find no room
            if sys.platform == "emscripten":
                raise
            is_compiled = False
    from .plain import PlainKernel

    return PlainKernel(*turns)
