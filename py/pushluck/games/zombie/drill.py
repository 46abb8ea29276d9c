"""Close calls in Zombie Dice, met in turns that are played best. What a seed deals must never change."""

from functools import lru_cache
from random import Random
from typing import NamedTuple, TypedDict

from pushluck.core.answers import Advice
from pushluck.core.chance import stream
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import END, ROLL, STOP

from .adviser import adviser_for
from .board import ZombieBoard, board
from .dice import Landing
from .rules import Handful, Position, Zombie

POSITIONS = 10
CLOSE = 0.15  # the most brains by which the two choices may differ

_GAME = Zombie()


class Drilled(TypedDict):
    positions: int
    board: ZombieBoard
    advice: Advice | None
    losses: list[Figure]
    lost: Figure


class Call(NamedTuple):
    before: Position
    landing: Landing
    position: Position
    advice: Advice

    def lost_by(self, action: str) -> Figure:
        best, worths = self.advice.best, self.advice.actions
        return Figure.of(0) if action in best else worths[best[0]] - worths[action]


@lru_cache(maxsize=2 * POSITIONS)
def call(seed: int, number: int) -> Call:
    """The shotguns and the answer are tossed for first, so that neither gives away the other."""
    dice = stream(seed, number)
    shotguns, banks = 1 + (dice.random() < 0.4), dice.random() < 0.5
    earlier = {call(seed, place).position for place in range(number)}
    while not (found := _in_one_turn(dice, shotguns, banks)) or found.position in earlier:
        pass
    return found


def _in_one_turn(dice: Random, shotguns: int, banks: bool) -> Call | None:
    adviser = adviser_for(_GAME)
    before = _GAME.start()
    while True:
        landing = (throw := Handful(_GAME, before)).sample(dice)
        if (position := throw.landed(landing).state) is END:
            return None
        laid, brains = position
        # Only a count next to the threshold can be close, and that is quicker to look up than the worths.
        if brains and sum(laid.shotguns) == shotguns and brains + (not banks) == adviser.threshold(laid):
            advice = adviser.advise(position)
            if abs((advice.actions[ROLL] - advice.actions[STOP]).approx) <= CLOSE:
                return Call(before, landing, position, advice)
        if adviser.banks(laid, brains):
            return None
        before = position


def view(seed: int, actions: list[str], step: int) -> Drilled:
    """One position, with its advice only once it has been answered, and the score so far."""
    if len(actions) > POSITIONS or step > min(len(actions), POSITIONS - 1):
        raise Refusal(f"A drill has {POSITIONS} positions, which are answered in order.", "moves")
    losses = [call(seed, number).lost_by(action) for number, action in enumerate(actions)]
    shown = call(seed, step)
    return {
        "positions": POSITIONS,
        "board": board(_GAME, shown.before, shown.landing),
        "advice": shown.advice if step < len(actions) else None,
        "losses": losses,
        "lost": sum(losses, Figure.of(0)),
    }
