"""A die from its notation, its faces or its weights, a deck from its counts, and back."""

import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm

from pushluck.core import limits, words
from pushluck.core.dice import Deck, Die, d
from pushluck.core.errors import Refusal, quoted
from pushluck.core.figure import magnitude
from pushluck.core.game import Number

from .faces import (
    HINT,
    check_face_count,
    is_by_face,
    not_a_die,
    read_by_face,
    read_faces,
    write_by_face,
    write_faces,
)
from .numbers import read_number, read_whole, tidy

_MOST_LISTED = 13
_UNIFORM = r"u(?:niform)? ?[(\[](.*)[)\]]"
_FEWEST_SIDES = 4
_SLICES = 1_000  # of a uniform draw, when it is played


def read_die(typed: object) -> Die:
    if _uniform_ends(typed) is not None:
        raise Refusal("A uniform draw works only as the one die of a reroll puzzle.")
    if isinstance(typed, str) and _is_notation(typed):
        return _from_notation(typed)
    if is_by_face(typed):
        return _from_weights(typed)
    faces = _faces(typed)
    if _are_chances(typed, faces):
        return _from_weights(dict(enumerate(faces, 1)))
    if (
        len(faces) >= _FEWEST_SIDES
        and min(faces) >= 0
        and sum(faces) == 1 > max(faces)
        and faces != sorted(set(faces))
    ):
        as_weights = ",".join(f"{face}:{words.number(chance)}" for face, chance in enumerate(faces, 1))
        as_faces = ",".join(map(words.number, faces))
        raise Refusal(f"These add up to 1. Write {as_weights} for chances, or d{{{as_faces}}} for faces.")
    return _from_notation(f"d{faces[0]}") if _is_lone(typed, faces) else _in_lowest_terms(Counter(faces))


def read_die_or_uniform(typed: object) -> Die:
    if (inside := _uniform_ends(typed)) is None:
        return read_die(typed)
    parts = re.split(";" if ";" in inside else ", " if ", " in inside else ",| to ", inside)
    if len(parts) != 2:
        raise Refusal("Give the two ends, as in uniform(0, 1).")
    low, high = map(read_number, parts)
    if low >= high:
        raise Refusal("The first end must be below the second, as in uniform(0, 1).")
    above, below = (Fraction(high - low) / (2 * _SLICES)).as_integer_ratio()
    middles = tuple(low + Fraction(above * halves, below) for halves in range(1, 2 * _SLICES, 2))
    return Die(
        middles, (1,) * _SLICES, f"uniform({words.number(low)}, {words.number(high)})", span=(low, high)
    )


def read_dice(typed: object) -> tuple[Die, ...]:
    """A die for each roll. Commas part the dice only where they are all in notation."""
    if isinstance(typed, str):
        text = re.sub(",? then ", "|", tidy(typed)).replace('"', "")
        parts = text.split("|") if "|" in text else re.split(r"[,;](?![^{(]*[})])", text.strip("[]"))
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
    return "|".join(map(write_die, dice)) + ("|" if len(dice) == 1 else "")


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
    low, high = words.number(deck.faces[0]), words.number(deck.faces[-1])
    if len(deck.faces) > 4 and len(set(deck.counts)) == 1:
        each = f"{deck.counts[0]} each of"
        if all(after - before == 1 for before, after in pairwise(deck.faces)):
            return f"{cards}, {each} {low} to {high}"
        if len(deck.faces) <= _MOST_LISTED:
            return f"{cards}, {each} {words.listed(map(words.number, deck.faces))}"
    if len(deck.faces) > _MOST_LISTED:
        return f"{cards} with values from {low} to {high}"
    heaps = (f"{n} worth {words.number(face)}" for face, n in zip(deck.faces, deck.counts, strict=True))
    return f"{cards}, {words.listed(heaps)}"


def write_die(die: Die) -> str:
    if die.notation:
        return die.notation
    if set(die.weights) == {1} and len(die.faces) > 1:
        return write_faces(die.faces)
    return write_by_face(zip(die.faces, die.weights, strict=True))


def say_die(die: Die) -> str:
    if die.span:
        return (
            f"any number from {words.number(die.span[0])} to {words.number(die.span[1])}, all equally likely"
        )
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
    plain = tidy(text).replace(" and ", " ")
    return any(mark in plain for mark in ("d", "w", "coin", "uniform"))


def _uniform_ends(typed: object) -> str | None:
    if not (isinstance(typed, str) and (text := tidy(typed)).startswith("u")):
        return None
    return "0, 1" if text == "uniform" else (found := re.fullmatch(_UNIFORM, text)) and found[1]


def _from_notation(typed: str) -> Die:
    sides = typed.removeprefix("d")
    if sides.isascii() and sides.isdigit() and len(sides) < 5 and int(sides):
        return d(int(sides))
    from .dice_sums import read_notation  # its patterns take longer to compile than most puzzles to solve

    return read_notation(typed, _in_braces)


def _in_braces(text: str) -> Die:
    return _from_weights(text) if is_by_face(text) else _in_lowest_terms(Counter(read_faces(text)))


def _are_chances(typed: object, numbers: list[Number]) -> bool:
    """Whether it is a table's row of percentages, one for each of the faces from 1 up."""
    is_a_row = len(numbers) >= _FEWEST_SIDES and str(typed).count("%") == len(numbers)
    return is_a_row and min(numbers) >= 0 and _add_up(numbers)


def _is_lone(typed: object, faces: list[Number]) -> bool:
    """Whether it is a number by itself, and not a list of one."""
    return len(faces) == 1 and not isinstance(typed, list | tuple | range) and "[" not in str(typed)


def _faces(typed: object) -> list[Number]:
    try:
        return read_faces(typed)
    except Refusal as refusal:
        if isinstance(typed, str) and not re.search("[0-9]", typed):
            raise not_a_die(typed) from refusal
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


def _add_up(chances: list[Number]) -> bool:
    """To 1, but for rounding in their last place."""
    places = next((n for n in range(2, 9) if not any(chance * 10**n % 1 for chance in chances)), 9)
    return bool(2 * 10**places * magnitude(sum(chances) - 1) < len(chances))


def _check_chances(chances: list[Number]) -> None:
    if not _add_up(chances):
        raise Refusal(
            f"These chances add up to {float(100 * sum(chances)):.6g}%, not 100%. "
            "Give the rest to a face, or use whole numbers as weights."
        )


def _in_lowest_terms(weights: Mapping[Number, int]) -> Die:
    """So that a die is the same however it was written."""
    if not (common := gcd(*weights.values())):
        raise Refusal(f"A die needs at least one face. {HINT}")
    return Die.weighted({face: weight // common for face, weight in weights.items()})
