"""What the address bar asks."""

from pushluck.reading.introduction import Introduction, introduce
from pushluck.spec.links import Scene, read_link, write_link


def link(view: str, spec: dict[str, str], options: dict[str, str]) -> str:
    return write_link(Scene(view, spec, options))


def follow(fragment: str) -> Scene:
    return read_link(fragment)


def introduction(name: str, code: str) -> Introduction:
    """What a play-test link shows before its receiver agrees to run it."""
    return introduce(name, code)
