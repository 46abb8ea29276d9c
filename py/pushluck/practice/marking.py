"""Whether an answer is right and, if not, which usual mistake gives it and what that costs."""

from contextlib import suppress
from typing import Any

from .. import words
from ..answers import Advice, Checked
from ..errors import Refusal
from ..figure import Figure
from ..puzzles.families.teller import Teller
from ..spec.fields import blaming
from .attempt import TWO_PLACES, Attempt, read_thresholds, tolerance
from .move_words import EITHER, read_move
from .slips import Slip, slips

_NO_SLIP = "It matches none of the usual mistakes."
_TIES = {
    "either": "It is a tie, so either choice is right.",
    "close": "The choices are too close to tell apart, so either is right.",
}


def mark_value(attempt: Attempt, value: Figure, teller: Teller[Any] | None) -> Checked:
    """Only a puzzle, which has a teller, has usual mistakes."""
    if value.is_rough and value.error > tolerance(value) / 5:
        raise Refusal(
            f"The worth is known only to lie {value}, so no answer can be marked.", "spec", "unknown"
        )
    if attempt.is_right_for(value):
        return Checked(True, "")

    def fits(worth: Figure) -> bool:
        return attempt.fits_better(worth, value)

    fitting = [slip for slip in slips(teller) if any(map(fits, slip.worths))] if teller else []
    if not (teller and fitting):
        digits = "two significant digits" if tolerance(value) < TWO_PLACES else "two places"
        near = f"That is close. Give an exact fraction, or a decimal that is rounded to {digits}."
        return Checked(False, near if attempt.is_near(value) else _NO_SLIP)
    mistaken = next(filter(fits, fitting[0].worths))
    over = mistaken - value
    size = abs(over)
    price = f"That prices the game {_amount(teller, size)} too {'low' if over.approx < 0 else 'high'}."
    if not (lost := _lost_by(fitting[0], teller)):
        return _named(fitting, size, price)
    in_play = f"Playing that way loses {_amount(teller, lost)} a game."
    return _named(fitting, lost, in_play if lost == size and over.approx < 0 else f"{price} {in_play}")


def mark_threshold(typed: object, teller: Teller[Any]) -> Checked:
    """Any number is right from which stopping is best play, so at a tie there are two."""
    given = read_thresholds(typed)
    if teller.study.value.is_rough:
        raise Refusal(
            "Best play in this game is not known, so no threshold can be marked.", "threshold", "unknown"
        )
    if not teller.has_a_threshold():
        raise Refusal(f"Best play has no single threshold {teller.situation}.", "threshold")
    if not (wrong := [least for least in given if not teller.is_right_threshold(least)]):
        return Checked(True, "")
    fitting = [slip for slip in _in_play(teller) if slip.way and slip.way.takes(wrong[0])]
    if not fitting:
        return Checked(False, f"That is not best play {teller.situation}. {_NO_SLIP}")
    lost = _lost_by(fitting[0], teller)
    return _named(fitting, lost, f"Playing that way loses {_amount(teller, lost)} a game." if lost else "")


def mark_choice(typed: object, advice: Advice, state: Any, teller: Teller[Any] | None) -> Checked:
    with blaming("answer"):
        action = read_move(typed, advice.actions, getattr(state, "showing", ()))
    tie = advice.tie
    if tie == "unknown":
        raise Refusal("The best choice here is not known, so no answer can be marked.", "position", "unknown")
    if action in advice.best or (action == EITHER and tie):
        return Checked(True, _TIES.get(tie or "", ""))
    if action == EITHER:
        return Checked(False, "It is not a tie.")
    lost = abs(advice.actions[advice.best[0]] - advice.actions[action])
    cost = f"Here that choice loses {_amount(teller, lost)} on average."
    fitting = [s for s in _in_play(teller) if s.way and s.way.actions(state) == [action]] if teller else []
    return (
        _named(fitting, lost, cost, "You would choose that if you")
        if fitting
        else Checked(False, cost, cost=lost)
    )


def _in_play(teller: Teller[Any]) -> list[Slip]:
    """A choice cannot show whether the fee was paid afterwards."""
    return [slip for slip in slips(teller) if slip.name != "fee_left_out_of_decision"]


def _lost_by(slip: Slip, teller: Teller[Any]) -> Figure | None:
    with suppress(Refusal):  # such play may never end
        if slip.way and (lost := teller.study.value - next(slip.way.worths(teller.game))).approx > lost.error:
            return lost
    return None


def _named(fitting: list[Slip], cost: Figure | None, costs: str, lead: str = "You") -> Checked:
    first = fitting[0]
    others = [slip for slip in fitting if slip.name != first.name]
    also = f"The same answer comes out if you {others[0].what}." if others else ""
    reason = " ".join(filter(None, [f"{lead} {first.what}.", costs, also]))
    return Checked(False, reason, first.name, cost, tuple(dict.fromkeys(slip.name for slip in others)))


def _amount(teller: Teller[Any] | None, size: Figure) -> str:
    if size.is_rough:
        return str(size)
    if teller and not teller.study.is_a_chance and teller.game.name != "pool":
        return words.money(size.approx)
    return f"{size.approx:.3g}"
