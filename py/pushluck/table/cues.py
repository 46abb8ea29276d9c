"""A pocket card at the table."""

from abc import abstractmethod
from random import Random
from typing import Any

from pushluck.cards.card import Card, Seen, threshold
from pushluck.cards.cues import Cues, Example
from pushluck.core.errors import Refusal
from pushluck.core.game import ROLL, STOP, Number
from pushluck.core.race import Standing

from .game import TableGame
from .in_play import GameInPlay, one_turn

_TURNS = 500


class TableCues(Cues):
    game: TableGame

    @abstractmethod
    def seen(self, position: Any, standing: Standing, /) -> Seen: ...

    @abstractmethod
    def describe(self, position: Any, standing: Standing, /) -> str: ...

    def why_not(self, least: Number) -> str:
        race = self.game.match
        if least < (lowest := max(race.unit, race.minimum)):
            return f"The least that can be banked is {lowest:,}."
        if least % race.unit:
            return f"Points come in {race.unit}s." if race.unit > 1 else "This game counts in whole numbers."
        return ""

    def rolls_on(self, _card: Card, _position: Any, /) -> str:
        """The action with which the card goes on."""
        return ROLL

    def some_scores(self, _dice: Random, /) -> Standing:
        return Standing((self.game.match.unit, 0))

    def habit(self, card: Card, standing: Standing, position: Any) -> list[str]:
        """What the card does, and then what if that is ruled out. Nobody banks nothing."""
        held, rolls_on = self.game.held(standing, position), self.rolls_on(card, position)
        return (
            [STOP, rolls_on]
            if held and held >= threshold(card, self.seen(position, standing))
            else [rolls_on, STOP]
        )

    def example(self, card: Card, dice: Random) -> Example:
        """A position with a choice, from turns that roll on regardless."""
        game = self.game

        def rolls_on(played: GameInPlay) -> str:
            return self.rolls_on((), played.state)

        for _ in range(_TURNS):
            standing = self.some_scores(dice)
            for played in one_turn(game, standing, rolls_on, dice):
                state, actions = played.state, {move.action for move in played.legal}
                held = game.held(standing, state)
                if played.turns or rolls_on(played) not in actions or game.referee.wins_with(standing, held):
                    break
                if STOP in actions and held and dice.random() < 0.3:
                    seen, rolls = self.seen(state, standing), self.habit(card, standing, state)[0] != STOP
                    return Example(
                        seen, held, self.describe(state, standing), rolls and held >= threshold(card, seen)
                    )
        raise Refusal("This game has too few choices to drill on.")
