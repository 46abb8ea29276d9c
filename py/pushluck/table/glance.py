"""A pocket card at the table."""

from abc import abstractmethod
from random import Random
from typing import Any

from pushluck.cards.card import Card, Seen, threshold
from pushluck.cards.glance import Example, Glance
from pushluck.core.errors import Refusal
from pushluck.core.game import ROLL, STOP, Number
from pushluck.core.race import Standing

from .parts import ROLLING
from .protocol import TableGame

_TURNS = 500


class TableGlance(Glance):
    game: TableGame[Any]

    @abstractmethod
    def seen(self, position: Any, standing: Standing, /) -> Seen: ...

    @abstractmethod
    def describe(self, position: Any, standing: Standing, /) -> str: ...

    def why_not(self, least: Number) -> str:
        race = self.game.race
        if least < (lowest := max(race.unit, race.minimum)):
            return f"The least that can be banked is {lowest:,}."
        if least % race.unit:
            return f"Points come in {race.unit}s." if race.unit > 1 else "This game counts in whole numbers."
        return ""

    def rolls_on(self, _card: Card, _position: Any, /) -> str:
        """The action with which the card goes on."""
        return ROLL

    def some_scores(self, _dice: Random, /) -> Standing:
        return Standing((self.game.race.unit, 0))

    def habit(self, card: Card, position: Any, standing: Standing) -> list[str]:
        """What the card does, and then what if that is ruled out. Nobody banks nothing."""
        banks = 0 < self.game.points(position) >= threshold(card, self.seen(position, standing))
        return [*[STOP] * banks, self.rolls_on(card, position), STOP]

    def example(self, card: Card, dice: Random) -> Example:
        game = self.game
        for _ in range(_TURNS):
            standing, position, move = self.some_scores(dice), game.start(), ROLLING
            while (position := game.roll(position, move, dice).after) is not None:
                moves = {one.action: one for one in game.moves(position, standing)}
                if self.rolls_on((), position) not in moves or game.race.wins_with(
                    standing, game.points(position)
                ):
                    break
                if STOP in moves and (held := game.points(position)) and dice.random() < 0.3:
                    seen, rolls = (
                        self.seen(position, standing),
                        self.habit(card, position, standing)[0] != STOP,
                    )
                    return Example(
                        seen, held, self.describe(position, standing), rolls and held >= threshold(card, seen)
                    )
                move = moves[self.rolls_on((), position)]
        raise Refusal("This game has too few choices to drill on.")
