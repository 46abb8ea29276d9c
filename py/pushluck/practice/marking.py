"""Whether an answer is right and, if not, which usual mistake gives it and what that costs."""

from contextlib import suppress
from typing import Any

from .. import words
from ..answers import Advice, Checked
from ..errors import Refusal
from ..figure import Figure
from ..game import ROLL, STOP
from ..puzzles.families.teller import Teller
from ..spec.fields import blaming, read_name
from .attempt import TWO_PLACES, Attempt, read_attempt
from .slips import Slip, cutoff, slips

_NO_SLIP = "It matches none of the usual mistakes."
_ALSO_MEANS = {"keep": STOP, "bank": STOP, "reroll": ROLL}


def mark_value(attempt: Attempt, value: Figure, teller: Teller[Any] | None) -> Checked:
    """Only a puzzle, which has a teller, has usual mistakes."""
    if value.error > TWO_PLACES / 5:
        raise Refusal(
            "The worth of this game is not known to two places, so no answer can be marked.", "spec"
        )
    if attempt.is_right_for(value):
        return Checked(True, "")
    fitting = [slip for slip in slips(teller) if any(map(attempt.came_from, slip.worths))] if teller else []
    if not (teller and fitting):
        near = "That is close. Give an exact fraction, or a decimal that is right to two places."
        return Checked(False, near if attempt.is_near(value) else _NO_SLIP)
    mistaken = next(filter(attempt.came_from, fitting[0].worths))
    over = mistaken - value
    size = abs(over)
    price = f"That prices the game {_amount(teller, size)} too {'low' if over.approx < 0 else 'high'}."
    if not (lost := _lost_by(fitting[0], teller)):
        return _named(fitting, size, price)
    in_play = f"Playing that way loses {_amount(teller, lost)} a game."
    return _named(fitting, lost, in_play if lost == size and over.approx < 0 else f"{price} {in_play}")


def mark_threshold(typed: object, teller: Teller[Any]) -> Checked:
    """Any number is right from which stopping is best play, so at a tie there are two."""
    least = read_attempt(typed).value
    if not (best := cutoff(teller.first_line())):
        raise Refusal("Best play in this game has no single threshold.", "threshold")
    if best.allows(least):
        return Checked(True, "")
    fitting = [s for s in _in_play(teller) if s.way and s.way.cutoff and s.way.cutoff.allows(least)]
    if not fitting:
        return Checked(False, _NO_SLIP)
    lost = _lost_by(fitting[0], teller)
    return _named(fitting, lost, f"Playing that way loses {_amount(teller, lost)} a game." if lost else "")


def mark_choice(typed: object, advice: Advice, state: Any, teller: Teller[Any] | None) -> Checked:
    others = {word: action for word, action in _ALSO_MEANS.items() if action in advice.actions}
    with blaming("answer"):
        word = read_name(typed, [*advice.actions, *others, "either"], "choice")
    action, tie = others.get(word, word), len(advice.best) > 1
    if action in advice.best or (action == "either" and tie):
        return Checked(True, "It is a tie, so either choice is right." * tie)
    if action == "either":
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
    if teller and not teller.study.is_a_chance and teller.game.name != "pool":
        return words.money(size.approx)
    return f"{size.approx:.3g}"
