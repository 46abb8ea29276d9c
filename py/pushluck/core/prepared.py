"""What the site's build solves in advance, and packs with the package. The wheel has none of it."""

from collections.abc import Callable
from typing import TypeVar

Solved = TypeVar("Solved")

FILE = "prepared.pickle"
LARGE = "/tmp/tables"  # where a worker that may need the stored full tables is given them
packed = False


def unpack_or(solve: Callable[[], Solved]) -> Solved:
    if not packed:
        return solve()
    import pickle
    import pkgutil

    solved: Solved = pickle.loads(pkgutil.get_data("pushluck", FILE) or b"")
    return solved


def read_large(package: str, name: str) -> bytes:
    """A file that is left out of the page's first download."""
    if packed:
        with open(LARGE, "rb") as file:  # noqa: PTH123 (the page has no pathlib)
            return file.read()
    import pkgutil

    return pkgutil.get_data(package, name) or b""
