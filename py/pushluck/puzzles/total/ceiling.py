"""The most that a running total with formulas can be worth. docs/method.md gives the proof."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import inf
from operator import mul
from typing import Any, NamedTuple

from pushluck.core import ranges
from pushluck.core.figure import magnitude
from pushluck.core.formula import Term
from pushluck.core.game import Number, Shown
from pushluck.core.growth import envelope
from pushluck.core.ranges import Range

from .rules import Tally, Total

Bound = Callable[[Tally], Number]

_MOST_PAIRS = 10_000  # of a roll and the one before it
_HEAD_STARTS = (16, 256, 2**12, 2**20)
_MOST_TERMS = 500_000  # in summing over the rolls to come


class _Roll(NamedTuple):
    """A total of size n is then at most `factor` × n + `step`."""

    chance: Fraction
    factor: Number
    step: Number
    ends: bool  # whatever the total


class Ceiling:
    def __init__(self, game: Total) -> None:
        self.game = game
        self._faces = Range(min(game.faces[0], 0), max(game.faces[-1], 0))

    def bound(self) -> Bound | None:
        """For any position but the start. None if no bound is known."""
        game, is_capped = self.game, self._most_paid(self._names) < inf
        if is_capped and game.fee >= 0:
            return self._from_here
        if game.on_bust == "reset" or not (futures := list(self._futures())):
            return None
        if (
            rolls := _most_in_all([[(roll.ends, roll.chance) for roll in future] for future in futures])
        ) is None:
            return None
        paid = max(-game.fee, 0) * rolls
        return (lambda tally: self._from_here(tally) + paid) if is_capped else self._by_growth(futures, paid)

    def _from_here(self, tally: Tally) -> Number:
        """The most that any later position pays. A total that never falls leaves fewer of them."""
        game, names = self.game, dict(self._names)
        if game.reads("rolls"):
            names["rolls"] = Range(tally.made + 1, inf)
        if self.least_step >= 0 and game.on_bust != "reset" and game.tracks_total:
            least, most = tally.total + self.least_step, names["total"].high
            names["total"] = Range(min(least, most), most)
        found: Number = self._most_paid(names)
        return found

    def _most_paid(self, names: Mapping[str, Range]) -> Any:
        game, most = self.game, self.game.payout.over(**names).high
        most = max(most, 0) if game.can_bust and game.on_bust == "end" else most
        return most if game.target is None else int(most >= game.target)

    @cached_property
    def least_step(self) -> Any:
        """The least that a roll adds to a total of 0 or more."""
        game = self.game
        faces = game.faces if game.on_bust == "keep" else game.safe_faces
        gains = [game.gain.over(roll=face, total=Range(0, inf)) for face in faces]
        subtracts = game.on_repeat == "subtract"
        return min((-gain.size if subtracts else gain.low for gain in gains), default=1)

    @cached_property
    def _names(self) -> Mapping[str, Range]:
        cap = self.game.bust_over if self.game.on_bust != "keep" else None
        least = min(self.least_step, 0) if self.game.on_bust == "reset" else self.least_step
        cap = cap and max(cap, least)
        total = Range(least if least >= 0 else -inf, inf if cap is None else cap)
        return {"total": total, "rolls": Range(1, inf), "last": self._faces}

    def _by_growth(self, futures: list[list[_Roll]], paid: Number) -> Bound | None:
        """The payout is under a power of the position's size, and the busts outrun the growth of that."""
        if (payout := envelope(self.game.payout.tree, self._names)) is None:
            return None
        power = len(payout) - 1
        for head_start in _HEAD_STARTS:
            grown = [
                [(r.ends, r.chance * (r.factor + Fraction(r.step + 1, head_start)) ** power) for r in rolls]
                for rolls in futures
            ]
            if (in_all := _most_in_all(grown)) is not None:
                break
        else:
            return None
        ending = (
            max(sum(share for _, share in shares) for shares in grown) if self.game.on_bust == "keep" else 0
        )
        scale = sum(Fraction(n, head_start ** (power - k)) for k, n in enumerate(payout))
        times = 1 + int(scale * in_all * (1 + ending))
        return lambda tally: times * (magnitude(tally.total) + tally.made + head_start) ** power + paid

    def _futures(self) -> Iterator[list[_Roll]]:
        """The next roll, after each of the draws or after any. Nothing if a total can outgrow every line."""
        game, draws = self.game, self.game.draws()
        lines = {face: self._line(face) for face in game.faces}
        if None in lines.values():
            return
        remembers = (game.repeat or game.reads("last")) and len(draws) ** 2 <= _MOST_PAIRS
        for last in [shown.faces[0] for _, shown, _ in draws] if remembers else [self._faces]:
            yield [
                _Roll(chance, *(lines[shown.faces[0]] or (0, 0)), self._busts(shown, last))
                for chance, shown, _ in draws
            ]

    def _line(self, face: Number) -> tuple[Number, Number] | None:
        total = Term("name", (), "total")
        after = envelope(Term("+", (total, self.game.gain.tree)), {"roll": face, "total": ranges.ANYTHING})
        return (max([1, *after[1:]]), after[0]) if after and len(after) <= 2 else None

    def _busts(self, shown: Shown, last: Number | Range) -> bool:
        game, (face,) = self.game, shown.faces
        if shown.bust or (game.repeat and game.on_repeat == "bust" and face == last):
            return True
        names = {**self._names, "roll": face, "last": last, "total": ranges.ANYTHING}
        return bool(game.bust_when and ranges.truth(game.bust_when.over(**names)).low)


def _most_in_all(futures: Sequence[Sequence[tuple[bool, Number]]]) -> int | None:
    """A bound on the sum, over all the rolls to come, of the products of their shares. None if none is found.

    Each share has a flag for whether it ends the game. With several futures, the nth share leads to the nth.
    """
    rows = [[0.0 if ends else float(share) for ends, share in future] for future in futures]
    if len(rows) == 1:
        return int(2 / (1 - sum(rows[0]))) if sum(rows[0]) < 1 - 1e-9 else None
    sums = [1.0] * len(rows)
    for _ in range(min(2_000, _MOST_TERMS // len(rows) ** 2)):
        onward = [sum(map(mul, row, sums)) for row in rows]
        if all(later <= now - 0.5 for now, later in zip(sums, onward, strict=True)):
            return int(2 * max(sums)) + 1  # then twice the sums are at least 1 and all that follows
        sums = [min(1 + later, 1e100) for later in onward]
    return None
