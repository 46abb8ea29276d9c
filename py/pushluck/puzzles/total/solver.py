"""Which solver a running total needs, and whether it is too big to try."""

from typing import TYPE_CHECKING

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.solvers.exact import Solution, check_size

from .bounds import BoundedTotal
from .rules import Tally, Total
from .size import size

if TYPE_CHECKING:
    from .endless import EndlessTotal

_SMALL_LOOP = 3_000  # outcomes


def solver_for(game: Total, blame: str) -> "Solution[Tally] | EndlessTotal":
    bounded = BoundedTotal(game)
    bounded.check()
    is_one_loop = game.on_bust == "reset" and not (game.rolls or game.deck or bounded.free_run == "ends")
    if is_one_loop and game.fee:
        blame = "bust_over" if game.bust_over else "fee"
    if bounded.is_endless or (is_one_loop and size(bounded, _SMALL_LOOP, _SMALL_LOOP)[1] > _SMALL_LOOP):
        from .endless import EndlessTotal

        try:
            return EndlessTotal(bounded, blame)
        except Refusal:
            if bounded.is_endless:
                raise
    check_size(*size(bounded, limits.STATES, limits.OUTCOMES), blame)
    return Solution(bounded, blame=blame)
