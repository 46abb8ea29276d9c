"""What several families check of their fields."""

from collections.abc import Collection, Iterable

from pushluck.core import words
from pushluck.core.errors import Refusal
from pushluck.core.game import Number


def only_one(**given: object) -> None:
    names = [name for name, value in given.items() if value]
    if len(names) > 1:
        raise Refusal(f"Give only one of {words.listed(names)}.", names[-1])


def faces_exist(faces: Collection[Number], **named: Iterable[Number]) -> None:
    for field, chosen in named.items():
        if lacking := set(chosen).difference(faces):
            raise Refusal(f"There is no face {words.number(min(lacking))} to roll.", field)
