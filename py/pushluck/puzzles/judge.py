"""The one judge of ties and thresholds. Sentences, charts, prices, hints, keys and marks all ask it.

A threshold is right exactly when stopping from it is best play in the situation that is named.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from math import inf
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pushluck.core.figure import Tie, kind_of_tie
from pushluck.core.game import END, ROLL, STOP, TAKE, Number
from pushluck.core.progress import report
from pushluck.solvers.exact import check_size

if TYPE_CHECKING:
    from .study import Study

STOPS = (STOP, TAKE)

Verdict = Literal["stop", "roll", "depends"] | Tie
Line = dict[Number, Verdict]  # best play by one coordinate, in rising order

MAY_STOP = ("stop", "either", "close")
MAY_ROLL = ("roll", "either", "close")

_FIRST_LOOK = 100  # positions


class Span(NamedTuple):
    """The thresholds that amount to one way of playing: any above the first number, up to the second."""

    rolls_on: Number | float
    stops_on: Number | float  # infinite if this way never stops by choice


def verdict(study: "Study", state: Hashable) -> Verdict:
    best = study.solution.best(state)
    if best[-1] not in STOPS:
        return "roll"
    if len(best) == 1:
        return "stop"
    worths = study.solution.actions(state)
    return kind_of_tie(worths[action] for action in best)


def at_one_choice(line: Line) -> Iterator[Span]:
    """The thresholds that are right for one choice, with best play afterwards. The lowest come first."""
    above = max((x for x, found in line.items() if found not in MAY_STOP), default=-inf)
    if any(found not in MAY_ROLL for x, found in line.items() if x <= above):
        return
    for x, found in line.items():
        if x > above:
            yield Span(above, x)
            if found not in MAY_ROLL:
                return
            above = x
    if line:
        yield Span(above, inf)


def for_the_whole_game(study: "Study", measure: Callable[[Any], Number]) -> Iterator[Span]:
    """The thresholds that are best play from start to end. The lowest come first.

    The threshold is raised a step at a time. Play rolls at each position that falls under it, and the rule is
    right whenever stopping is best at all the positions that are left waiting, and the game can end.
    """
    if _is_soon_contradicted(study, measure):
        return
    rules = study.rules
    waiting: list[tuple[Number, int, Any]] = []
    known: set[Any] = set()
    objections, ends = 0, False
    above: Number | float = -inf

    def meet(states: list[Any]) -> None:
        nonlocal objections, ends
        for state in states:
            if state is END:
                ends = True
            elif state not in known and not study.is_followed(state):
                # Without the proofs of a plain total, such a position may be anything but rare.
                objections += not getattr(study.game, "is_plain", True)
            elif state not in known:
                known.add(state)
                if len(actions := rules.actions(state)) == 1:
                    states += study.after(state, actions[0])
                elif (found := study.verdict(state)) != "unknown":  # which is too rare to bear on the value
                    objections += found not in MAY_STOP
                    heappush(waiting, (measure(state), -len(known), state))

    meet([rules.start()])
    while waiting:
        report("Trying thresholds")
        check_size(len(known), 0, "threshold")
        x, _, state = heappop(waiting)
        if x > above and not objections:
            yield Span(above, x)
        if (found := study.verdict(state)) not in MAY_ROLL:
            return
        objections, above = objections - (found not in MAY_STOP), max(above, x)
        meet(study.after(state, ROLL))
    if ends and above > -inf:
        yield Span(above, inf)


def _is_soon_contradicted(study: "Study", measure: Callable[[Any], Number]) -> bool:
    """Whether forced rolls soon lead to a forced stop that is no higher than one of them."""
    start = study.rules.start()
    waiting: list[tuple[Number, int, Any]] = [(0, 0, start)]
    known = {start, END}
    rolls_on: Number | float = -inf
    stops_on: Number | float = inf
    while waiting and len(known) < _FIRST_LOOK and rolls_on < stops_on:
        state = heappop(waiting)[2]
        if not study.is_followed(state) or len(study.rules.actions(state)) == 1:
            continue
        if (found := study.verdict(state)) == "stop":
            stops_on = min(stops_on, measure(state))
        elif found == "roll":
            rolls_on = max(rolls_on, measure(state))
            for after in study.after(state, ROLL):
                if after not in known:
                    known.add(after)
                    heappush(waiting, (-measure(after), len(known), after))
    return rolls_on >= stops_on


def allows(spans: Iterable[Span], least: Number) -> bool:
    return next((span.rolls_on < least for span in spans if least <= span.stops_on), False)


def lowest(spans: Iterable[Span]) -> Number | None:
    """The threshold to name: the first position at which a right rule stops."""
    top = next(iter(spans), Span(inf, inf)).stops_on
    return None if isinstance(top, float) else top
