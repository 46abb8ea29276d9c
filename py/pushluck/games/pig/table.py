"""The Pig family at the table."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from pushluck.core import limits, words
from pushluck.core.chance import pick
from pushluck.core.game import ROLL, STOP
from pushluck.core.race import Standing
from pushluck.reading.fields import write_game
from pushluck.reading.numbers import read_whole
from pushluck.reading.positions import entry
from pushluck.table.coach import coach_for
from pushluck.table.parts import BANKING, ROLLING, About, Key, Move, Prompt, Roll, Shelved
from pushluck.table.usual import UsualGame

from .adviser import POINT, PigAdviser
from .kits import NAMED, POSE_NAMES, Landing, kit_for
from .rules import Pig
from .strategy import PigStrategy, strategy

if TYPE_CHECKING:
    from pushluck.table.glance import TableGlance

(_TWO_DICE, _), (_PIGS, _) = NAMED


class Landed(NamedTuple):
    side: str
    name: str


class PigBoard(NamedTuple):
    piece: str
    hand: list[Landed | None]
    rolls: list[str]  # the points of each in this turn
    held: int


class PigTable(UsualGame):
    shelf: ClassVar[tuple[Shelved, ...]] = (
        Shelved("Pig", "One die, and a 1 busts.", [("die", "5")], write_game(Pig())),
        Shelved("Two-Dice Pig", "Two 1s wipe your score.", [("die", "1", "6")], write_game(_TWO_DICE)),
        Shelved("Pass the Pigs", "Two pigs for dice.", [("pig", "trotter", "snouter")], write_game(_PIGS)),
    )

    def __init__(self, rules: Pig) -> None:
        self.rules, self.race, self._kit = rules, rules.race, (kit := kit_for(rules))
        self.can_wipe, self.is_one_turn = bool(rules.wipe), False
        self.seats = rules.seats
        aim = f"Bank {words.count(rules.goal, POINT)}"
        ending = f"The first to bank {rules.goal} wins."
        self.about = About(
            kit.title, POINT, aim, kit.gist, kit.how_to_play, ending, kit.lines, kit.small_print
        )
        self._pieces = max(map(len, kit.faces))
        self._sides = {f"{place + 1}d": side for place, side in enumerate(kit.sides)}

    def start(self) -> int:
        return 0

    def points(self, total: int) -> int:
        return total

    def moves(self, total: int, _standing: Standing) -> list[Move]:
        return [ROLLING, BANKING] if self.rules.may_bank(total) else [ROLLING]

    def roll(self, total: int, _move: Move, dice: Random) -> Roll[int]:
        """The points come first, by their odds, and then a landing that gives them."""
        face = self.rules.die.faces[pick(dice, self.rules.die.weights)]
        ways = [landing for landing, gives in self._kit.faces.items() if gives == face]
        return self._rolled(total, ways[pick(dice, [1] * len(ways))] if len(ways) > 1 else ways[0])

    def keys(self, _total: int, _move: Move, _tapped: Sequence[str]) -> list[Key]:
        piece = self._kit.piece
        return [Key(token, POSE_NAMES.get(side, side), (piece, side)) for token, side in self._sides.items()]

    def prompt(self, _total: int, _move: Move, tapped: Sequence[str]) -> Prompt:
        piece = self._kit.piece
        if tapped:
            return Prompt(f"One more {piece}", f"Tap how the other {piece} landed.")
        return Prompt("Tap in your roll", f"Tap how {'each' if self._pieces > 1 else 'your'} {piece} landed.")

    def landed(self, total: int, _move: Move, tapped: Sequence[str]) -> Roll[int] | None:
        """A key that is a whole landing by itself stands for the roll, whatever came before it."""
        sides = tuple(self._sides[token] for token in tapped)
        landing = next((some for some in (sides[-1:], sides) if some in self._kit.faces), None)
        return self._rolled(total, landing) if landing else None

    def board(
        self, rolls: Sequence[Roll[int]], unrolled: int, _move: Move, tapped: Sequence[str]
    ) -> PigBoard:
        entered = [self._sides[token] for token in tapped]
        sides = rolls[-1].dice if rolls and not tapped else entered
        to_come = 0 if rolls and not tapped else self._pieces - len(entered)
        hand = [*(Landed(side, POSE_NAMES.get(side, side)) for side in sides), *[None] * to_come]
        points = [words.number(self._kit.faces[roll.dice]) for roll in rolls if roll.after is not None]
        return PigBoard(self._kit.piece, hand, points, rolls[-1].held if rolls else unrolled)

    def strategy(self) -> PigStrategy:
        return strategy(self.rules, self._adviser, coach_for(self).odds(2))

    def read_position(self, fields: Mapping[str, object]) -> int:
        return entry(
            {"turn_total": 0, **fields}, "turn_total", lambda n: read_whole(n, 0, limits.TURN_POINTS)
        )

    def write_position(self, total: int) -> dict[str, str]:
        return {"turn_total": str(total)}

    def adviser(self) -> PigAdviser:
        return self._adviser

    def sample_turns(self) -> dict[str, list[int]]:
        return {"points": list(range(1, self.rules.goal + 1))}

    def glance(self) -> "TableGlance":
        from .glance import PigGlance

        return PigGlance(self)

    def habit(self, level: str, total: int) -> list[str]:
        """The rule of thumb is the most points with no score to lose. The careless go twice as far."""
        return [
            STOP if total >= self._adviser.turn(0).threshold * (2 if level == "careless" else 1) else ROLL
        ]

    @cached_property
    def _adviser(self) -> PigAdviser:
        return PigAdviser(self.rules)

    def _rolled(self, total: int, landing: Landing) -> Roll[int]:
        face, said = self._kit.faces[landing], f"Rolled {self._kit.say(landing)}."
        if face not in self.rules.gains:
            return Roll(None, total, said, landing, self._kit.cause(face), face in self.rules.wipe_faces)
        total += int(face)
        return Roll(total, total, f"{said} That makes {words.count(total, POINT)}.", landing)
