"""Lays a turn out in the compiled kernel's memory, and calls it."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain

from .hosts import PAGE, Instance
from .shapes import LANES, MOST_TRIES, FlatTurn, Grid, Lanes, Place

_VALUE = 8 * LANES
_AT_ONCE = 2**16  # numbers. A table is copied in parts, since the page never gets memory back.


class CompiledKernel:
    def __init__(self, turn: FlatTurn) -> None:
        self._turn, self._wasm = turn, Instance()
        self._address = self._wasm.call("planAddress")
        terms = list(chain.from_iterable(row.terms for row in turn.rows))
        starts = accumulate((len(row.terms) for row in turn.rows), initial=0)
        throws = list(chain.from_iterable(turn.throws))
        length = max(map(len, throws), default=0)
        # In the order of `Plan` in kernel.ts.
        self._plan = {
            "rows": self._put("i", chain(*zip([*(row.reads for row in turn.rows), 0], starts, strict=True))),
            "stays": self._put("d", (row.stays for row in turn.rows)),
            "targets": self._put("i", [target for target, _ in terms]),
            "odds": self._put("d", [chance for _, chance in terms]),
            "blocks": self._put("i", chain(*((*b[:2], b.rows.start, b.rows.stop) for b in turn.blocks))),
            "blockCount": len(turn.blocks),
            "entries": self._put("i", turn.entries),
            "entryCount": len(turn.entries),
            "leastHop": turn.hops.start,
            "hopLimit": turn.hops.stop,
            "opening": turn.opening,
            "throws": self._put("d", chain(*([*throw, *[0.0] * (length - len(throw))] for throw in throws))),
            "throwStarts": self._put("i", accumulate(map(len, turn.throws), initial=0)),
            "throwLength": length,
            "dangers": len(turn.throws),
            "banksFrom": self._room(4 * len(turn.throws)),
            "layer": self._room(2 * len(turn.rows) * _VALUE),
        }
        self._points = 0
        self._make_room(2)

    def turn(self, lanes: Lanes, wiped: Sequence[float], place: Place, starts: int) -> Lanes:
        width, length = 2 if len(lanes) <= 2 else LANES, len(lanes[0])
        self._make_room(max(length, starts))
        payoffs = array("d", bytes(8 * width * (length + 1)))
        for n, lane in enumerate(lanes):
            payoffs[n::width] = array("d", [wiped[n], *lane])
        self._wasm.write(self._plan["payoffs"], payoffs.tobytes())
        self._wasm.call("turn", 4 if width == 2 else 5, length - 1, *place, starts)
        worths = self._get("worths", width * starts)
        return [worths[n::width] for n in range(len(lanes))]

    def lay(self, grid: Grid, chances: "array[float]") -> None:
        self._make_room(grid.width)
        self._size = len(chances)
        places = {"chances": self._room(8 * grid.size), "wiped": self._room(8 * grid.lines * grid.seats)}
        for start in range(0, grid.size, _AT_ONCE):
            self._wasm.write(places["chances"] + 8 * start, chances[start : start + _AT_ONCE].tobytes())
        self._tell(grid._asdict() | places | {"mostTries": MOST_TRIES})

    def wipe_to(self, chances: "array[float]") -> None:
        self._wasm.write(self._plan["wiped"], chances.tobytes())

    def settle(self, cycles: range, tolerance: float, is_warm: bool) -> tuple[float, float]:
        self._wasm.call("settle", cycles.start, cycles.stop, tolerance, int(is_warm))
        worst, total = self._get("worths", 2)
        return worst, total

    def chances(self) -> "array[float]":
        chances = array("d", [0.0]) * self._size
        for start in range(0, self._size, _AT_ONCE):
            chances[start : start + _AT_ONCE] = self._get("chances", min(_AT_ONCE, self._size - start), start)
        return chances

    def _make_room(self, points: int) -> None:
        """Memory is never handed back, so the room is doubled."""
        if points > self._points:
            self._points = points = max(256, 2 * points)
            later = (points + self._turn.hops.stop) * len(self._turn.entries)
            sizes = {"later": later, "payoffs": points + 2, "worths": points}
            self._tell({name: self._room(values * _VALUE) for name, values in sizes.items()})

    def _tell(self, changes: dict[str, int]) -> None:
        self._plan |= changes
        self._wasm.write(self._address, array("i", self._plan.values()).tobytes())

    def _room(self, length: int) -> int:
        return PAGE * self._wasm.grow(length // PAGE + 1)

    def _put(self, kind: str, numbers: Iterable[float]) -> int:
        content = array(kind, numbers).tobytes()
        self._wasm.write(address := self._room(len(content)), content)
        return address

    def _get(self, name: str, count: int, start: int = 0) -> "array[float]":
        return array("d", self._wasm.read(self._plan[name] + 8 * start, 8 * count))
