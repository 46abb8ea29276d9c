"""Zombie Dice at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, ClassVar

from pushluck.core import words
from pushluck.core.game import ROLL, STOP
from pushluck.core.progress import before_long_work
from pushluck.core.race import Standing
from pushluck.table.parts import BANKING, ROLLING, About, Key, Move, Prompt, Roll, RuleLine, Shelved
from pushluck.table.protocol import Stored
from pushluck.table.usual import UsualGame

from . import habits, rolls, standard
from .adviser import ZombieAdviser, adviser_for
from .dice import STANDARD
from .facts import ZombieStrategy
from .keys import ZombieKeys, landing
from .position import read_position, write_position
from .rules import HAND, POINT, Arrangement, Position, Zombie
from .strategy import strategy

if TYPE_CHECKING:
    from pushluck.table.glance import TableGlance

_TITLE = "Zombie Dice"
_BRAIN, _FOOTPRINTS, _SHOTGUN = ("green", "brain"), ("yellow", "footprints"), ("red", "shotgun")


class ZombieTable(UsualGame):
    shelf: ClassVar[tuple[Shelved, ...]] = (
        Shelved(_TITLE, "Eat brains, and dodge shotguns.", [_BRAIN, _SHOTGUN], {"game": Zombie.name}),
    )

    def __init__(self, rules: Zombie) -> None:
        self.rules, self.race, self.about = rules, rules.race, _about(rules)
        self.is_one_turn, self.seats = rules.objective == "brains", rules.seats
        self._keys = ZombieKeys(rules)

    def start(self) -> Position:
        return self.rules.start()

    def points(self, position: Position) -> int:
        return position.brains

    def moves(self, position: Position, _standing: Standing) -> list[Move]:
        return [ROLLING, BANKING] if ROLL in self.rules.actions(position) else [BANKING]

    def roll(self, position: Position, _move: Move, dice: Random) -> Roll[Position]:
        return rolls.roll(self.rules, position, dice)

    def keys(self, position: Position, _move: Move, tapped: Sequence[str]) -> list[Key]:
        return self._keys.keys(position.laid, tuple(tapped))

    def prompt(self, position: Position, _move: Move, tapped: Sequence[str]) -> Prompt:
        return self._keys.prompt(position.laid, tapped)

    def landed(self, position: Position, _move: Move, tapped: Sequence[str]) -> Roll[Position] | None:
        return self._keys.landed(position, tapped)

    def board(
        self, made: Sequence[Roll[Position]], unrolled: Position, _move: Move, tapped: Sequence[str]
    ) -> rolls.ZombieBoard:
        return rolls.board(self.rules, made, unrolled, landing(tapped))

    def strategy(self) -> ZombieStrategy:
        return strategy(self.rules, self)

    def read_position(self, fields: Mapping[str, object]) -> Position:
        return read_position(self.rules, fields)

    def write_position(self, position: Position) -> dict[str, str]:
        return write_position(self.rules, position)

    def check(self) -> None:
        """A turn is sure to end if every die can shoot."""
        if not all(colour.shotguns for colour in self.rules.dice):
            before_long_work()
            self.adviser().solve()

    def adviser(self) -> ZombieAdviser:
        return adviser_for(replace(self.rules, target=None))

    def target_adviser(self) -> ZombieAdviser | None:
        return None if self.rules.target is None else adviser_for(self.rules)

    def stored(self) -> Stored | None:
        is_standard = replace(self.rules, objective="brains", seats=2) == Zombie()
        return standard if is_standard else None

    def sample_turns(self) -> dict[str, list[Position]]:
        """From a full cup, but for shotguns of the last colour."""
        (*others, last), nothing, _, _ = self.rules.opening()
        return {
            "on " + words.count(shot, f"{self.rules.dice[-1].name} shotgun"): [
                Position(laid, n) for n in range(1, 40)
            ]
            for shot in range(1, self.rules.bust_at)[-2:]
            if shot <= last
            for laid in [Arrangement((*others, last - shot), nothing, (*nothing[1:], shot))]
        }

    def glance(self) -> "TableGlance":
        from .glance import ZombieGlance

        return ZombieGlance(self)

    def habit(self, level: str, position: Position) -> list[str]:
        banks = (
            habits.careless(position) if level == "careless" else habits.rule_of_thumb(self.rules, position)
        )
        return [STOP if banks else ROLL]


def _about(rules: Zombie) -> About:
    shotguns = words.count(rules.bust_at, "shotgun")
    when_short = "you must bank" if rules.refill == "never" else "the brain dice go back in and still count"
    colours = " Green dice are mostly brains, and red ones mostly shotguns." * (rules.dice == STANDARD)
    return About(
        title=_TITLE,
        point=POINT,
        aim=f"Eat {words.count(rules.goal, POINT)}",
        gist=f"Roll for brains, and bank them before you collect {shotguns}.",
        how_to_play=f"Each roll is {HAND} dice from the cup.{colours}",
        ending=f"Once someone has {rules.goal}, the round is finished and the highest score wins. "
        "Tied leaders play on.",
        lines=[
            RuleLine(
                _BRAIN, "A brain", f"is a point, once you bank it. If the cup runs short, {when_short}."
            ),
            RuleLine(_FOOTPRINTS, "Footprints", "stay in your hand. They are part of your next roll."),
            RuleLine(
                _SHOTGUN,
                "A shotgun",
                f"is set aside. With {shotguns} the turn ends, and its brains are lost.",
            ),
        ],
    )
