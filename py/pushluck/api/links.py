"""What the address bar asks."""

from typing import Any

from ..spec.links import Scene, read_link, write_link


def link(**scene: Any) -> str:
    return write_link(Scene(**scene))


def follow(fragment: str) -> dict[str, object]:
    return read_link(fragment)._asdict()
