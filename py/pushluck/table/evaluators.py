"""What a standing is worth. Advice solves this turn, paying each result the worth of where it leads."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from pushluck.core.figure import Figure
from pushluck.core.race import WIPE, Race, Standing
from pushluck.solvers.race.odds import Odds
from pushluck.solvers.race.solo import Solo
from pushluck.solvers.race.turns import ROUNDING
from pushluck.solvers.small_match import SmallMatch

if TYPE_CHECKING:
    from .advisers import Adviser
    from .game import TableGame
    from .referee import Referee

Aim = Literal["win", "turns", "points", "target", "win_now", "catch_up", "stay_in"]
Worths = Sequence[float]  # the mover's and then, where the aim is the win, each later seat's. More is better.

UNSEEN = 1e-6  # an error that the table does not show
_CUT_SHORT = 1e-9  # what a turn can lose by being followed no further than it as good as ever gets


class Evaluator(ABC):
    aim: Aim

    @abstractmethod
    def after(self, standing: Any, result: Any, /) -> Worths: ...

    def before(self, _standing: Any, /) -> float:
        """The mover's worth as the turn starts. An aim for just this turn has no par."""
        return 0.0

    def by_the_unit(self, _standing: Any, /) -> Sequence[Worths]:
        """In a race, after banking 0, 1, 2, … units. The last holds from there on."""
        return []

    def figure(self, worth: float, _standing: Any, /) -> Figure:
        """A worth as it is shown. The standing is where the turn starts or, for a stop, where it leads."""
        return Figure(worth, None, ROUNDING + _CUT_SHORT, unseen=UNSEEN)


class MostPoints(Evaluator):
    aim = "points"

    def __init__(self, game: "TableGame", adviser: "Adviser") -> None:
        self._game, self._adviser = game, adviser

    def after(self, standing: Any, result: Any) -> Worths:
        return [float(self._game.referee.gain(standing, result))]

    def before(self, standing: Any) -> float:
        return self._adviser.solve(standing).value.approx

    def by_the_unit(self, _standing: Any) -> Sequence[Worths]:
        return [[units * self._game.match.unit] for units in range(self._adviser.turns.reach + 1)]


class Reaching(Evaluator):
    """The chance of so many points in this turn."""

    def __init__(self, aim: Aim, points: int, unit: int) -> None:
        self.aim, self._points, self._unit = aim, points, unit

    def after(self, _standing: Any, result: Any) -> Worths:
        return [float(result is not WIPE and result >= self._points)]

    def by_the_unit(self, _standing: Any) -> Sequence[Worths]:
        return [[0.0]] * (self._points // self._unit) + [[1.0]]


class Ending(Evaluator):
    """In a match that is no race, the chance that this turn wins the game, or that it does not lose it."""

    def __init__(self, aim: Aim, referee: "Referee") -> None:
        self.aim, self._referee = aim, referee

    def after(self, standing: Any, result: Any) -> Worths:
        if self.aim == "win_now":
            return [1.0 if self._referee.wins_with(standing, result) else 0.0]
        return [0.0 if self._referee.loses_with(standing, result) else 1.0]


class FewestTurns(Evaluator):
    """Alone. The turns still to take, this one included, are negated so that more is better."""

    aim = "turns"

    def __init__(self, race: Race, solo: Solo) -> None:
        self._race, self._solo = race, solo

    def after(self, standing: Standing, result: Any) -> Worths:
        return [self.before(self._race.after(standing, result)) - 1]

    def before(self, standing: Standing) -> float:
        return -self._solo.turns[max(0, self._race.goal - standing.score) // self._race.unit]

    def by_the_unit(self, standing: Standing) -> Sequence[Worths]:
        return [[-1 - turns] for turns in reversed(self._solo.turns)][standing.score // self._race.unit :]

    def figure(self, worth: float, _standing: Any) -> Figure:
        return Figure(-worth, None, self._solo.error + (ROUNDING + _CUT_SHORT) * (1 + self._solo.turns[-1]))


class Winning(Evaluator):
    aim = "win"

    def __init__(self, match: Any, odds: Odds | SmallMatch) -> None:
        self._match, self.odds = match, odds

    def after(self, standing: Any, result: Any) -> Worths:
        return _from(standing.seat, self.odds.chances(self._match.after(standing, result)))

    def before(self, standing: Any) -> float:
        return _from(standing.seat, self.odds.chances(standing))[0]

    def by_the_unit(self, standing: Standing) -> Sequence[Worths]:
        assert isinstance(self.odds, Odds)
        return [_from(standing.seat, chances) for chances in self.odds.outcomes(standing)]

    def figure(self, worth: float, standing: Any) -> Figure:
        if isinstance(self.odds, Odds):
            return self.odds.figure(worth, self.odds.is_estimate(standing))
        return Figure(worth, None, self.odds.error + ROUNDING, unseen=UNSEEN).within(0, 1)

    def by_seat(self, standing: Any, worths: Worths | None = None) -> list[Figure]:
        """Every seat's chance: as the turn starts, or given these worths."""
        chances = _from(-standing.seat, worths) if worths else self.odds.chances(standing)
        if isinstance(self.odds, Odds):
            return self.odds.by_seat(standing, chances, self.odds.is_estimate(standing))
        return [self.figure(chance, standing) for chance in chances]


def _from(seat: int, chances: Worths) -> list[float]:
    return [*chances[seat:], *chances[:seat]]
