"""What the Lab's worker calls. It runs other people's code, so the site's own worker never imports it."""

import importlib
import io
import sys
from collections.abc import Awaitable, Sequence
from contextlib import AbstractContextManager
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import TextIO

from pushluck.core import limits

from . import browser

faults: dict[str, str] = {}  # why each wheel could not be installed
_stand_ins: dict[str, ModuleType] = {}


class _WholeLibrary:
    """Python starts from the site's trimmed library. This finds the rest, and what was stood in for."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, ["/".join([self._archive, *name.split(".")[:-1]])])
        return spec if spec and spec.origin else None  # a bare folder belongs to a package in the other part


class _Printed(io.TextIOBase):
    """What the code prints, up to a limit, since a loop that prints could swamp the page."""

    def __init__(self, out: TextIO) -> None:
        self._out, self._left, self._last = out, limits.PRINTED, "\n"

    def write(self, text: str) -> int:
        if self._left > 0 and text:
            shown, self._left = text[: self._left], self._left - len(text) - 20 * text.count("\n")
            self._last = shown if self._left > 0 else f"{shown}\n… and more, which is left out.\n"
            self._out.write(self._last)
        return len(text)

    def flush(self) -> None:
        if not self._last.endswith("\n"):
            self._last = "\n"
            self._out.write("\n")
        self._out.flush()


def start(archive: str) -> None:
    sys.meta_path.insert(0, _WholeLibrary(archive))
    _stand_ins["asyncio"] = sys.modules.pop("asyncio")
    sys.stdin = io.StringIO()
    browser.start()


def install(path: str) -> Awaitable[None]:
    """micropip needs the event loop and the package loader that a quick start does without."""
    if "micropip" not in sys.modules:
        for name, stand_in in _stand_ins.items():  # the runtime holds on to these
            vars(stand_in).update(vars(importlib.import_module(name)))
        importlib.reload(importlib.import_module("pyodide._package_loader"))
        importlib.reload(importlib.import_module("pyodide.webloop"))._initialize_event_loop()
    return _install(path)


async def _install(path: str) -> None:
    try:
        await importlib.import_module("micropip").install(f"emfs:{path}", deps=False)
    except Exception as error:
        faults[path.rpartition("/")[2]] = str(error).strip().splitlines()[-1]


def answer(request: str) -> str:
    """The code's output goes to standard error, a line at a time, which the worker passes on."""
    assert sys.__stderr__
    sys.stdout = sys.stderr = printed = _Printed(sys.__stderr__)
    try:
        return browser.answer(request, blaming_lines)
    finally:
        printed.flush()


def blaming_lines() -> AbstractContextManager[None]:
    """It also has the table's verbs take the Lab's game in the place of a spec."""
    from pushluck.lab.bench import FILE
    from pushluck.lab.source import tracing  # these are in the archive that `start` opens

    from . import lab, table

    table.game_of = lab.table_of
    return tracing(FILE)
