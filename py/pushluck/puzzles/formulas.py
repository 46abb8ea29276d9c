"""A puzzle's formulas, said back: typeset, and with a few of their values."""

from contextlib import suppress
from typing import Any, TypedDict

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.formula import Formula
from pushluck.reading.fields import attribute, fields_of

from . import Puzzle
from .pool.rules import measure
from .typeset import typeset

_TOTALS = (4, 10, 25)
_ROLLS = (1, 3, 6)


class SaidBack(TypedDict):
    tex: str
    samples: list[tuple[str, str]]  # where, and what it gives there


def said_back(game: Puzzle) -> dict[str, SaidBack]:
    values = {
        name: (getattr(game, attribute(name)), field.default) for name, field in fields_of(game).items()
    }
    return {
        name: {"tex": typeset(value.tree), "samples": _samples(game, value)}
        for name, (value, default) in values.items()
        if isinstance(value, Formula) and value != default
    }


def _samples(game: Puzzle, formula: Formula) -> list[tuple[str, str]]:
    samples = {}
    for place in range(3):
        where, names = _position(game, formula, place)
        with suppress(Refusal):  # play may never come there
            # A copy, so that a root taken here does not make the puzzle's own answer inexact.
            value = Formula(formula.text, formula.tree, formula.field)(**names)
            is_a_test = formula.field == "bust_when"
            samples[where] = ("bust" if value else "safe") if is_a_test else words.number(value)
    return list(samples.items())


def _position(game: Puzzle, formula: Formula, place: int) -> tuple[str, dict[str, Any]]:
    faces = getattr(game, "faces", game.die.faces)
    if game.name == "pool":
        hand = tuple(sorted(faces[-1 - die * (2 - place) % len(faces)] for die in range(game.count)))
        return words.hand(hand), {name: measure(name, hand) for name in formula.reads}
    face, middle = faces[(len(faces) - 1) * place // 2], faces[(len(faces) - 1) // 2]
    known = {"face": face, "roll": face, "last": middle, "total": _TOTALS[place], "rolls": _ROLLS[place]}
    names = {name: known[name] for name in formula.reads}
    return ", ".join(f"{name} {words.number(value)}" for name, value in names.items()) or "always", names
