"""How often a given way of playing comes to each state, on average."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from pushluck.core.game import END, End, State
from pushluck.core.progress import report

from .graph import components
from .linear import Work, solve_roughly


def visits(
    start: State, onward: Callable[[State], Iterable[tuple[float, State | End]]]
) -> dict[State, float]:
    """In floats. `onward` gives each next state with its chance, and play must surely end."""
    steps: dict[State, list[tuple[float, State]]] = {}
    finished: set[State] = set()

    def successors(state: State) -> list[State]:
        report("Following the rule")
        steps[state] = [(chance, after) for chance, after in onward(state) if after is not END and chance]
        return [after for _, after in steps[state]]

    parts = []
    for part in components(start, successors, finished):
        finished.update(part)
        parts.append(part)
    found: defaultdict[State, float] = defaultdict(float, {start: 1.0})
    for part in reversed(parts):
        shares: dict[State, dict[State, float]] = {state: defaultdict(float) for state in part}
        for state in part:
            for chance, after in steps[state]:
                if after in shares:
                    shares[after][state] += chance
        if any(shares.values()):
            found.update(solve_roughly({state: found[state] for state in part}, shares, Work()) or {})
        for state in part:
            for chance, after in steps[state]:
                if after not in shares:
                    found[after] += found[state] * chance
    return found
