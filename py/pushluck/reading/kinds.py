"""The kinds of value that fields hold."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from pushluck.core import limits, words
from pushluck.core.dice import Deck, Die
from pushluck.core.errors import Refusal, quoted
from pushluck.core.formula import Formula
from pushluck.core.game import Number

from .faces import read_by_face, read_faces, write_by_face, write_faces
from .fields import Kind, read_name
from .notation import (
    read_deck,
    read_dice,
    read_die,
    read_die_or_uniform,
    say_deck,
    say_die,
    write_deck,
    write_dice,
    write_die,
)
from .numbers import read_number, read_whole, tidy

Value = TypeVar("Value")
Amounts = tuple[tuple[Number, Number], ...]  # by face

_NO_LIMIT = ("unlimited", "none", "no limit", "infinite", "infinity", "inf", "∞", "all")


def whole(least: int, most: int) -> Kind[int]:
    return Kind(lambda typed: read_whole(typed, least, most), steps="whole")


def optional(kind: Kind[Value]) -> Kind[Value | None]:
    return Kind(
        lambda typed: None if _says(typed, *_NO_LIMIT) else kind.read(typed),
        lambda value: "none" if value is None else kind.write(value),
        lambda value: "none" if value is None else kind.say(value),
        kind.choices and ("none", *kind.choices),
        kind.steps,
        names=kind.names,
    )


def choice(*names: str) -> Kind[str]:
    return Kind(lambda typed: read_name(typed, names, "choice"), choices=names)


def formula(field: str, *names: str) -> Kind[Formula]:
    def read(typed: object) -> Formula:
        from .formulas import read_formula  # most puzzles have none

        return read_formula(typed, names, field)

    return Kind(read, names=names)


def number_or_formula(field: str, *names: str) -> Kind[Number | Formula]:
    def read(typed: object) -> Number | Formula:
        try:
            return read_number(typed)
        except Refusal:
            if not (isinstance(typed, str) and re.search(r"[a-df-z+*^(×÷√²=]", typed.lower())):
                raise
        found = formula(field, *names).read(typed)
        if found.reads:
            return found
        value = found()
        return found if found.has_rounded else read_number(value)

    return _or_a_formula(NUMBER, read, names)


def amounts_or_formula(field: str, name: str) -> Kind[Amounts | Formula]:
    def read(typed: object) -> Amounts | Formula:
        if isinstance(typed, str) and re.search("[a-z]{2}", tidy(typed).replace("to", "").replace("and", "")):
            return formula(field, name).read(typed)
        return _read_amounts(typed)

    return _or_a_formula(AMOUNTS, read, (name,))


def _or_a_formula(
    kind: Kind[Value], read: Callable[[object], Value | Formula], names: tuple[str, ...]
) -> Kind[Value | Formula]:
    return Kind(
        read,
        lambda value: value.text if isinstance(value, Formula) else kind.write(value),
        lambda value: value.text if isinstance(value, Formula) else kind.say(value),
        steps=kind.steps,
        names=names,
    )


def _says(typed: object, *spellings: str) -> bool:
    return isinstance(typed, str) and tidy(typed) in spellings


def _read_flag(typed: object) -> bool:
    if _says(str(typed), "true", "yes", "y", "on", "1"):
        return True
    if _says(str(typed), "false", "no", "n", "off", "0"):
        return False
    raise Refusal(f"{quoted(typed)} is neither true nor false.")


def _write_flag(flag: bool) -> str:
    return "yes" if flag else "no"


def _read_faces(typed: object) -> tuple[Number, ...]:
    return () if _says(typed, "none") else tuple(sorted(read_faces(typed)))


def _check_sums(typed: object, game: Any) -> None:
    """With two dice, 6,6 and 6-6 are how people write a double."""
    faces = _read_faces(typed)
    is_double = len(set(faces)) < len(faces) or re.search(r"\b([0-9]+) ?- ?\1\b", tidy(str(typed)))
    if game.die.is_a_sum and is_double:
        raise Refusal(
            f"{quoted(typed)} is ambiguous: with {game.die.notation} these are sums, and not what each die "
            "shows. Name each sum once, such as 12 for two sixes."
        )


def _read_amounts(typed: object) -> Amounts:
    return tuple(sorted((face, read_number(amount)) for face, amount in read_by_face(typed)))


def _read_title(typed: object) -> str:
    if isinstance(typed, dict | list):
        raise Refusal("A title is text.")
    title = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(typed)).split())
    if len(title) > limits.TITLE:
        raise Refusal(f"The limit is {limits.TITLE} characters.", code="too_big")
    return title


def _spaced(text: str) -> str:
    return text.replace(",", ", ")


FLAG: Kind[bool] = Kind(_read_flag, _write_flag, _write_flag, ("no", "yes"))
TITLE: Kind[str] = Kind(_read_title)
NUMBER: Kind[Number] = Kind(read_number, words.number, words.number, steps="any")
SCORE = optional(Kind(read_number, words.number, words.number, steps="whole"))
SEATS = whole(2, limits.PLAYERS)
ROLLS = optional(whole(1, limits.ROLLS))
DIE: Kind[Die] = Kind(read_die, write_die, say_die)
DIE_OR_UNIFORM: Kind[Die] = Kind(read_die_or_uniform, write_die, say_die)
DICE: Kind[tuple[Die, ...]] = Kind(read_dice, write_dice, lambda dice: ", then ".join(map(write_die, dice)))
DECK: Kind[Deck | None] = optional(Kind(read_deck, write_deck, say_deck))
FACES: Kind[tuple[Number, ...]] = Kind(_read_faces, write_faces, lambda faces: _spaced(write_faces(faces)))
DIE_FACES: Kind[frozenset[Number]] = Kind(
    lambda typed: frozenset(_read_faces(typed)),
    lambda faces: write_faces(sorted(faces)) or "none",
    lambda faces: _spaced(write_faces(sorted(faces))) or "none",
)
FACE_SET = replace(DIE_FACES, check=_check_sums)
AMOUNTS: Kind[Amounts] = Kind(
    _read_amounts, write_by_face, lambda pairs: _spaced(write_by_face(pairs)).replace(":", " pays ")
)
