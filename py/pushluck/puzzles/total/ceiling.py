"""The most that a running total with formulas can be worth. docs/method.md gives the proof."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import inf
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
_HEAD_STARTS = [4**n for n in range(1, 12)]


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
        game = self.game
        top = 1 if game.target is not None else max(0, game.payout.over(**self._names).high)
        if top < inf and game.fee >= 0:
            return lambda _: top
        if game.on_bust == "reset" or not (futures := list(self._futures())):
            return None
        if not (risk := min(sum(roll.chance for roll in rolls if roll.ends) for rolls in futures)):
            return None
        paid = max(-game.fee, 0) / Fraction(risk)
        return (lambda _: top + paid) if top < inf else self._by_growth(futures, paid)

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
        total = Range(0 if self.least_step >= 0 else -inf, inf if cap is None else cap)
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
            going_on = max(sum(share for ends, share in shares if not ends) for shares in grown)
            if going_on < 1:
                break
        else:
            return None
        ending = max(sum(share for _, share in shares) for shares in grown) * (self.game.on_bust == "keep")
        scale = sum(Fraction(n, head_start ** (power - k)) for k, n in enumerate(payout))
        times = 1 + int(scale * (1 + ending / (1 - Fraction(going_on))))
        return lambda tally: times * (magnitude(tally.total) + tally.made + head_start) ** power + paid

    def _futures(self) -> Iterator[list[_Roll]]:
        """The next roll, after each that may have come before. Nothing if a total can outgrow every line."""
        game, draws = self.game, self.game.draws()
        lines = {face: self._line(face) for face in game.faces}
        if None in lines.values():
            return
        remembers = (game.repeat or game.reads("last")) and len(draws) ** 2 <= _MOST_PAIRS
        for last in game.safe_faces if remembers else [self._faces]:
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
