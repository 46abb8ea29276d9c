"""Stands between someone's own match and the table, and says plainly where it breaks the protocol."""

from collections.abc import Sequence
from contextlib import suppress
from numbers import Rational
from reprlib import repr as short
from typing import Any

from pushluck.core import limits
from pushluck.core.errors import Refusal
from pushluck.core.figure import unbounded
from pushluck.core.game import Number
from pushluck.core.match import MATCH_METHODS

from .guard import blaming_code


class GuardedMatch:
    def __init__(self, match: Any) -> None:
        if isinstance(match, type):
            raise Refusal(f"`match` is the class itself. Make one of it: match = {match.__name__}()")
        if lacking := [name for name in MATCH_METHODS if not callable(getattr(match, name, None))]:
            raise Refusal(f"`match` has no method `{lacking[0]}`. It needs start, after, scores and winners.")
        self._match, self.ending = match, str(getattr(match, "ending", ""))

    def start(self, seats: int) -> Any:
        standing = self._standing("start", self._match.start(seats))
        if len(self.scores(standing)) != seats:
            raise blaming_code(
                self._match.start, f"With {seats} seats, the standing must have {seats} scores."
            )
        return standing

    @property
    def players(self) -> range:
        """The numbers of seats that it can start with."""
        fitting = []
        for seats in range(1, limits.PLAYERS + 1):
            with suppress(Exception):  # any fault shows when the game starts
                self.start(seats)
                fitting.append(seats)
        return range(min(fitting, default=1), max(fitting, default=limits.PLAYERS) + 1)

    def after(self, standing: Any, result: Number) -> Any:
        return self._standing("after", self._match.after(standing, result))

    def scores(self, standing: Any) -> list[Number]:
        scores = self._match.scores(standing)
        if not isinstance(scores, Sequence) or not all(isinstance(score, Rational) for score in scores):
            raise blaming_code(
                self._match.scores, f"It returned {short(scores)}. Return a whole number for each seat."
            )
        return list(map(unbounded, scores))

    def winners(self, standing: Any) -> list[int]:
        winners, seats = self._match.winners(standing), range(len(self.scores(standing)))
        if not isinstance(winners, Sequence) or not all(seat in seats for seat in winners):
            fault = f"It returned {short(winners)}. Return a list of seats, empty until the game is over."
            raise blaming_code(self._match.winners, fault)
        return list(map(int, winners))

    def describe(self, standing: Any, result: Number) -> str:
        return str(self._match.describe(standing, result)) if hasattr(self._match, "describe") else ""

    def _standing(self, method: str, standing: Any) -> Any:
        try:
            hash(standing)
        except TypeError:
            raise blaming_code(
                getattr(self._match, method), f"The standing {short(standing)} is not hashable."
            ) from None
        if not isinstance(seat := getattr(standing, "seat", None), int) or seat not in range(
            len(self.scores(standing))
        ):
            fault = (
                f"The standing {short(standing)} needs a `seat`, counted from 0, which says whose turn it is."
            )
            raise blaming_code(getattr(self._match, method), fault)
        return standing
