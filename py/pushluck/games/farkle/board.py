"""A throw, and what the table shows of a turn."""

from collections.abc import Sequence
from typing import NamedTuple

from pushluck.core import words
from pushluck.table.parts import Move, Roll

from .keeps import held, next_hand, scored
from .position import Position, Shown, faces_of
from .rules import POINT, Farkle


class Thrown(NamedTuple):
    before: Position
    picks: tuple[int, ...]
    showing: tuple[Shown, ...]


class Drawn(NamedTuple):
    face: int  # 0 until it has landed
    letter: str


class SetAside(NamedTuple):
    dice: list[Drawn]
    said: str


class FarkleBoard(NamedTuple):
    hand: list[Drawn]
    aside: list[SetAside]  # since the dice were last all in hand
    total: int  # of all that has been set aside in this turn
    hot_dice: int  # how many times
    is_farkle: bool


def thrown(rules: Farkle, before: Position, move: Move, faces: Sequence[int]) -> Roll[Position]:
    showing = tuple(map(Shown, faces, next_hand(rules, before, move.picks)))
    after, dice = Position(showing, _total(rules, before, move.picks)), Thrown(before, move.picks, showing)
    said = f"Threw {words.listed(map(str, faces))}."
    if not rules.scorer.groups(faces_of(showing)):
        return Roll(None, after.total, said, dice, "A farkle")
    points = held(rules, after)
    return Roll(after, points, f"{said} At best that makes {words.count(points, POINT)}.", dice)


def board(
    rules: Farkle, rolls: Sequence[Roll[Position]], unrolled: Position, move: Move, faces: Sequence[int]
) -> FarkleBoard:
    """`faces` are those of a throw that is being tapped in."""
    throws: list[Thrown] = [roll.dice for roll in rolls]
    if faces or not (throws or unrolled.showing):
        hand = next_hand(rules, unrolled, move.picks)
        throws.append(Thrown(unrolled, move.picks, tuple(map(Shown, [*faces, *[0] * len(hand)], hand))))
    aside: list[SetAside] = []
    hot_dice = 0
    for before, picks, _ in throws:
        if picks and len(picks) == len(before.showing):
            aside, hot_dice = [], hot_dice + 1
        elif dice := tuple(sorted(before.showing[place] for place in picks)):
            aside.append(SetAside(_drawn(rules, dice), scored(rules, dice)))
    showing, total = unrolled
    if throws:
        showing, total = throws[-1].showing, _total(rules, *throws[-1][:2])
    is_farkle = bool(rolls and not faces and rolls[-1].after is None)
    return FarkleBoard(_drawn(rules, showing), aside, total, hot_dice, is_farkle)


def _total(rules: Farkle, before: Position, picks: tuple[int, ...]) -> int:
    return before.total + rules.scorer.points[faces_of(tuple(before.showing[place] for place in picks))]


def _drawn(rules: Farkle, dice: tuple[Shown, ...]) -> list[Drawn]:
    return [Drawn(face, rules.cup.letter(kind)) for face, kind in dice]
