"""The coloured dice of Zombie Dice, and the ways in which a hand of them can land."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.reading.fields import Kind, blaming, read_by_name, read_object
from pushluck.reading.numbers import read_whole, tidy

Counts = tuple[int, ...]  # dice by colour
Face = Literal["brain", "footprints", "shotgun"]
FACES: tuple[Face, ...] = ("brain", "footprints", "shotgun")


class Colour(NamedTuple):
    """How many dice have this colour, and how many faces of each sort one of them has."""

    name: str
    dice: int
    brains: int
    footprints: int
    shotguns: int

    def faces(self) -> dict[Face, int]:
        return dict(zip(FACES, (self.brains, self.footprints, self.shotguns), strict=True))


Landing = tuple[tuple[int, Face], ...]  # each die's colour, by its place in the list, and its face

_PARTS = ("count", "brains", "footprints", "shotguns")

STANDARD = (Colour("green", 6, 3, 2, 1), Colour("yellow", 4, 2, 2, 2), Colour("red", 3, 1, 2, 3))


@lru_cache(maxsize=256)
def landings(colours: tuple[Colour, ...], hand: Counts) -> list[tuple[Landing, int]]:
    """Each way for the hand to land, with its weight. Shared games replay by this order: keep it."""
    dice = [index for index, count in enumerate(hand) for _ in range(count)]
    weights: Counter[Landing] = Counter()
    for faces in product(FACES, repeat=len(dice)):
        landing = tuple(sorted(zip(dice, faces, strict=True)))
        weights[landing] += prod(colours[index].faces()[face] for index, face in landing)
    return sorted((+weights).items())


def showing(landing: Landing, face: Face, colours: int) -> Counts:
    return tuple(landing.count((index, face)) for index in range(colours))


def _read_colours(typed: object) -> tuple[Colour, ...]:
    if isinstance(typed, str):
        typed = {name: _from_text(text) for name, text in read_by_name(typed).items()}
    if not isinstance(typed, Mapping) or not typed:
        raise Refusal('Give each colour’s "count", and its faces as "brains", "footprints" and "shotguns".')
    if len(typed) > limits.COLOURS:
        raise Refusal(f"The limit is {limits.COLOURS} colours.", code="too_big")
    names = [tidy(str(name)) for name in typed]
    return tuple(_read_colour(*entry) for entry in read_object(typed, names, "colour").items())


def _from_text(text: str) -> dict[str, str]:
    if len(numbers := re.split("[x×*/]", text)) != len(_PARTS):
        raise Refusal(f"{quoted(text)} should be like 6x3/2/1: dice, then brains, footprints and shotguns.")
    return dict(zip(_PARTS, numbers, strict=True))


def _read_colour(name: str, typed: object) -> Colour:
    if not re.fullmatch(r"[\w -]{1,20}", name):
        raise Refusal(f"A colour’s name has 1 to 20 letters, unlike {quoted(name)}.")
    with blaming(name):
        given = read_object(typed, _PARTS)
        if "count" not in given:
            raise Refusal("Say how many dice there are.")
        colour = Colour(name, *(read_whole(given.get(part, 0), 0, 100) for part in _PARTS))
        if not colour.brains + colour.shotguns:
            raise Refusal("A die needs a brain or a shotgun, or it would be rolled for ever.")
        return colour


def _write_colours(colours: tuple[Colour, ...]) -> str:
    return ",".join(f"{c.name}:{c.dice}x{c.brains}/{c.footprints}/{c.shotguns}" for c in colours)


def _say_colours(colours: tuple[Colour, ...]) -> str:
    return words.listed(f"{colour.dice} {colour.name}" for colour in colours)


COLOURS: Kind[tuple[Colour, ...]] = Kind(_read_colours, _write_colours, _say_colours)
