"""What the address bar asks."""

from pushluck.spec.links import Scene, read_link, write_link


def link(view: str, spec: dict[str, str], options: dict[str, str]) -> str:
    return write_link(Scene(view, spec, options))


def follow(fragment: str) -> Scene:
    return read_link(fragment)
