"""Best play among states that lead back to one another, by policy iteration.

It starts from a way of playing that surely leaves the loop, and changes an action only for a strictly
better one. If that ever traps the player, going round must pay, and there is no finite value.
Each round in fractions is dear, so a run in floats comes first. It only picks where the exact run starts.
"""

from collections import defaultdict
from fractions import Fraction

from pushluck.core.errors import Refusal
from pushluck.core.game import Number, State
from pushluck.core.progress import report

from .linear import Work, solve_equations, solve_roughly, weighted_sum
from .moves import Move

Loop = dict[State, dict[str, Move[State]]]


_SMALL_LOOP = 20
_ROUGH_ROUNDS = 200
_ROUGH_GAIN = 1e-13  # relative; less than this may be rounding


class Trapped(Refusal):
    """No way of playing leads from this state to the end."""

    def __init__(self, state: object) -> None:
        super().__init__("Played this way, the game may never end.", code="endless")
        self.state = state


def solve_loop(
    loop: Loop[State], values: dict[State, Number], work: Work
) -> tuple[dict[State, str], set[State]]:
    """Adds the loop's states to `values`, which holds all that it leads to.

    Returns their actions, and the states at which another action is as good.
    """
    policy = way_out(loop)
    if len(loop) > _SMALL_LOOP:
        policy = _rough_policy(loop, values, policy, work)
    while True:
        values.update(_evaluate({state: loop[state][policy[state]] for state in loop}, values, work))
        settled, tied = True, set()
        for state, moves in loop.items():
            report("Solving a loop")
            for action, move in moves.items():
                if action == policy[state] or (worth := move.worth(values)) < values[state]:
                    continue
                if worth == values[state]:
                    tied.add(state)
                else:
                    values[state], policy[state], settled = worth, action, False
        if settled:
            return policy, tied


def _rough_policy(
    loop: Loop[State], values: dict[State, Number], first: dict[State, str], work: Work
) -> dict[State, str]:
    """A nearly best policy that surely leaves the loop."""
    places = {state: place for place, state in enumerate(loop)}
    options = [
        {action: _rough(move, places, values) for action, move in moves.items()} for moves in loop.values()
    ]
    policy = [first[state] for state in loop]
    for _ in range(_ROUGH_ROUNDS):
        chosen = [moves[action] for moves, action in zip(options, policy, strict=True)]
        constants = {place: constant for place, (constant, _) in enumerate(chosen)}
        worths = solve_roughly(constants, {place: dict(row) for place, (_, row) in enumerate(chosen)}, work)
        if worths is None:
            break
        before = list(policy)
        # A gain is passed on at once, and both ways round, or it would spread by only one state a round.
        for place in [*range(len(loop)), *reversed(range(len(loop)))]:
            for action, (worth, row) in options[place].items():
                for other, share in row.items():
                    worth += share * worths[other]
                if worth - worths[place] > _ROUGH_GAIN * abs(worth):
                    worths[place], policy[place] = worth, action
        if policy == before:
            break
    try:
        return way_out(
            {state: {policy[place]: loop[state][policy[place]]} for state, place in places.items()}
        )
    except Refusal:
        return first


def _rough(
    move: Move[State], places: dict[State, int], values: dict[State, Number]
) -> tuple[float, dict[int, float]]:
    shares = {other: weight / move.ways for other, weight in move.onward.items()}
    outside = sum(share * float(values[other]) for other, share in shares.items() if other not in places)
    return float(move.reward) + outside, {places[other]: n for other, n in shares.items() if other in places}


def way_out(loop: Loop[State]) -> dict[State, str]:
    policy: dict[State, str] = {}
    leads_to: defaultdict[State, list[tuple[State, str]]] = defaultdict(list)
    for state, moves in loop.items():
        for action, move in moves.items():
            inside = [other for other in move.onward if other in loop]
            if sum(move.onward[other] for other in inside) < move.ways:
                policy[state] = action
            for other in inside:
                leads_to[other].append((state, action))
    free = list(policy)
    for reached in free:
        for state, action in leads_to[reached]:
            if state not in policy:
                policy[state] = action
                free.append(state)
    if len(policy) < len(loop):
        raise Trapped(next(state for state in loop if state not in policy))
    return policy


def _evaluate(
    chosen: dict[State, Move[State]], values: dict[State, Number], work: Work
) -> dict[State, Number]:
    constants, shares = {}, {}
    for state, move in chosen.items():
        onward, ways = move.onward, move.ways
        outside = [(weight, values[other]) for other, weight in onward.items() if other not in chosen]
        constants[state] = weighted_sum([(ways, move.reward), *outside], ways)
        shares[state] = {other: Fraction(weight, ways) for other, weight in onward.items() if other in chosen}
    if (solved := solve_equations(constants, shares, work)) is None:
        raise Refusal("It always pays to play on, so the value is unbounded.", "rolls", "unbounded")
    return solved
