"""How a puzzle turns out under best play, with its fees kept apart from what it pays."""

from collections.abc import Iterator
from typing import Any

from pushluck.core.errors import Refusal
from pushluck.core.game import END
from pushluck.solvers.endings import Branch, Endings, Follower, Payouts

from . import Puzzle
from .reroll.moments import InHand
from .study import Study


def follower(study: Study) -> Follower:
    game, solution = study.game, study.solution
    if study.value.is_rough:
        raise Refusal("Best play is not known, so neither is how it turns out.", code="unknown")

    def steps(state: Any) -> Iterator[Branch]:
        for chance, after, reward, shown in study.rules.outcomes(state, solution.choice(state)):
            if game.name == "total":
                fee = game.fee if shown else 0
                yield Branch(chance, after, reward + fee, bool(shown), bool(shown and shown.bust), fee)
            elif game.name == "rounds" or after is END:
                yield Branch(chance, after, reward, bool(shown), False)
            elif isinstance(after, InHand):
                yield Branch(1, after, 0, False, False, -reward)  # a discount does not really end the game
                return
            else:
                fee = game.fee if game.name == "pool" and not shown else -reward
                yield Branch(chance, after, 0, bool(shown), False, fee)

    return Follower(game.start(), steps, study.endless.is_far if study.endless else lambda _: False)


def payouts(game: Puzzle, found: Endings) -> Payouts:
    found.is_rounded = getattr(game, "has_rounded", False)
    has_fees, is_discounted = bool(getattr(game, "fee", 0)), getattr(game, "discount", 1) != 1
    return found.payouts(getattr(game, "can_bust", False), has_fees, is_discounted)
