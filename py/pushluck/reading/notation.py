"""A die from its notation, its faces or its weights, a deck from its counts, and back."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from math import gcd, lcm
from operator import add

from pushluck.core import limits, words
from pushluck.core.dice import Deck, Die, d
from pushluck.core.errors import Refusal, quoted
from pushluck.core.figure import magnitude
from pushluck.core.game import Number

from .faces import check_face_count, is_by_face, read_by_face, read_faces, write_by_face, write_faces
from .numbers import read_number, read_whole, tidy

_TERM = r"([+-]?)(?:([0-9]*)d([0-9]+|%)|([0-9]+))"
_NOTATION = r"(?:[0-9]*d(?:[0-9]+|%)|[0-9]+)(?:[+-](?:[0-9]*d(?:[0-9]+|%)|[0-9]+))*"
_TWO_SIGNS = r"([+-])\(?([+-])([0-9]*d?[0-9%]+)\)?"
_HINT = "Try d6, 2d6+1, a list of faces such as 1, 2, 5, or weights such as 1:4, 0:1."


def read_die(typed: object) -> Die:
    if is_by_face(typed):
        return _from_weights(typed)
    if isinstance(typed, str) and _is_notation(typed):
        return _from_notation(typed)
    faces = _faces(typed)
    return _from_notation(f"d{faces[0]}") if _is_lone(typed, faces) else _in_lowest_terms(Counter(faces))


def read_dice(typed: object) -> tuple[Die, ...]:
    """A die for each roll. Commas part the dice only where they are all in notation."""
    if isinstance(typed, str):
        text = re.sub(",? then ", "|", tidy(typed)).replace('"', "")
        parts = text.split("|") if "|" in text else re.split("[,;]", text.strip("[]"))
        if "|" not in text and not all(map(_is_notation, parts)):
            raise Refusal("Put | between the dice, as in d12 | 2d6 or 1,2,3 | 4,5,6.")
        typed = [part for part in parts if part.strip()]
    if not isinstance(typed, list | tuple) or not typed:
        raise Refusal('Give a list with a die for each roll, such as ["d12", "2d6"].')
    dice: list[Die] = []
    for item in typed:
        dice.append(read_die(item))
        check_face_count(sum(len(die.faces) for die in dice))
    return tuple(dice)


def write_dice(dice: tuple[Die, ...]) -> str:
    return "|".join(map(write_die, dice)) + "|" * (len(dice) == 1)


def read_deck(typed: object) -> Deck:
    if is_by_face(typed):
        counts = {face: read_whole(count, 0, limits.CARDS) for face, count in read_by_face(typed)}
    else:
        counts = Counter(faces := read_faces(typed))
        if _is_lone(typed, faces) or (
            isinstance(typed, str) and len(faces) == 2 and faces[0] == faces[1] > 9
        ):
            raise Refusal(
                f"{quoted(typed)} is ambiguous: it may be the cards, or how many there are. "
                "Give counts by value, such as 1-13:4 for four suits, or 1:26, -1:26 for red and black."
            )
    if not (cards := sum(counts.values())):
        raise Refusal("A deck needs at least one card. Give counts by value, such as 1:26, -1:26.")
    if cards > limits.CARDS:
        raise Refusal(f"The limit is {limits.CARDS:,} cards.", code="too_big")
    return Deck.of(counts)


def write_deck(deck: Deck) -> str:
    return write_by_face(zip(deck.faces, deck.counts, strict=True))


def say_deck(deck: Deck) -> str:
    cards = words.count(sum(deck.counts), "card")
    if len(deck.faces) > 4:
        return f"{cards} with values from {words.number(deck.faces[0])} to {words.number(deck.faces[-1])}"
    heaps = (f"{n} worth {words.number(face)}" for face, n in zip(deck.faces, deck.counts, strict=True))
    return f"{cards}, {words.listed(heaps)}"


def write_die(die: Die) -> str:
    if die.notation:
        return die.notation
    if set(die.weights) == {1} and len(die.faces) > 1:
        return write_faces(die.faces)
    return write_by_face(zip(die.faces, die.weights, strict=True))


def say_die(die: Die) -> str:
    low, high = words.number(die.faces[0]), words.number(die.faces[-1])
    if len(die.faces) == 1:
        return f"always {low}"
    if len(set(die.weights)) == 1:
        faces = write_faces(die.faces).replace(",", ", ")
        if "," in faces and len(die.faces) <= 8:  # a run among them is easy to misread
            return f"{len(die.faces)} equally likely faces: {', '.join(map(words.number, die.faces))}"
        shown = re.sub(r"(?<=[0-9])(-|\.\.)", " to ", faces) if len(faces) < 40 else f"{low} to {high}"
        return f"{len(die.faces):,} equally likely faces: {shown}"
    if len(die.faces) <= 4:
        return words.listed(f"{words.number(face)} with chance {p}" for face, p in die.chances.items())
    return f"{len(die.faces):,} results from {low} to {high}, not equally likely"


def _is_notation(text: str) -> bool:
    return bool(re.search("[dw]", tidy(text).replace(" and ", " ")))


def _is_lone(typed: object, faces: list[Number]) -> bool:
    """Whether it is a number by itself, and not a list of one."""
    return len(faces) == 1 and not isinstance(typed, list | tuple | range) and "[" not in str(typed)


def _faces(typed: object) -> list[Number]:
    try:
        return read_faces(typed)
    except Refusal as refusal:
        if isinstance(typed, str) and not re.search("[0-9]", typed):
            raise _not_a_die(typed) from refusal
        raise


def _from_weights(typed: object) -> Die:
    pairs = read_by_face(typed)
    weights = {face: read_number(weight) for face, weight in pairs}
    if any(weight < 0 for weight in weights.values()):
        raise Refusal("A weight cannot be negative.")
    is_text, heaviest = isinstance(typed, str), max(weights.values(), default=0)
    if any("%" in str(weight) for _, weight in pairs) or (is_text and 0 < heaviest < 1):
        _check_chances(list(weights.values()))
    elif is_text and len(weights) == 1 and heaviest > 1:
        face, last = (words.number(n) for n in (*weights, heaviest))
        raise Refusal(
            f"{quoted(typed)} is ambiguous: a colon gives a face its weight, so this die would always show "
            f"{face}. For the faces from {face} to {last}, write {face} to {last}."
        )
    scale = 1
    for weight in weights.values():
        scale = read_whole(lcm(scale, weight.denominator), 1, 10**limits.DIGITS)
    return _in_lowest_terms({face: int(weight * scale) for face, weight in weights.items()})


def _check_chances(chances: list[Number]) -> None:
    """They must add up to 1, but for rounding in their last place."""
    places = next((n for n in range(2, 9) if not any(chance * 10**n % 1 for chance in chances)), 9)
    if 2 * 10**places * magnitude(sum(chances) - 1) >= len(chances):
        raise Refusal(
            f"These chances add up to {float(100 * sum(chances)):.6g}%, not 100%. "
            "Give the rest to a face, or use whole numbers as weights."
        )


def _in_lowest_terms(weights: Mapping[Number, int]) -> Die:
    """So that a die is the same however it was written."""
    if not (common := gcd(*weights.values())):
        raise Refusal(f"A die needs at least one face. {_HINT}")
    return Die.weighted({face: weight // common for face, weight in weights.items()})


def _from_notation(typed: str) -> Die:
    spaced = tidy(typed).replace("w", "d")  # for Würfel
    text = re.sub(_TWO_SIGNS, lambda both: "+-"[both[1] != both[2]] + both[3], spaced.replace(" ", ""))
    if re.search("[0-9] [0-9]", spaced) or not re.fullmatch(_NOTATION, text):
        raise _not_a_die(typed)
    parts: list[Die] = []
    bonus, names = 0, []
    for sign, times, sides, constant in re.findall(_TERM, text):
        if constant:
            bonus += int(read_number(sign + constant))
            continue
        count, faces = int(read_number(times or 1)), 100 if sides == "%" else int(read_number(sides))
        if not count or not faces:
            raise Refusal(f"{quoted(typed)} has {'no sides' if count else 'no dice'}. {_HINT}")
        if len(parts) + count > limits.DICE_SUMMED:
            raise Refusal(f"The limit is {limits.DICE_SUMMED} dice added together.", code="too_big")
        check_face_count(faces)
        parts += [Die.showing(range(-faces, 0)) if sign == "-" else d(faces)] * count
        names.append(f"{sign}{count if count > 1 else ''}d{faces}")
    _check_sum(parts)
    notation = "".join(names).removeprefix("+") + (f"{bonus:+}" if bonus else "")
    if notation.startswith("-"):
        notation = f"0{notation}"
    doubles = _doubles(*parts, bonus=bonus) if len(parts) == 2 else None
    summed = reduce(add, parts, Die.showing([bonus]))
    return replace(summed, notation=notation, doubles=doubles, is_a_sum=len(parts) > 1)


def _doubles(*pair: Die, bonus: int) -> tuple[Number, ...]:
    one, other = (1 if die.faces[0] > 0 else -1 for die in pair)  # a die may be subtracted
    return tuple((one + other) * pips + bonus for pips in range(1, min(len(die.faces) for die in pair) + 1))


def _check_sum(parts: list[Die]) -> None:
    faces, work = 1, 0
    for part in parts:
        work += faces * len(part.faces)
        faces += len(part.faces) - 1
    check_face_count(faces)
    if work > limits.OUTCOMES:
        raise Refusal("That is too many large dice to add together.", code="too_big")


def _not_a_die(typed: object) -> Refusal:
    return Refusal(f"{quoted(typed)} is not a die. {_HINT}")
