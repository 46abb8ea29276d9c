"""A played game as text: its seed, and a letter for each move."""

from collections.abc import Sized

from .. import limits
from ..errors import Refusal, quoted
from ..game import ROLL, STOP
from ..spec.fields import blaming
from ..spec.numbers import read_whole
from .chance import SEEDS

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


def write_moves(actions: list[str]) -> str:
    letters = {action: letter for letter, action in _ACTIONS.items()}
    return "".join(letters[action] for action in actions)
