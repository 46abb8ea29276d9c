"""A Python file to the game that it defines, and any error in it to the line at fault."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import NamedTuple

from pushluck.core.errors import Mistake, Refusal

_MODULE = "pushluck_game"
_PLAINLY = {
    RecursionError: "A function calls itself too deeply, perhaps without end.",
    MemoryError: "This ran out of memory.",
    SystemExit: "The code exits. Leave that out, and let it define `game`.",
}


class Script(NamedTuple):
    game: object
    rules: object  # to price beside best play
    match: object = None


def load(source: str | bytes, name: str) -> Script:
    """Runs the source, which is the caller's to trust."""
    check_text(source)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses look for their module there
    module.__file__ = name
    exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    if not hasattr(module, "game"):
        raise Refusal("The code must define `game`, outside any function or `if __name__`: game = MyGame()")
    return Script(module.game, getattr(module, "rules", {}), getattr(module, "match", None))


def check_text(source: str | bytes) -> None:
    """In UTF-16 every other byte is 0, which is all that Python would say of it."""
    zeros = source.count(b"\0") if isinstance(source, bytes) else source.count("\0")
    if zeros > 1 + len(source) // 4:
        raise Refusal("This file is saved as UTF-16. Python needs it saved as UTF-8.")


@contextmanager
def tracing(name: str) -> Iterator[None]:
    """Turns whatever the code in this file raises into a Mistake."""
    try:
        yield
    except Mistake:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, MemoryError) and _MODULE in sys.modules:
            sys.modules[_MODULE].__dict__.clear()  # or there would be no room to say so
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == name]
        traceback.clear_frames(error.__traceback__)  # they may hold all the memory that there is
        if isinstance(error, SyntaxError) and error.filename in (name, None):
            raise Mistake(f"{type(error).__name__}: {error.msg}", [error.lineno or 1]) from None
        if isinstance(error, Refusal) and not lines:
            raise
        raise Mistake(_said(error), list(dict.fromkeys(reversed(lines)))[::-1]) from None


def _said(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return error.message
    if isinstance(error, ModuleNotFoundError) and sys.platform == "emscripten":
        return f"{error}. If it is a package, add its wheel under “Use a package”."
    return _PLAINLY.get(type(error)) or traceback.format_exception_only(error)[0].strip()[:500]
