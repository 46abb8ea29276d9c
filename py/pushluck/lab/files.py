"""What the command line does with a game in a Python file."""

import sys
from importlib.util import decode_source
from pathlib import Path

from pushluck.core.answers import Solved
from pushluck.core.errors import Refusal, quoted
from pushluck.spec.links import Scene, write_link

from .source import check_text, load, tracing
from .trial import Trial


def solve_file(name: str) -> Solved:
    code = _read(name)
    sys.path.insert(0, str(Path(name).parent))  # as `python FILE.py` would
    with tracing(name):
        return Trial(load(code, name)).solved()


def link_file(name: str) -> str:
    check_text(code := _read(name))
    with tracing(name):
        return write_link(Scene("lab", {}, {"name": Path(name).name, "code": decode_source(code)}))


def _read(name: str) -> bytes:
    try:
        return Path(name).read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {quoted(name)}: {error.strerror}.", "spec") from None
