"""The kinds of value that fields hold."""

from .. import limits, words
from ..dice import Die
from ..game import Number
from .faces import read_faces, write_faces
from .fields import Kind, read_name
from .notation import read_die, say_die, write_die
from .numbers import read_number, read_whole, tidy

_NO_LIMIT = ("unlimited", "none", "no limit", "infinite", "infinity", "inf", "∞")


def whole(least: int, most: int) -> Kind[int]:
    return Kind(lambda typed: read_whole(typed, least, most))


def optional_whole(least: int, most: int) -> Kind[int | None]:
    return Kind(lambda typed: None if _says(typed, *_NO_LIMIT) else read_whole(typed, least, most))


def choice(*names: str) -> Kind[str]:
    return Kind(lambda typed: read_name(typed, names, "choice"), choices=names)


def _says(typed: object, *spellings: str) -> bool:
    return isinstance(typed, str) and tidy(typed) in spellings


def _read_face_set(typed: object) -> frozenset[Number]:
    return frozenset() if _says(typed, "none") else frozenset(read_faces(typed))


NUMBER: Kind[Number] = Kind(read_number, words.number, words.number)
DIE: Kind[Die] = Kind(read_die, write_die, say_die)
ROLLS = optional_whole(1, limits.ROLLS)
FACE_SET: Kind[frozenset[Number]] = Kind(
    _read_face_set,
    lambda faces: write_faces(sorted(faces)),
    lambda faces: write_faces(sorted(faces)).replace(",", ", "),
)
