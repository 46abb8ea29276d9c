"""Walks a graph that is discovered on the way, without recursion, which Pyodide has little room for."""

from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def components(
    root: Node, successors: Callable[[Node], Sequence[Node]], done: Container[Node]
) -> Iterator[list[Node]]:
    """Tarjan's strongly connected components, each after all that it leads to.

    Within one, nodes come in the order that the walk left them, so most edges point to an earlier node.
    The walk skips what is `done`. The caller adds each component to that before it asks for the next.
    """
    entered = {root: 0}
    path = [(root, iter(successors(root)), 0)]
    lowest = [0]
    left: list[Node] = []
    while path:
        node, rest, mark = path[-1]
        for successor in rest:
            if successor in done:
                continue
            if (order := entered.get(successor)) is None:
                if not (onward := successors(successor)):  # most nodes, in most games
                    yield [successor]
                    continue
                entered[successor] = order = len(entered)
                path.append((successor, iter(onward), len(left)))
                lowest.append(order)
                break
            lowest[-1] = min(lowest[-1], order)
        else:
            path.pop()
            left.append(node)
            low = lowest.pop()
            if low < entered[node]:
                lowest[-1] = min(lowest[-1], low)
                continue
            component = left[mark:]
            del left[mark:]
            for member in component:
                del entered[member]
            yield component
