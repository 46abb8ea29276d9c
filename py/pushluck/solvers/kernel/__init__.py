"""The inner loops of a race, which know no game: compiled from kernel.ts, or else in plain Python."""

import sys
from importlib.util import find_spec

from .shapes import FlatTurn, Kernel

is_compiled = sys.platform == "emscripten" or find_spec("wasmtime") is not None


def kernel_for(*turns: FlatTurn) -> Kernel:
    if is_compiled:
        from .compiled import CompiledKernel

        return CompiledKernel(*turns)
    from .plain import PlainKernel

    return PlainKernel(*turns)
