"""Roll or bank, in one turn of Zombie Dice."""

from dataclasses import replace
from functools import cached_property, lru_cache

from .. import prepared, words
from ..answers import Advice, Solved
from ..figure import Figure
from ..game import ROLL, STOP
from ..games.zombie import Arrangement, Position, Zombie
from ..solvers.sweep import Layout
from ..solvers.turn import TIE, Sweeps, TurnSolution
from ..turn import next_roll
from . import reasons


class Adviser:
    def __init__(self, game: Zombie) -> None:
        self.game = game
        self.layout = Layout(game)
        self._turn = TurnSolution(self.layout, game.payoff, enough=game.target)
        self._thresholds: dict[Arrangement, int | None] = {}
        # Thresholds need a far horizon, which would slow every later question about worths.
        self._far = TurnSolution(self.layout, game.payoff)

    @cached_property
    def turns(self) -> Sweeps[Arrangement]:
        return Sweeps(self.layout)

    def solve(self) -> Solved:
        value = self._turn.worth(self.game.opening(), 0)
        if self.game.target is not None:
            return Solved(value, f"Roll until you hold {words.count(self.game.target, 'brain')}.")
        return Solved(value, "Bank once your brains reach the threshold for the dice that are left.")

    def threshold(self, laid: Arrangement) -> int | None:
        if self.game.target is not None:
            return self.game.target
        if laid not in self._thresholds:
            self._thresholds[laid] = self._far.threshold(laid)
        return self._thresholds[laid]

    def banks(self, laid: Arrangement, brains: int) -> bool:
        return (threshold := self.threshold(laid)) is not None and brains >= threshold

    def advise(self, position: Position) -> Advice:
        laid, brains = position
        bank = Figure.of(self.game.payoff(brains))
        if ROLL not in self.game.actions(position):
            return Advice((STOP,), {STOP: bank}, "Too few dice are left for another roll.", threshold=0)
        roll = self._turn.rolling(laid, brains)
        worths = {ROLL: roll, STOP: bank}
        top = max(roll.approx, bank.approx)
        best = tuple(action for action, worth in worths.items() if worth.approx >= top * (1 - TIE))
        risk, gain = next_roll(self.game, laid)
        if self.game.target is None:
            reason = reasons.for_points(best, brains, risk, gain, self.game.point)
        else:
            reason = f"The target is {words.count(self.game.target, 'brain')}, and you hold {brains}."
        return Advice(best, worths, reason, Figure.of(risk), self.threshold(laid))

    def prepare(self) -> None:
        """Solves all that a turn with up to one refill can ask, and keeps no more than that."""
        self.layout.reach_within(self.game.bust_at)  # this makes every row, as the advice to win needs
        for laid in self.layout.slots:
            self.threshold(laid)
        self._far = TurnSolution(self.layout, self.game.payoff)
        for carried in (self.layout.most_held, 0):
            self._turn.worth(self.game.opening(), carried)
        self._turn.forget_beyond(self.layout.most_held)


def adviser_for(game: Zombie) -> Adviser:
    return _adviser(replace(game, goal=Zombie.goal, objective="brains"))  # neither bears on a single turn


@lru_cache(maxsize=3)
def _adviser(rules: Zombie) -> Adviser:
    return prepared.unpack_or(lambda: Adviser(rules)) if rules == Zombie() else Adviser(rules)
