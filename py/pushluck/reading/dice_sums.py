"""Dice notation, such as 2d6+1, 4d6kh3, 4dF, 10*d6 or d{1,2,4,4}."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from pushluck.core import limits, words
from pushluck.core.dice import Die, d
from pushluck.core.errors import Refusal, quoted
from pushluck.core.figure import magnitude, simplest
from pushluck.core.game import Number
from pushluck.core.sums import Group, Sum

from .faces import HINT, check_face_count, not_a_die, write_by_face
from .numbers import read_number, tidy

_NUMBER = r"[0-9]*\.?[0-9]+(?:/[0-9]+)?"
_DICE = r"([0-9]*)(d[0-9]+|d%|df|d\{\}|coin)s?(?:(k[hl]?|d[hl]?)([0-9]*))?"
_TERM = rf"([+-])(?:({_NUMBER})\*)?(?:{_DICE}(?:\*({_NUMBER}))?|({_NUMBER}))(?=[+-]|$)"
_TWO_SIGNS = r"([+-])\(?([+-])([0-9]*d?[0-9%]+)\)?"
_MULTIPLE = rf"(?:({_NUMBER})\*?)?\(([^()]+)\)(?:\*({_NUMBER}))?"
_NAMED = {"coin": Die.showing([0, 1], "coin"), "df": Die.showing([-1, 0, 1], "dF")}
_MOST_LISTED = 20


def read_notation(typed: str, read_faces: Callable[[str], Die]) -> Die:
    """`read_faces` reads what stands in braces."""
    text, braced, scale = _plain(typed)
    terms = list(re.finditer(_TERM, text))
    if "".join(term[0] for term in terms) != text:
        raise not_a_die(typed)
    groups: list[Group] = []
    bonus: Number = 0
    for sign, before, count, name, rule, how_many, after, constant in (term.groups() for term in terms):
        times = scale * read_number(sign + (before or "1")) * read_number(after or constant or 1)
        if constant:
            bonus += times
            continue
        die = _in_braces(read_faces(braced.pop(0))) if name == "d{}" else _named(name, typed)
        if not (dice := int(read_number(count or 1))) or not times:
            raise Refusal(f"{quoted(typed)} has no dice. {HINT}")
        if sum(group.dice for group in groups) + dice > limits.DICE_SUMMED:
            raise Refusal(f"The limit is {limits.DICE_SUMMED} dice added together.", code="too_big")
        groups.append(Group(die, dice, *_kept(dice, rule, how_many, typed), simplest(times)))
    if not groups:
        raise not_a_die(typed)
    made_of = Sum(tuple(groups), read_number(bonus))
    return replace(
        Die.weighted(made_of.ways(), _written(made_of)),
        doubles=made_of.doubles(),
        is_a_sum=sum(group.dice for group in groups) > 1,
        made_of=made_of,
    )


def _plain(typed: str) -> tuple[str, list[str], Number]:
    """Signed terms with no spaces, what was taken out of braces, and what multiplies the whole."""
    braced = re.findall(r"\{([^{}]*)\}", spaced := tidy(typed).removeprefix("a "))
    spaced = re.sub(r"\{[^{}]*\}", "{}", spaced).replace("w", "d")  # for Würfel
    if re.search("[0-9] [0-9]", spaced):
        raise not_a_die(typed)
    text = re.sub("[x×·]", "*", spaced.replace(" ", ""))
    text = re.sub(_TWO_SIGNS, lambda both: "+-"[both[1] != both[2]] + both[3], text)
    scale: Number = 1
    if whole := re.fullmatch(_MULTIPLE, text):
        text, scale = whole[2], read_number(whole[1] or 1) * read_number(whole[3] or 1)
    return text if text.startswith("-") else f"+{text}", braced, scale


def _named(name: str, typed: str) -> Die:
    if name in _NAMED:
        return _NAMED[name]
    if not (sides := 100 if name == "d%" else int(read_number(name[1:]))):
        raise Refusal(f"{quoted(typed)} has no sides. {HINT}")
    check_face_count(sides)
    return d(sides)


def _in_braces(die: Die) -> Die:
    weights = dict(zip(die.faces, die.weights, strict=True))
    if sum(die.weights) > _MOST_LISTED:
        return replace(die, notation=f"d{{{write_by_face(weights.items())}}}")
    return replace(die, notation=f"d{{{','.join(map(words.number, Counter(weights).elements()))}}}")


def _kept(dice: int, rule: str | None, how_many: str | None, typed: str) -> tuple[int, bool]:
    """How many are kept, and whether those are the lowest."""
    if not rule:
        return dice, False
    named = int(read_number(how_many or 1))
    kept = named if rule[0] == "k" else dice - named
    if not 1 <= kept <= dice:
        raise Refusal(f"{quoted(typed)} must keep at least one die, and no more than the {dice} thrown.")
    return kept, rule in ("kl", "dh")


def _written(made_of: Sum) -> str:
    text = "".join(
        ("-" if times < 0 else "+")
        + (f"{words.number(magnitude(times))}*" if magnitude(times) != 1 else "")
        + (f"{dice}" if dice > 1 else "")
        + die.notation
        + (f"k{'l' if keeps_low else 'h'}{kept}" if kept < dice else "")
        for die, dice, kept, keeps_low, times in made_of.groups
    )
    bonus = ("+" if made_of.bonus > 0 else "") + words.number(made_of.bonus) if made_of.bonus else ""
    return ("0" + text).removeprefix("0+") + bonus
