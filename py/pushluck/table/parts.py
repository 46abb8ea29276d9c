"""What a table game and the table hand each other."""

from typing import Any, Generic, NamedTuple

from pushluck.core.game import ROLL, STOP, State


class Move(NamedTuple):
    action: str  # as advice names it
    token: str  # in a link: any digits, and then one letter
    label: str
    picks: tuple[int, ...] = ()  # the places of the dice that it sets aside
    why_not: str = ""
    said: str = ""  # as an instruction, where the label is not enough
    forgoes: int = 0  # then it banks, but so much less than `stop` would

    @property
    def banks(self) -> bool:
        return self.action == STOP or self.forgoes > 0


class Group(NamedTuple):
    """Some of the dice that show, as a player picks them."""

    said: str  # what they score, or what is wrong with them
    points: int = 0
    rolls: str = ""  # the token that sets them aside and rolls on, if they are legal
    banks: str = ""  # the token that banks only them, if that is a move of its own


ROLLING, BANKING = Move(ROLL, "r", "Roll"), Move(STOP, "b", "Bank")


class Roll(NamedTuple, Generic[State]):
    after: State | None  # None ends the turn with nothing
    held: int  # the points at stake afterwards, or those that were lost
    said: str  # in a sentence or two, for those who cannot see the dice
    dice: Any  # whatever the game needs to draw it
    cause: str = ""  # of a bust
    wipes: bool = False


class Key(NamedTuple):
    """One thing to tap for a real roll."""

    token: str  # as a move's, but never one of the table's own in `real_dice`
    label: str
    face: tuple[str, ...]  # what the game's folder in the site draws
    column: int | None = None
    why_not: str = ""


class Prompt(NamedTuple):
    title: str
    text: str
    note: str = ""  # what the players must do before they roll


class RuleLine(NamedTuple):
    face: tuple[str, ...]
    term: str
    text: str


class About(NamedTuple):
    title: str
    point: str  # what a point is called
    aim: str
    gist: str
    how_to_play: str
    ending: str  # of a game for several
    lines: list[RuleLine]
    small_print: str = ""
    has_threshold: bool = True  # whether the advice gives one


class Shelved(NamedTuple):
    title: str
    blurb: str
    faces: list[tuple[str, ...]]
    spec: dict[str, str]
