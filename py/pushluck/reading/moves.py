"""A played game as text: its seed, and a letter for each move."""

import re
from collections.abc import Sized

from pushluck.core import limits
from pushluck.core.chance import SEEDS
from pushluck.core.errors import Refusal, quoted
from pushluck.core.game import ROLL, STOP

from .fields import blaming
from .numbers import read_whole

_ACTIONS = {"r": ROLL, "b": STOP}


def read_seed(typed: object) -> int:
    with blaming("seed"):
        return read_whole(typed, 0, SEEDS - 1)


def check_length(moves: Sized, field: str = "moves") -> None:
    if len(moves) > limits.MOVES:
        raise Refusal(f"The limit is {limits.MOVES:,} moves.", field, "too_big")


def read_moves(moves: str) -> list[str]:
    check_length(moves)
    if strange := set(moves) - _ACTIONS.keys():
        raise Refusal(f"{quoted(min(strange))} is not a move.", "moves")
    return [_ACTIONS[letter] for letter in moves]


def read_tokens(typed: str, field: str = "moves") -> list[str]:
    """Each is any digits, and then one letter."""
    check_length(typed, field)
    return re.findall("[0-9]*.", typed, re.DOTALL)
