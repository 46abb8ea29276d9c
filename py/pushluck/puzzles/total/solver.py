"""Which solver a running total needs, and whether it is too big to try."""

from contextlib import suppress
from math import inf, prod
from typing import TYPE_CHECKING

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.game import Game
from pushluck.solvers.exact import Solution, check_size

from .bounds import BoundedTotal
from .rules import THE_ROLL, Tally, Total

if TYPE_CHECKING:
    from .endless import EndlessTotal
    from .horizon import Horizon
    from .ladder import Ladder

_SMALL_LOOP = 3_000  # outcomes


class _Unproved(BoundedTotal):
    def most_rolled_on(self, scale: int) -> float:
        return inf


def solver_for(game: Total, blame: str) -> "Solution[Tally] | EndlessTotal | Horizon | Ladder":
    if not game.is_plain:
        return _by_formulas(game, blame)
    bounded = BoundedTotal(game)
    bounded.check()
    is_one_loop = game.on_bust == "reset" and not (game.rolls or game.deck or bounded.free_run == "ends")
    if is_one_loop and game.fee:
        blame = "bust_over" if game.bust_over else "fee"
    if (
        game.deck
        and prod(n + 1 for n in game.deck.counts) < _SMALL_LOOP
        and game.on_bust == "end"
        and not game.repeat
    ):
        return _in_fractions(bounded, game, blame)  # the cards that are left fix the total
    from .size import size

    if bounded.is_endless or (is_one_loop and size(bounded, _SMALL_LOOP, _SMALL_LOOP)[1] > _SMALL_LOOP):
        from .endless import EndlessTotal

        try:
            return EndlessTotal(bounded, blame)
        except Refusal:
            if bounded.is_endless:
                raise
    check_size(*size(bounded, limits.STATES, limits.OUTCOMES), blame)
    if game.rolls:
        from .countdown import Countdown

        if (countdown := Countdown(bounded)).applies:
            return countdown.solution(blame)
    return _in_fractions(bounded, game, blame)


def _in_fractions(rules: Game[Tally], game: Total, blame: str) -> Solution[Tally]:
    return Solution(rules, blame=blame, of_chances=game.target is not None)


def _by_formulas(game: Total, blame: str) -> "Solution[Tally] | Horizon | Ladder":
    from .ceiling import Ceiling
    from .horizon import Horizon
    from .ladder import Ladder, is_a_ladder
    from .size import size

    if game.rolls or game.deck or game.pays_as_it_goes:
        if (
            game.gain == THE_ROLL and not game.bust_when and game.tracks_total
        ):  # then it has the positions of a plain game, or more
            check_size(*size(_Unproved(game), limits.STATES, limits.OUTCOMES), blame)
        return _in_fractions(game, game, blame)
    if is_a_ladder(game) and (ceiling := Ceiling(game).bound()):
        with suppress(Refusal):  # the payout may fail at a total that best play never meets
            return Ladder(game, ceiling)
    horizon = Horizon(game)
    return _in_fractions(game, game, blame) if horizon.has_an_end else horizon
