"""Where a function gives back what it was given."""

from collections.abc import Callable
from math import inf, sqrt
from operator import mul, sub

from pushluck.core.progress import Steps

Vector = list[float]

_MOST_STEPS = 60


def settle(
    f: Callable[[float], float], x: float, slope: float, close: float, doing: str
) -> Steps[tuple[float, float, float]]:
    """Where f, which rises with a slope under 1, meets x. Also the gap that is left, and the slope there."""
    yield doing
    gap, low, high = f(x) - x, -inf, inf
    for _ in range(_MOST_STEPS):
        if abs(gap) <= close * max(1, abs(x)):
            break
        yield doing
        low, high = (x, high) if gap > 0 else (low, x)
        step = gap / (1 - slope)
        if not low < x + step < high:
            step = (low + high) / 2 - x
        x, before = x + step, gap
        gap = f(x) - x
        slope = min(max(1 + (gap - before) / step, 0.0), 1 - 1e-9) if step else slope
    return x, abs(gap), slope


def settle_all(f: Callable[[Vector], Vector], x: Vector, close: float, doing: str) -> Steps[None]:
    """The same for many unknowns. The last call of f is at the answer."""
    mixer = Mixer(close)
    for _ in range(_MOST_STEPS):
        yield doing
        result = f(x)
        if max(map(abs, map(sub, result, x))) <= close:
            return
        x = mixer.next(x, result)


class Mixer:
    """Anderson's method: each guess is the mix of the results so far whose gaps cancel best."""

    def __init__(self, close: float) -> None:
        self._close = close
        self._basis: list[tuple[Vector, Vector]] = []  # changes of the gap, orthonormal, and of the result
        self._last: tuple[Vector, Vector] | None = None

    def next(self, guess: Vector, result: Vector) -> Vector:
        gap, basis = list(map(sub, result, guess)), self._basis
        if last := self._last:
            moved, follows = _without(basis, list(map(sub, gap, last[0])), list(map(sub, result, last[1])))
            if (size := sqrt(sum(map(mul, moved, moved)))) > self._close / 100:
                basis.append(([n / size for n in moved], [n / size for n in follows]))
        self._last = gap, result
        return _without(basis, gap, result)[1]


def _without(basis: list[tuple[Vector, Vector]], gap: Vector, result: Vector) -> tuple[Vector, Vector]:
    for unit, follows in basis:
        share = sum(map(mul, unit, gap))
        gap = [n - share * part for n, part in zip(gap, unit, strict=True)]
        result = [n - share * part for n, part in zip(result, follows, strict=True)]
    return gap, result
