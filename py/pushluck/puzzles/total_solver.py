"""Which solver a running total needs, and whether it is too big to try."""

from .. import limits
from ..errors import Refusal
from ..games.total import Tally, Total
from ..games.total_bounds import BoundedTotal
from ..games.total_size import size
from ..solvers.bracket import FIRST_HORIZON, Bracket
from ..solvers.exact import Solution, check_size


def solver_for(game: Total, blame: str) -> Solution[Tally] | Bracket[Tally]:
    bounded = BoundedTotal(game)
    bounded.check()
    states, outcomes = size(bounded, FIRST_HORIZON)
    if game.on_bust == "reset" and game.fee and not (game.rolls or game.deck):
        blame = "bust_over" if game.bust_over else "fee"
    check_size(states, outcomes, blame)
    if bounded.needs_bracket:
        return Bracket(bounded, blame)
    # Such a game is one great loop, which would take minutes to run into the limit on loops.
    if game.on_bust == "reset" and not (game.rolls or game.deck) and outcomes > limits.RESET_OUTCOMES:
        limit = f"{limits.RESET_OUTCOMES:,} outcomes"
        message = f"This game has more than {limit}, which is the limit when a total can reset without end."
        raise Refusal(message, blame, "too_big")
    return Solution(bounded, blame=blame)
