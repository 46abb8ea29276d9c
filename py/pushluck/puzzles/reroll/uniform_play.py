"""Best play of a uniform draw, sampled."""

from collections import Counter
from functools import cache
from random import Random

from pushluck.core import limits, words
from pushluck.core.errors import Refusal
from pushluck.core.game import Number
from pushluck.puzzles.payouts import payouts
from pushluck.solvers.endings import Endings, Payouts, Played, sample

from .uniform import BANDS, Uniform


class UniformPlay:
    """Draws are shares of the range. What is kept is paid as the middle of its thousandth."""

    def __init__(self, uniform: Uniform) -> None:
        self._uniform, self._game = uniform, uniform.game
        self._hurdle = cache(lambda left: float((uniform.hurdle(left).value - uniform.low) / uniform.width))
        self._fees = cache(self._paid_for)

    def play(self, dice: Random) -> Played:
        game, made, held = self._game, 1, dice.random()
        is_hopeless = game.target is not None and game.target >= self._uniform.high
        while (
            made != game.rolls and not is_hopeless and held < self._hurdle(game.rolls and game.rolls - made)
        ):
            made, held = made + 1, max(dice.random(), (held if game.recall else 0))
            if made > limits.ROLLS:
                raise Refusal("Best play goes on for too long to follow to its end.", code="too_big")
        return Played(game.payoff(game.faces[int(held * len(game.faces))]), made, False, self._fees(made))

    def endings(self) -> Endings:
        return sample(self.play)

    def payouts(self) -> Payouts:
        found, low, width = self.endings(), self._uniform.low, self._uniform.width
        shown = payouts(self._game, found)
        if self._game.target is None:
            bands: Counter[int] = Counter()
            for won, chance in found.endings.items():
                bands[(won - low) * BANDS // width] += int(chance * found.games)
            ends = [words.number(low + width * band / BANDS) for band in range(BANDS + 1)]
            shown["bars"] = [
                {"label": f"{ends[band]} to {ends[band + 1]}", "chance": bands[band] / found.games}
                for band in range(min(bands), BANDS)
            ]
        return shown

    def _paid_for(self, rolls: int) -> Number:
        game, charged = self._game, range(not self._game.charge_first_roll, rolls)
        return sum(map(game.fee_after, charged)) if game.flat_fee is None else game.flat_fee * len(charged)
