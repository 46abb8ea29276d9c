"""Lists of faces, and amounts by face, as JSON or as text."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import groupby, pairwise

from pushluck.core import limits, words
from pushluck.core.errors import Refusal, quoted
from pushluck.core.figure import simplest
from pushluck.core.game import Number

from .numbers import read_number, tidy

HINT = "Try d6, 2d6+1, a list of faces such as 1, 2, 5, or weights such as 1:4, 0:1."

_RANGE = r"(-?[0-9]+)(?:-|to|\.\.\.?)(-?[0-9]+)"
_DOTS = "..."
_SPACED_JOINT = r" ?([:=/]|\.\.\.?) ?| (-) "
_SPACED_THOUSANDS = r"[0-9] 0[0-9]{2}\b|, ?[0-9]{1,3} [0-9]00\b"  # 1 000, or 1 500 in a list with commas
_DOTTED_THOUSANDS = r"\b[0-9]{3}[,; ]+[1-9][0-9]?\.[0-9]00\b"  # 1.500 after hundreds
_SPACED_FRACTION = r"[0-9] [0-9]+/"


def read_faces(typed: object) -> list[Number]:
    """A face may come more than once."""
    faces: list[Number] = []
    listed = 0  # how many of the last faces were written out one by one
    items = iter(typed if isinstance(typed, list | tuple | range) else _with_dots_apart(_items(typed)))
    for item in items:
        if isinstance(item, str) and tidy(item) == _DOTS:
            faces += _and_so_on(faces[-max(listed, 2) :] if listed else [], next(items, ""))
            listed = 0
        else:
            faces += (run := _run(item))
            listed = listed + 1 if len(run) == 1 else 0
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


def not_a_die(typed: object) -> Refusal:
    return Refusal(f"{quoted(typed)} is not a die. {HINT}")


def _items(typed: object) -> list[object]:
    if not isinstance(typed, str):
        return [typed]
    text = tidy(typed).strip("[](){} ").replace('"', "")
    text = re.sub(_SPACED_JOINT, r"\1\2", re.sub(r",? (?:and|or) ", ", ", text.replace(" to ", "to")))
    if re.search(_DOTTED_THOUSANDS, text) or (";" not in text and re.search(_SPACED_THOUSANDS, text)):
        raise Refusal(
            f"{quoted(typed)} is ambiguous: a space or a point may mark thousands. Write a thousand as 1000."
        )
    if ";" in text:  # then a comma is a decimal comma
        return [item.strip() for item in text.split(";") if item.strip()]
    if _may_group_thousands(text):
        raise Refusal(
            f"{quoted(typed)} is ambiguous: a comma may part two numbers or mark thousands. "
            "Write a thousand as 1000, or put semicolons between the numbers."
        )
    is_a_list = re.search("[0-9],[0-9]+,[0-9]", text)  # no number has two decimal commas
    if " " in text and re.search("[0-9],[0-9]", text) and not is_a_list:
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


def _may_group_thousands(text: str) -> bool:
    """As in 1,000 or in 500,1,500. A list that only rises, as ours do, is taken at its word."""
    if re.search("[0-9],0[0-9]{2}(?![0-9])", text):
        return True
    threes = re.findall("(?<![0-9.:/-])(?=([0-9]+),([0-9]{1,3}),([0-9]{3})(?![0-9.:/]))", text)
    return any(float(before) > int(first) < int(second) for before, first, second in threes)


def _with_dots_apart(items: list[object]) -> list[object]:
    """Dots that follow a list go on in its steps. Between two numbers alone, they are a range."""
    apart: list[object] = []
    for item in items:
        parts = re.split(r"(\.{2,})", item, maxsplit=1) if isinstance(item, str) else [""]
        follows_a_face = bool(apart) and not re.fullmatch(_RANGE, str(apart[-1]))
        if len(parts) == 1 or (parts[0] and parts[2] and not follows_a_face):
            apart.append(item)
        elif parts[0] and parts[2] and parts[1] == "..":
            _check_range(apart[-1], parts[0], parts[2])
            apart.append(item)
        else:
            apart += filter(None, (parts[0], _DOTS, parts[2]))
    return apart


def _check_range(before: object, low: str, high: str) -> None:
    """Two dots mean steps in some languages. Our own lists use them for a range from a negative face."""
    previous, first, last = map(read_number, (before, low, high))
    if first >= 0 and first - previous > 1 and not (last - first) % (first - previous):
        raise Refusal(
            f"{quoted(f'{before},{low}..{high}')} is ambiguous. Write {before}, {low}, ..., {high} for equal "
            f"steps, or {before}, {low}-{high} for every number."
        )


def _and_so_on(head: list[Number], end: object) -> list[Number]:
    """The faces that dots stand for, with the one after them."""
    if not head or end == "":
        raise Refusal("Dots need faces before them and one after, as in 1, 3, ..., 11.")
    last = read_number(end)
    steps = {after - before for before, after in pairwise(head)} or {1 if last > head[0] else -1}
    step = steps.pop()
    more = Fraction(last - head[-1], step) if step and not steps else Fraction(0)
    if more < 1 or more.denominator > 1:
        listed = ", ".join(map(words.number, head[-4:]))
        raise Refusal(f"{listed}, ... does not lead to {words.number(last)} in equal steps. List every face.")
    check_face_count(int(more))
    return [simplest(head[-1] + step * n) for n in range(1, int(more) + 1)]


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
