"""What the page needs in order to draw the house rules as a scoring card."""

from typing import NamedTuple

from pushluck.reading.fields import fields_of

from .card import TITLES
from .dice import Cup, weights
from .rules import SETS, Farkle


class Column(NamedTuple):
    title: str
    lines: dict[str, str]


class Alike(NamedTuple):
    dice: int
    weights: list[int]


class FarkleForm(NamedTuple):
    sets: dict[str, Column]
    dice: list[Alike]
    rival_dice: list[Alike]  # none, if they are the same


def form(rules: Farkle, _details: object) -> FarkleForm:
    fields = fields_of(Farkle)
    sets = {
        name: Column(TITLES[name], {line: fields[line].kind.write(value) for line, value in lines.items()})
        for name, lines in SETS.items()
    }
    return FarkleForm(sets, _rows(rules.cup), _rows(Cup.of(rules.rival_dice or ())))


def _rows(cup: Cup) -> list[Alike]:
    return [Alike(count, weights(die)) for die, count in zip(cup.dice, cup.counts, strict=True)]
