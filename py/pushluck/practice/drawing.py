"""Draws a puzzle on a topic. Links replay through this file, so what a seed draws must never change."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import TypeVar

from pushluck.core.chance import pick

from .topics import Spec

Item = TypeVar("Item")


def one_of(dice: Random, items: Sequence[Item]) -> Item:
    return items[pick(dice, [1] * len(items))]


def _bust(dice: Random, level: int, ask: str) -> Spec:
    small = ask == "value"
    fee = one_of(dice, (["0"], ["1/2", "1", "1", "2"], ["0", "1/2", "1", "3/2", "2", "3"])[level - 1])
    spec = {"game": "total", "fee": fee}
    if level == 3 and not small and dice.random() < 0.4:
        sides = one_of(dice, [4, 6, 6, 8])
        if dice.random() < 0.4:
            return spec | {"die": f"2d{sides}", "bust_on_doubles": "yes"}
        return spec | {"die": f"2d{sides}", "bust_faces": str(sides + one_of(dice, [-1, 0, 1, 1, 2]))}
    die, faces = _die(dice, [4, 6] if small else ([4, 6, 8], [6, 8, 10], [8, 10, 12, 20])[level - 1])
    busts = {one_of(dice, faces) for _ in range(one_of(dice, [2, 3, 4] if small else [1, 1, 2, level]))}
    return spec | {"die": die, "bust_faces": ",".join(map(str, sorted(busts)))}


def _reroll(dice: Random, level: int, _ask: str) -> Spec:
    die, _ = _die(dice, ([4, 6, 8, 10, 12], [4, 6, 8, 10], [6, 8, 10, 12, 20])[level - 1])
    spec = {"game": "reroll", "die": die, "fee": one_of(dice, ["1/2", "1", "1", "3/2", "2", "3"])}
    if level < 3:
        spec["rolls"] = str(level + 1)
    if level > 1 and dice.random() < 0.25:
        spec["charge_first_roll"] = "yes"
    return spec


def _die(dice: Random, sizes: list[int]) -> tuple[str, list[int]]:
    """An ordinary die or, half the time, one of four to six faces with other numbers on them."""
    if dice.random() < 0.5:
        sides = one_of(dice, sizes)
        return f"d{sides}", list(range(1, sides + 1))
    numbers = list(range(1, 13))
    faces = sorted(numbers.pop(pick(dice, [1] * len(numbers))) for _ in range(one_of(dice, [4, 5, 6])))
    return ",".join(map(str, faces)), faces


def _pool(dice: Random, level: int, ask: str) -> Spec:
    die, _ = _die(dice, [4, 6, 8])
    if level < 3 or ask == "threshold":
        return {"game": "pool", "die": die, "count": one_of(dice, "23"), "rolls": str(level + 1)}
    twist = one_of(dice, [{"fee": "1"}, {"max_rerolled": "1"}, {"score": "max - min"}, {"score": "min"}])
    die = one_of(dice, ["d3", "d4", "d5"] if ask == "value" else ["d4", "d6", "d8"])
    return {"game": "pool", "die": die, "count": "2", "rolls": "2"} | twist


def _rounds(dice: Random, level: int, _ask: str) -> Spec:
    spec = {"game": "rounds", "die": _die(dice, [4, 6, 8, 10])[0], "rounds": str(level + 2)}
    return spec | {"after_take": "must_roll"} if level == 3 and dice.random() < 0.5 else spec


def _deck(dice: Random, level: int, _ask: str) -> Spec:
    if dice.random() < 0.4:
        numbers = list(range(1, 11))
        cards = sorted(numbers.pop(pick(dice, [1] * len(numbers))) for _ in range(4 + (level == 2)))
        return {"game": "reroll", "deck": ",".join(f"{card}:1" for card in cards), "rolls": "223"[level - 1]}
    good, bad = one_of(
        dice, ([(1, 2), (2, 1), (2, 2)], [(2, 2), (2, 3), (3, 2)], [(2, 3), (3, 3)])[level - 1]
    )
    return {"game": "total", "deck": f"-{one_of(dice, '123')}:{bad},{one_of(dice, '1234')}:{good}"}


def _target(dice: Random, level: int, _ask: str) -> Spec:
    die, faces = _die(dice, ([6, 8, 10, 12], [4, 6], [4, 6])[level - 1])
    if level == 1:
        return {
            "game": "reroll",
            "die": die,
            "rolls": one_of(dice, "23"),
            "target": str(one_of(dice, faces[2:])),
        }
    target = str(faces[-1] + one_of(dice, faces[:-1]))
    if level == 2:
        return {
            "game": "total",
            "die": die,
            "bust_faces": ",".join(map(str, faces[:-3] or faces[:1])),
            "target": target,
        }
    return {"game": "pool", "die": die, "count": "2", "rolls": "2", "target": target}


def _recall(dice: Random, level: int, _ask: str) -> Spec:
    die, fee = _die(dice, [4, 6, 8, 10])[0], one_of(dice, ["1/4", "1/2", "1", "3/2"])
    spec = {"game": "reroll", "die": die, "fee": fee, "recall": "yes"}
    return spec | {"rolls": str(level + 1)} if level < 3 else spec


def _formula(dice: Random, level: int, _ask: str) -> Spec:
    payoffs = one_of(
        dice, ["face^2", "face^2", "2^face", "face * (face - 1)", "face^3", "10 * min(face, 3) + face"]
    )
    spec = {"game": "reroll", "die": one_of(dice, ["d4", "d5", "d6"]), "payoffs": payoffs}
    return spec | ({"rolls": str(level + 1)} if level < 3 else {"fee": one_of(dice, "2345")})


def _uniform(dice: Random, level: int, _ask: str) -> Spec:
    low, width = one_of(dice, [0, 0, 0, 2, 10]), one_of(dice, [1, 2, 4, 10, 20, 100])
    spec = {"game": "reroll", "die": f"uniform({low}, {low + width})"}
    if level == 3:  # a fee for which the root comes out even
        return spec | {"fee": str(width * Fraction(1, one_of(dice, [2, 4, 5, 10])) ** 2 / 2)}
    if level == 2 and dice.random() < 0.5:
        return spec | {"rolls": "2", "fee": str(Fraction(width, one_of(dice, [4, 10, 20])))}
    return spec | {"rolls": str(level + 1)}


DRAWS = {
    "bust": _bust,
    "reroll": _reroll,
    "pool": _pool,
    "rounds": _rounds,
    "deck": _deck,
    "target": _target,
    "recall": _recall,
    "formula": _formula,
    "uniform": _uniform,
}
