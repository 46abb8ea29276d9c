"""The site's copy of the package: what its build solved, and what its first download leaves out."""

import os
from functools import cache
from typing import Any

packed = False  # whether this is that copy


class NotHere(Exception):
    """The page has yet to hand over this file."""


def handed_over(name: str) -> str:
    """Its path."""
    if not os.path.exists(path := f"/tmp/{name}"):  # noqa: PTH110 (the page has no pathlib)
        raise NotHere(name)
    return path


@cache
def unpack(game: str) -> Any:
    """The game's usual turn, laid out or solved. Only the site's copy has it."""
    if not packed:
        return None
    import pickle
    import pkgutil

    return pickle.loads(pkgutil.get_data(f"pushluck.games.{game}", f"{game}.pickle") or b"")


def read_large(package: str, name: str) -> bytes:
    if packed:
        with open(handed_over("tables"), "rb") as file:  # noqa: PTH123
            return file.read()
    import pkgutil

    return pkgutil.get_data(package, name) or b""
