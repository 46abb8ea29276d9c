"""The total, had for sure, that pays as much as a game is worth: what the game is worth to its player."""

from fractions import Fraction

from pushluck.core.figure import Figure

from .rules import THE_TOTAL, Total

_HALVINGS = 60
_CHECKS = 16


def sure_total(game: Total, worth: Figure) -> str | None:
    """Only where the payout rises with the total, and reads nothing else."""
    if game.payout == THE_TOTAL or game.payout.reads != ("total",) or game.target is not None:
        return None
    if worth.is_rough or worth.approx <= 0:
        return None

    def pays(total: Fraction) -> float:
        low, high = game.payout.over(total=total)
        return float(low) if high - low < 1e-20 else float("nan")

    try:
        top = next((Fraction(2**n) for n in range(_HALVINGS) if pays(Fraction(2**n)) >= worth.approx), None)
        rising = [pays(2 * top * step / _CHECKS) for step in range(1, _CHECKS + 1)] if top else []
    except OverflowError:
        return None
    if not top or sorted(set(rising)) != rising:
        return None
    low, high = Fraction(0), top
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if pays(middle) < worth.approx else (low, middle)
    if abs(pays(high) - worth.approx) > 1e-9 * worth.approx:  # the payout jumps past it
        return None
    return f"about {float(high):,.2f}" if high >= 1 else f"about {float(high):.2g}"
