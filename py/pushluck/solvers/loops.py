"""Best play among states that lead back to one another, by policy iteration.

It starts from a way of playing that surely leaves the loop, and changes an action only for a strictly
better one. If that ever traps the player, going round must pay, and there is no finite value.
"""

from collections import defaultdict
from fractions import Fraction

from ..errors import Refusal
from ..game import Number, State
from .linear import solve_equations, weighted_sum
from .moves import Move

Loop = dict[State, dict[str, Move[State]]]


def solve_loop(loop: Loop[State], values: dict[State, Number]) -> dict[State, str]:
    """Adds the loop's states to `values`, which holds all that it leads to, and returns their actions."""
    policy = _way_out(loop)
    while True:
        values.update(_evaluate({state: loop[state][policy[state]] for state in loop}, values))
        settled = True
        for state, moves in loop.items():
            best = values[state]
            for action, move in moves.items():
                if action != policy[state] and (worth := move.worth(values)) > best:
                    best, policy[state], settled = worth, action, False
        if settled:
            return policy


def _way_out(loop: Loop[State]) -> dict[State, str]:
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
        raise Refusal("Played this way, the game may never end.", code="endless")
    return policy


def _evaluate(chosen: dict[State, Move[State]], values: dict[State, Number]) -> dict[State, Number]:
    constants, shares = {}, {}
    for state, (reward, onward, ways) in chosen.items():
        outside = [(weight, values[other]) for other, weight in onward.items() if other not in chosen]
        constants[state] = weighted_sum([(ways, reward), *outside], ways)
        shares[state] = {other: Fraction(weight, ways) for other, weight in onward.items() if other in chosen}
    if (solved := solve_equations(constants, shares)) is None:
        raise Refusal("It always pays to play on, so the value is unbounded.", code="unbounded")
    return solved
