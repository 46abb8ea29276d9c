"""The kinds of value that fields hold."""

import re
from typing import Any, TypeVar

from pushluck.core import limits, words
from pushluck.core.dice import Deck, Die
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import Number

from .faces import read_by_face, read_faces, write_by_face, write_faces
from .fields import Kind, read_name
from .notation import read_deck, read_dice, read_die, say_deck, say_die, write_deck, write_dice, write_die
from .numbers import read_number, read_whole, tidy

Value = TypeVar("Value")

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
    )


def choice(*names: str) -> Kind[str]:
    return Kind(lambda typed: read_name(typed, names, "choice"), choices=names)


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


def _read_amounts(typed: object) -> tuple[tuple[Number, Number], ...]:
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
DICE: Kind[tuple[Die, ...]] = Kind(read_dice, write_dice, lambda dice: ", then ".join(map(write_die, dice)))
DECK: Kind[Deck | None] = optional(Kind(read_deck, write_deck, say_deck))
FACES: Kind[tuple[Number, ...]] = Kind(_read_faces, write_faces, lambda faces: _spaced(write_faces(faces)))
FACE_SET: Kind[frozenset[Number]] = Kind(
    lambda typed: frozenset(_read_faces(typed)),
    lambda faces: write_faces(sorted(faces)) or "none",
    lambda faces: _spaced(write_faces(sorted(faces))) or "none",
    check=_check_sums,
)
AMOUNTS: Kind[tuple[tuple[Number, Number], ...]] = Kind(
    _read_amounts, write_by_face, lambda pairs: _spaced(write_by_face(pairs)).replace(":", " pays ")
)
