"""Best play in a loop where some choices seek the most reward, and others the least.

The second side's choices are fixed, and the first side's best reply is solved. Then the second side changes
whatever it can improve, until nothing is left.
"""

from collections.abc import Callable

from pushluck.core.errors import Refusal
from pushluck.core.game import Number, State

from .linear import Work
from .loops import Loop, Trapped, solve_loop, way_out


def solve_duel(
    loop: Loop[State], wants_least: Callable[[State], bool], values: dict[State, Number], work: Work
) -> tuple[dict[State, str], set[State]]:
    """As `solve_loop`."""
    theirs = {s: action for s, action in way_out(loop).items() if len(loop[s]) > 1 and wants_least(s)}
    is_a_duel = any(len(moves) > 1 and state not in theirs for state, moves in loop.items())
    tried: list[dict[State, str]] = []
    while theirs not in tried:
        tried.append(dict(theirs))
        try:
            policy, tied = solve_loop(_following(loop, theirs), values, work)
        except Trapped:
            raise _stalled() from None
        for state in theirs:
            worths = {action: move.worth(values) for action, move in loop[state].items()}
            best = [action for action, worth in worths.items() if worth == min(worths.values())]
            if theirs[state] not in best:
                theirs[state] = best[-1]
            elif len(best) > 1:
                tied.add(state)
    ours = {state: action for state, action in policy.items() if state not in theirs}
    # The value stands however an endless game would be scored, if either side can force an end.
    if theirs != tried[-1] or (
        is_a_duel and any(_can_stall(_following(loop, side)) for side in (ours, theirs))
    ):
        raise _stalled()
    return policy, tied


def _following(loop: Loop[State], chosen: dict[State, str]) -> Loop[State]:
    return loop | {state: {action: loop[state][action]} for state, action in chosen.items()}


def _can_stall(loop: Loop[State]) -> bool:
    """Whether some choices keep play in the loop for sure."""
    inside = set(loop)

    def can_stay(state: State) -> bool:
        moves = loop[state].values()
        return any(
            sum(n for other, n in move.onward.items() if other in inside) == move.ways for move in moves
        )

    while (staying := set(filter(can_stay, inside))) != inside:
        inside = staying
    return bool(inside)


def _stalled() -> Refusal:
    message = "One side can keep this game going for ever, and the rules do not say who gains by that."
    return Refusal(f"{message} Make every way round bring the end nearer.", "wants_least", "endless")
