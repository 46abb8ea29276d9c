"""What the site's build solves in advance, and packs with the package. The wheel has none of it."""

import os
from collections.abc import Callable
from typing import TypeVar

Solved = TypeVar("Solved")

FILE = "prepared.pickle"
APART = ("puzzles", "practice")  # packages that a page fetches when it first needs one of their modules
packed = False


def unpack_or(solve: Callable[[], Solved]) -> Solved:
    if not packed:
        return solve()
    import pickle
    import pkgutil

    solved: Solved = pickle.loads(pkgutil.get_data("pushluck", FILE) or b"")
    return solved


class NotHere(Exception):
    """The page has yet to hand over this file, which is left out of its first download."""


def handed_over(part: str) -> str:
    """Its path."""
    if not os.path.exists(path := f"/tmp/{part}"):  # noqa: PTH110 (the page has no pathlib)
        raise NotHere(part)
    return path


def read_large(package: str, name: str) -> bytes:
    if packed:
        with open(handed_over("tables"), "rb") as file:  # noqa: PTH123
            return file.read()
    import pkgutil

    return pkgutil.get_data(package, name) or b""
