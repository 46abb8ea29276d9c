"""A puzzle played by another rule, or with one of its numbers changed."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from .. import words
from ..errors import Refusal
from ..game import Number
from ..games import Puzzle
from ..spec.fields import blaming, fields_of, read_name
from ..spec.games import read_puzzle, write_game
from ..spec.numbers import read_number
from .families import teller_for
from .families.teller import Teller

POINTS = 21


def price_rule(teller: Teller[Any], typed: object) -> dict[str, object]:
    with blaming("rule"):
        worth = teller.worth_of_rule(read_number(typed))
    return {"worth": worth, "loss": abs(teller.study.value - worth)}


def sweep(game: Puzzle, field: str, ends: Mapping[str, object]) -> list[dict[str, object]]:
    """The value and the threshold as a field runs between two ends. `sides` stands for a plain die."""
    kinds = {name: found.kind.steps for name, found in fields_of(game).items() if found.kind.steps}
    with blaming("sweep"):
        field = read_name(field, [*kinds, "sides"], "number")
    bounds = []
    for name, typed in ends.items():
        with blaming(name):
            bounds.append(read_number(typed))
    points: list[dict[str, object]] = []
    for x in _between(min(bounds), max(bounds), whole=kinds.get(field) != "any"):
        change = {"die": f"d{x}"} if field == "sides" else {field: x}
        point: dict[str, object] = {"x": float(x), "label": words.number(x)}
        try:
            teller = teller_for(read_puzzle({**write_game(game), **change}))
            point["value"], least = teller.study.value.approx, teller.threshold()
            point["threshold"] = None if least is None else float(least)
        except Refusal as refusal:
            point["problem"] = refusal.message
        points.append(point)
    return points


def _between(low: Number, high: Number, whole: bool) -> list[Number]:
    xs = (low + Fraction((high - low) * step, POINTS - 1) for step in range(POINTS))
    return list(dict.fromkeys(map(round, xs) if whole else xs))
