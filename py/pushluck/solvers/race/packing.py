"""Solved matches as bytes.

A chance is kept as one of so many angles, whose sine squared it is, so those near 0 and 1 stay the finest.
Neighbours are close, so it is the differences that are kept, with bytes of like weight together, compressed.
"""

import json
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise
from math import asin, pi, sin, sqrt

from pushluck.core.race import Race
from pushluck.solvers.kernel.shapes import Grid

from .chase import Chase
from .last_round import LastRound
from .match import Match, fineness
from .turns import Turns


def pack(match: Match, bits: int) -> bytes:
    """Packed matches can be joined end to end."""
    (seats, goal, _, width), last = match.grid, match.last_round
    lines = [
        range(line * width * seats, (line * width + goal) * seats, seats) for line in range(match.grid.lines)
    ]
    table = (match.table[cell + seat] for seat in range(_columns(seats)) for cells in lines for cell in cells)
    known = last.chases if match.race.finishes_round and isinstance(last, LastRound) else {}
    chases = (
        chance for by_gap in known.values() for column in zip(*by_gap, strict=True) for chance in column
    )
    step = pi / 2 / (2**bits - 1)
    angles = [round(asin(sqrt(min(max(chance, 0), 1))) / step) for chance in chain(table, chases)]
    changes = array("q", (after - before for before, after in pairwise([0, *angles]))).tobytes()
    heading = {
        "grid": match.grid._replace(width=goal),
        "step": step,
        "error": match.error + step / 2,
        "gain": match.gain,
    }
    if match.race.finishes_round and isinstance(last, LastRound):  # any other ending takes no time to solve
        heading |= {"widest": last.widest, "tiebreaks": list(last.tiebreaks.values()), "chases": list(known)}
    return zlib.compress(
        b"".join([json.dumps(heading).encode(), b"\n", *(changes[n::8] for n in range(8))]), 9
    )


def unpack(content: bytes, race: Race, seats: int, turns: Callable[[], Turns]) -> Match:
    stream = zlib.decompressobj()
    text, _, planes = stream.decompress(content).partition(b"\n")
    heading = json.loads(text)
    if (grid := Grid(*heading["grid"])).seats != seats:
        return unpack(stream.unused_data, race, seats, turns)
    changes, count, step = bytearray(len(planes)), len(planes) // 8, heading["step"]
    for n in range(8):
        changes[n::8] = planes[n * count : (n + 1) * count]
    chances = (sin(angle * step) ** 2 for angle in accumulate(array("q", changes)))

    cells = _by_seat(chances, _columns(seats), grid.lines * grid.width)
    table = array("d", chain.from_iterable(cells if seats > 2 else ((own, 1 - own) for (own,) in cells)))
    if not race.finishes_round:
        return Match(race, grid, table, Chase(lambda: [turns()]), heading["error"], heading["gain"])
    last = LastRound(turns, fineness(seats))
    last.widest, last.rounding = heading["widest"], step / 2
    last.tiebreaks = dict(enumerate(heading["tiebreaks"], 1))
    for leaders, later in heading["chases"]:
        by_gap = _by_seat(chances, leaders + 1 + len(later), last.widest + 1)
        last.chases[leaders, tuple(later)] = list(map(list, by_gap))
    return Match(race, grid, table, last, heading["error"], heading["gain"])


def _columns(seats: int) -> int:
    return 1 if seats == 2 else seats


def _by_seat(chances: Iterator[float], seats: int, each: int) -> Iterator[Sequence[float]]:
    return zip(*[array("d", islice(chances, each)) for _ in range(seats)], strict=True)
