"""Lists of faces, and amounts by face, as JSON or as text."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby

from .. import limits, words
from ..errors import Refusal, quoted
from ..game import Number
from .numbers import read_number, tidy

_RANGE = r"(-?[0-9]+)(?:-|\.\.\.?)(-?[0-9]+)"
_SPACED_JOINT = r" ?([:=/]|\.\.\.?) ?| (-) "
_SPACED_FRACTION = r"[0-9] [0-9]+/"


def read_faces(typed: object) -> list[Number]:
    """A face may come more than once."""
    faces: list[Number] = []
    for item in typed if isinstance(typed, list | tuple | range) else _items(typed):
        faces += _run(item)
        check_face_count(len(faces))
    return faces


def read_by_face(typed: object) -> list[tuple[Number, object]]:
    """Pairs from `{"1": 4, "0": 1}` or from `1:4, 0:1`. A range of faces may share one amount."""
    pairs: dict[Number, object] = {}
    for faces, amount in typed.items() if isinstance(typed, Mapping) else map(_pair, _items(typed)):
        for face in _run(faces):
            if face in pairs:
                raise Refusal(f"The face {words.number(face)} is given twice.")
            pairs[face] = amount
        check_face_count(len(pairs))
    return list(pairs.items())


def is_by_face(typed: object) -> bool:
    return isinstance(typed, Mapping) or (isinstance(typed, str) and bool({":", "="} & set(typed)))


def write_faces(faces: Iterable[Number]) -> str:
    return ",".join(_ranges(faces))


def write_by_face(pairs: Iterable[tuple[Number, Number]]) -> str:
    return ",".join(
        f"{span}:{words.number(amount)}"
        for amount, alike in groupby(pairs, lambda pair: pair[1])
        for span in _ranges(face for face, _ in alike)
    )


def check_face_count(faces: int) -> None:
    if faces > limits.FACES:
        raise Refusal(f"The limit is {limits.FACES:,} faces.", code="too_big")


def _items(typed: object) -> list[object]:
    if not isinstance(typed, str):
        return [typed]
    text = tidy(typed).strip("[](){} ").replace('"', "")
    text = re.sub(_SPACED_JOINT, r"\1\2", re.sub(r",? (?:and|or) ", " ", text.replace(" to ", "..")))
    if ";" in text:  # then a comma is a decimal comma
        return [item.strip() for item in text.split(";") if item.strip()]
    if " " in text and re.search("[0-9],[0-9]", text):
        raise Refusal(
            f"{quoted(typed)} is ambiguous: a comma may part two numbers or be a decimal comma. "
            "Put semicolons between the numbers."
        )
    if re.search(_SPACED_FRACTION, text):
        raise Refusal(
            f"{quoted(typed)} is ambiguous: a space may part two numbers or join a whole and a fraction. "
            "Put semicolons between the numbers."
        )
    return list(re.findall("[^, ]+", text))


def _pair(item: object) -> tuple[str, str]:
    parts = re.split("[:=]", str(item))
    if len(parts) != 2:
        raise Refusal(f"{quoted(item)} is not a face and an amount, such as 6:0.")
    return parts[0], parts[1]


def _run(item: object) -> list[Number]:
    if not (isinstance(item, str) and (ends := re.fullmatch(_RANGE, tidy(item)))):
        return [read_number(item)]
    low, high = sorted(int(read_number(end)) for end in ends.groups())
    check_face_count(high - low + 1)
    return list(range(low, high + 1))


def _ranges(faces: Iterable[Number]) -> list[str]:
    spans: list[str] = []
    for _, neighbours in groupby(enumerate(faces), lambda placed: placed[1] - placed[0]):
        run = [face for _, face in neighbours]
        whole = len(run) > 2 and run[0].denominator == 1
        spans += [f"{run[0]}{'..' if run[0] < 0 else '-'}{run[-1]}"] if whole else map(words.number, run)
    return spans
