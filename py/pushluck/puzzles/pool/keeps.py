"""The ways to keep some dice of a hand, by the names of those actions."""

from functools import lru_cache
from itertools import groupby, product

from pushluck.core import words
from pushluck.core.game import Number

Faces = tuple[Number, ...]  # in rising order


def action_for(kept: Faces) -> str:
    return f"keep {words.hand(kept).replace(' ', '') or 'none'}"


@lru_cache(maxsize=8192)
def every_keep(showing: Faces, fewest: int) -> dict[str, Faces]:
    """At least one die is thrown again. The smallest come first."""
    heaps = [tuple(alike) for _, alike in groupby(showing)]
    choices = (
        sum(parts, ()) for parts in product(*([heap[:n] for n in range(len(heap) + 1)] for heap in heaps))
    )
    in_order = sorted((len(kept), kept) for kept in choices if fewest <= len(kept) < len(showing))
    return {action_for(kept): kept for _, kept in in_order}


@lru_cache(maxsize=8192)
def best_keeps(showing: Faces, sizes: range, lowest: bool) -> dict[str, Faces]:
    choices = (showing[:size] if lowest else showing[len(showing) - size :] for size in sizes)
    return {action_for(kept): kept for kept in choices}
