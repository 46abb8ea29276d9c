"""Farkle at the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, ClassVar

from pushluck.core.chance import pick
from pushluck.core.errors import Refusal
from pushluck.core.game import STOP
from pushluck.core.race import Standing
from pushluck.table.coach import coach_for
from pushluck.table.parts import Group, Key, Move, Prompt, Roll, Shelved
from pushluck.table.usual import UsualGame

from . import board, card, form, keeps, ranking, strategy
from .adviser import FarkleAdviser
from .position import Position, Shown, never_shows, read_position, write_position
from .rules import SETS, Farkle
from .scoring import FACES, NUMBERS, UNIT
from .stored import NamedSet

if TYPE_CHECKING:
    from pushluck.table.glance import TableGlance

# The total from which each of the computer's habits banks, by the dice that it would throw, from one.
_BANKS_FROM = {"careless": (1_000,) * 6, "thumb": (300, 300, 400, 1_000, 3_000, 10_000)}


class FarkleTable(UsualGame):
    shelf: ClassVar[tuple[Shelved, ...]] = (
        Shelved(card.TITLES["box"], "Six dice. Which to keep?", [("1",), ("5",)], {"game": Farkle.name}),
        Shelved(
            card.TITLES["kingdom_come"],
            "Farkle, and loaded dice.",
            [("3",), ("4",)],
            {"game": Farkle.name, "rules": "kingdom_come"},
        ),
    )
    is_turn_quick = True

    def __init__(self, rules: Farkle) -> None:
        self.rules, self.race, self.about = rules, rules.race, card.about(rules)
        self.is_one_turn, self.seats = rules.objective == "points", rules.seats
        self._rival = (
            FarkleTable(replace(rules, count=None, dice=rules.rival_dice, rival_dice=None))
            if rules.rival_dice
            else self
        )

    def for_seat(self, seat: int) -> "FarkleTable":
        return self._rival if seat == 1 or (seat and self.rules.all_rivals) else self

    def start(self) -> Position:
        return Position()

    def points(self, position: Position) -> int:
        return keeps.held(self.rules, position)

    def moves(self, position: Position, standing: Standing) -> list[Move]:
        return keeps.moves(self.rules, position, standing)

    def groups(self, position: Position, standing: Standing) -> list[Group]:
        return keeps.groups(self.rules, position, standing)

    def roll(self, position: Position, move: Move, dice: Random) -> Roll[Position]:
        hand = (self.rules.cup.dice[kind] for kind in keeps.next_hand(self.rules, position, move.picks))
        return board.thrown(
            self.rules, position, move, [int(die.faces[pick(dice, die.weights)]) for die in hand]
        )

    def keys(self, position: Position, move: Move, tapped: Sequence[str]) -> list[Key]:
        cup, kind = self.rules.cup, keeps.next_hand(self.rules, position, move.picks)[len(tapped)]
        return [
            Key(
                f"{face}d",
                str(face),
                (str(face),),
                None,
                "" if face in cup.dice[kind].faces else never_shows(cup, kind, face),
            )
            for face in FACES
        ]

    def prompt(self, position: Position, move: Move, tapped: Sequence[str]) -> Prompt:
        left = keeps.next_hand(self.rules, position, move.picks)[len(tapped) :]
        letter = self.rules.cup.letter(left[0])
        text = f"Tap what each die shows, in the order of their letters. Next is {letter}." if letter else ""
        if not tapped:
            return Prompt("Tap in your throw", text or "Tap what each die shows, or type them all.")
        more = f"{NUMBERS[len(left)].capitalize()} more {'die' if len(left) == 1 else 'dice'}"
        return Prompt(more, text or "They may come in any order.")

    def landed(self, position: Position, move: Move, tapped: Sequence[str]) -> Roll[Position] | None:
        if len(tapped) < len(keeps.next_hand(self.rules, position, move.picks)):
            return None
        return board.thrown(self.rules, position, move, _faces(tapped))

    def board(
        self, rolls: Sequence[Roll[Position]], unrolled: Position, move: Move, tapped: Sequence[str]
    ) -> board.FarkleBoard:
        return board.board(self.rules, rolls, unrolled, move, _faces(tapped))

    def strategy(self) -> strategy.FarkleStrategy:
        return strategy.for_points(self._adviser)

    def questions(self) -> Mapping[str, Callable[..., object]]:
        return {
            "form": partial(form.form, self.rules),
            "to_win": partial(strategy.to_win, self.adviser, coach_for(self)),
            "ranking": partial(ranking.ranking, self.rules),
        }

    def read_position(self, fields: Mapping[str, object]) -> Position:
        return read_position(self.rules, fields)

    def write_position(self, position: Position) -> dict[str, str]:
        return write_position(self.rules.cup, position)

    def check(self) -> None:
        for seat, field in enumerate(["dice", "rival_dice"]):
            try:
                self.for_seat(seat).adviser().advise(Position(), 0)
            except Refusal as refusal:
                raise Refusal(refusal.message, field, refusal.code) from None

    def adviser(self) -> FarkleAdviser:
        return self._adviser

    def stored(self) -> NamedSet | None:
        rules = self.rules
        name = next((name for name, lines in SETS.items() if lines == rules.in_force), None)
        if not name or rules.count or rules.dice or rules.rival_dice:
            return None
        return NamedSet(name, lambda: self._adviser.turns)

    def sample_turns(self) -> dict[str, list[Position]]:
        """A lone 5, beside dice that do not score."""
        kinds = self.rules.cup.kinds
        return {
            f"with {NUMBERS[left]} dice left": [
                Position(tuple(map(Shown, (5, 2, 3, 3, 4)[: left + 1], kinds)), total)
                for total in range(0, self.race.goal, UNIT)
            ]
            for left in (2, 3)
            if left < len(kinds)
        }

    def glance(self) -> "TableGlance":
        from .glance import FarkleGlance

        return FarkleGlance(self)

    def habit(self, level: str, position: Position) -> list[str]:
        """The careless keep all that scores. The rule of thumb keeps one die, if the rest add little."""
        choices = list(keeps.keeps(self.rules, position.showing).values())
        most = keep = max(choices, key=lambda each: each.points)
        if level != "careless" and len(most.dice) < len(position.showing) >= 5 and most.points <= 350:
            keep = min(choices, key=lambda each: (len(each.dice), -each.points))
        banks = position.total + most.points >= _BANKS_FROM[level][len(keep.hand) - 1]
        return [*[STOP] * banks, keep.move.action]

    @cached_property
    def _adviser(self) -> FarkleAdviser:
        return FarkleAdviser(self.rules)


def _faces(tapped: Sequence[str]) -> list[int]:
    return [int(token[0]) for token in tapped]
