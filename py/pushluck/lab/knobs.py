"""The numeric fields of a game that is a dataclass, which the Lab lets people turn."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from pushluck.core import words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import Number
from pushluck.reading.fields import blaming
from pushluck.reading.numbers import read_number


class Knob(NamedTuple):
    name: str
    label: str
    value: str
    is_whole: bool


def knobs_of(game: Any) -> list[Knob]:
    if not is_dataclass(game) or isinstance(game, type):
        return []
    found = []
    for field in fields(game):
        value = getattr(game, field.name, None)
        if field.init and type(value) in (int, Fraction, float):
            is_whole = type(value) is int and not any(
                kind in str(field.type) for kind in ("Fraction", "float")
            )
            label = field.name.replace("_", " ").strip().capitalize()
            found.append(Knob(field.name, label, words.number(Fraction(str(value))), is_whole))
    return found


def turned(game: Any, typed: Mapping[str, object]) -> Any:
    """Settings for knobs that the game no longer has are passed over."""
    changes: dict[str, Number | float] = {}
    for knob in knobs_of(game):
        if str(typed.get(knob.name, "")).strip():
            with blaming(knob.name):
                value = read_number(typed[knob.name])
                if knob.is_whole and value.denominator != 1:
                    raise Refusal(f"{quoted(typed[knob.name])} is not a whole number.")
            kind = type(getattr(game, knob.name))
            changes[knob.name] = value if kind is int else kind(value)
    return replace(game, **changes) if changes else game
