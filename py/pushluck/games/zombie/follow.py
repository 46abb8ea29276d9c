"""What a turn banks under a given policy: a sweep in the other direction, carrying chances forwards."""

from collections import defaultdict
from collections.abc import Callable

from pushluck.core.progress import report

from .layout import Layout
from .stages import Arranged

NEGLIGIBLE = 1e-17  # a chance that is not worth carrying on

Policy = Callable[[Arranged, int], bool]  # whether to bank these points


def banked(
    layout: Layout[Arranged],
    banks: Policy[Arranged],
    met: dict[tuple[Arranged, int], float] | None = None,
    negligible: float = NEGLIGIBLE,
) -> list[float]:
    """The chance of ending the turn with each number of points. Past the layout's reach, the player banks.

    `met` is filled with the chance of each choice.
    """
    arrangements, size = layout.arrangements, 2 * len(layout.slots)
    reach = layout.reach.points
    chances = [0.0] * (reach + layout.most_held)
    layers: defaultdict[int, list[float]] = defaultdict(lambda: [0.0] * size)
    layers[0][layout.slots[layout.turn.opening()] + 1] = 1.0
    while layers:
        report("Following the turn")
        offset = min(layers)
        layer = layers.pop(offset)
        for block in reversed(layout.blocks):
            points = offset + block.held
            for slot, terms, stays, refills in reversed(block.rows):
                free, bound = layer[slot], layer[slot + 1]
                if free + bound < negligible:
                    continue
                if met is not None and points and free:
                    met[arrangements[slot // 2], points] = free
                if points >= reach or (points and (free or stays) and banks(arrangements[slot // 2], points)):
                    layer[slot], rolling = free + bound * stays, bound
                else:
                    layer[slot], rolling = 0.0, (free + bound) / (1 - stays)
                if rolling:
                    onward = layers[points] if refills else layer
                    for target, chance in terms:
                        onward[target] += rolling * chance
            if held := sum(layer[block.slots.start : block.slots.stop : 2]):
                chances[points] += held
    chances[0] = 1 - sum(chances[1:])
    return chances
