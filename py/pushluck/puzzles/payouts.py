"""How a puzzle turns out under best play, with its fees kept apart from what it pays."""

from collections.abc import Hashable, Iterator

from ..figure import Figure
from ..games.reroll import InHand, Reroll
from ..solvers.bracket import Bracket
from ..solvers.endings import Step, endings
from .study import Study


def payouts(study: Study) -> dict[str, object]:
    game, solution = study.game, study.solution
    fee = getattr(game, "fee", 0)

    def choice_beyond(state: Hashable) -> str | None:
        return solution.choice_beyond(state) if isinstance(solution, Bracket) else None

    def steps(state: Hashable) -> Iterator[Step]:
        action = choice_beyond(state) or solution.choice(state)
        for chance, after, reward, shown in study.rules.outcomes(state, action):
            if isinstance(game, Reroll) and isinstance(after, InHand):
                yield Step(1, after, 0, False, False)  # a discount does not really end the game
                return
            refund = 0 if not shown else -reward if isinstance(game, Reroll) else fee
            yield Step(chance, after, reward + refund, bool(shown), bool(shown and shown.bust))

    solution.value(game.start())  # this settles how far a bracket looks
    found = endings(game.start(), steps, choice_beyond)
    free = isinstance(game, Reroll) and not game.charge_first_roll
    shown = found.to_json() | {
        "fees": Figure.of(fee * (found.rolls - free), abs(fee) * found.rolls_error) if fee else None,
        "discounted": getattr(game, "discount", 1) != 1,
    }
    return shown if getattr(game, "can_bust", False) else shown | {"bust": None}
