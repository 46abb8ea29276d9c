"""What the site's build solves in advance, and packs with the package. The wheel has none of it."""

from collections.abc import Callable
from typing import TypeVar

Solved = TypeVar("Solved")

FILE = "prepared.pickle"
packed = False


def unpack_or(solve: Callable[[], Solved]) -> Solved:
    if not packed:
        return solve()
    import pickle
    import pkgutil

    solved: Solved = pickle.loads(pkgutil.get_data("pushluck", FILE) or b"")
    return solved
