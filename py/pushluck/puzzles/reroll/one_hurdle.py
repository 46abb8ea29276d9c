"""Rerolls at a fixed fee and without limit. One hurdle serves every roll, and it has a closed form."""

from fractions import Fraction

from pushluck.core.figure import Figure
from pushluck.core.game import ROLL, STOP, Number, roll_or_stop

from .moments import InHand, Moment, Showing
from .rules import Reroll


class OneHurdle:
    """Answers as a Solution does."""

    def __init__(self, game: Reroll) -> None:
        self.game, self._fee = game, game.fee_after(1)
        self._hurdle = self._solve()

    def value(self, moment: Moment) -> Figure:
        return self.actions(moment)[self.choice(moment)]

    def actions(self, moment: Moment) -> dict[str, Figure]:
        if isinstance(moment, InHand):
            return {ROLL: Figure.of(self._hurdle + self._fee - moment.fee)}
        return {ROLL: Figure.of(self._hurdle), STOP: Figure.of(moment.face)}

    def best(self, moment: Moment) -> list[str]:
        if isinstance(moment, InHand):
            return [ROLL]
        above, below = self._hurdle.as_integer_ratio()
        margin = moment.face * below - above
        return roll_or_stop(margin <= 0, margin >= 0)

    def choice(self, moment: Moment) -> str:
        return self.best(moment)[-1]

    def met(self) -> list[Showing]:
        return [Showing(face, None) for face in self.game.faces]

    def _solve(self) -> Fraction:
        """At the hurdle, what the faces above it gain on average just pays the fee."""
        die, kept = self.game.die, 0
        net: Number = -self._fee * sum(die.weights)
        for face, weight in zip(reversed(die.faces), reversed(die.weights), strict=True):
            if kept and face * kept <= net:
                break
            kept, net = kept + weight, net + face * weight
        return Fraction(net, kept)
