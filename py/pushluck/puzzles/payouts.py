"""How a puzzle turns out under best play, with its fees kept apart from what it pays."""

from collections.abc import Iterator
from typing import Any

from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.solvers.endings import Payouts, Step, endings

from .reroll.rules import InHand, Reroll
from .study import Study


def payouts(study: Study) -> Payouts:
    game, solution = study.game, study.solution
    if study.value.is_rough:
        raise Refusal("Best play is not known, so neither is how it turns out.", code="unknown")
    fee = getattr(game, "fee", 0)

    def steps(state: Any) -> Iterator[Step]:
        for chance, after, reward, shown in study.rules.outcomes(state, solution.choice(state)):
            if isinstance(game, Reroll) and isinstance(after, InHand):
                yield Step(1, after, 0, False, False)  # a discount does not really end the game
                return
            refund = 0 if not shown else -reward if isinstance(game, Reroll) else fee
            yield Step(chance, after, reward + refund, bool(shown), bool(shown and shown.bust))

    found = endings(game.start(), steps, study.endless.is_far if study.endless else lambda _: False)
    free = isinstance(game, Reroll) and not game.charge_first_roll
    fees = Figure.of(fee * (found.rolls - free), abs(fee) * found.rolls_error) if fee else None
    return found.payouts(getattr(game, "can_bust", False), fees, getattr(game, "discount", 1) != 1)
