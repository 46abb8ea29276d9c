"""What solves one turn. The default lays it out from its rules; a game may do that by hand, to be quicker."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from pushluck.core import prepared, words
from pushluck.core.answers import Advice, Solved
from pushluck.core.figure import Figure
from pushluck.core.game import END, ROLL, STOP
from pushluck.core.progress import Resumable, Steps
from pushluck.core.race import Race
from pushluck.core.throw import Dice, certain
from pushluck.solvers.kernel.shapes import Place
from pushluck.solvers.race.turns import ROUNDING, Turns
from pushluck.solvers.turn_graph import TurnGraph, lay_out_all

from .evaluators import UNSEEN, MostPoints
from .weighing import Weighing, best_of

if TYPE_CHECKING:
    from .game import TableGame

_DOING = {STOP: "stopping", ROLL: "rolling on", "steal": "stealing"}


class Adviser(Protocol):
    @property
    def turns(self) -> Turns:
        """For any payoffs: in a race by the units banked, and otherwise by `results`, from the second on."""

    @property
    def results(self) -> Sequence[Any]:
        """Only a match that is no race asks."""

    def places(self, state: Any, /) -> Mapping[Any, tuple[Place, int]]:
        """For each throw, where in `turns` it starts, and with how many units of points."""

    def solve(self, standing: Any = None, /) -> Solved:
        """For the most points. Given a standing, it heeds a wipe, and any least that opens a score."""

    def advise(self, state: Any, standing: Any = None, /) -> Advice: ...


def is_laid_out(game: "TableGame") -> bool:
    """Whether the site's build has done that."""
    return bool((graph := prepared.unpack(game.rules.name)) and graph.turn == game.turn)


class GraphAdviser:
    def __init__(self, game: "TableGame") -> None:
        self._game, self._laying_out = game, Resumable(self._lay_out())

    @property
    def graph(self) -> TurnGraph:
        return self._laying_out.result()

    @property
    def turns(self) -> Turns:
        return self._for_the_kernel[0]

    @cached_property
    def results(self) -> list[Any]:
        return self.graph.results

    def places(self, state: Any) -> dict[Any, tuple[Place, int]]:
        return {
            action: (self._for_the_kernel[1][node], 0) for action, (node, _) in self._throws(state).items()
        }

    def solve(self, standing: Any = None) -> Solved:
        advice = self.advise(self._game.turn.start(), standing)
        said = "What to do depends on how the dice lie. Ask for advice at any position."
        return Solved(advice.actions[advice.best[0]], said)

    def advise(self, state: Any, standing: Any = None) -> Advice:
        game = self._game
        standing = standing or game.match.start(game.seats)
        weighing = Weighing(game, self, standing, MostPoints(game, self))
        worths = {action: worth for action, (worth,) in weighing.worths(state).items()}
        error, best = ROUNDING * weighing.span, best_of(worths)
        figures = {
            action: self._exactly(standing, state, action) or Figure(worth, None, error, unseen=UNSEEN)
            for action, worth in worths.items()
        }
        return Advice(best, figures, compared(worths, best, game.about.point), self._risk(state, worths))

    def _risk(self, state: Any, worths: Mapping[Any, float]) -> Figure | None:
        """The chance that the best throw busts."""
        # Where dice are set aside, a throw that is no bust can still leave nothing but failure.
        if isinstance(state, Dice) or not (throws := self._throws(state)):
            return None
        _, risk = throws[max(throws, key=worths.__getitem__)]
        return Figure(risk, None, ROUNDING, unseen=UNSEEN)

    def _exactly(self, standing: Any, state: Any, action: Any) -> Figure | None:
        sure = certain(self._game.turn.outcomes(state, action))
        return (
            Figure.of(self._game.referee.gain(standing, sure.reward)) if sure and sure.state is END else None
        )

    def _throws(self, state: Any) -> dict[Any, tuple[int, float]]:
        known = ((action, self.graph.throw(state, action)) for action in self._game.turn.actions(state))
        return {action: throw for action, throw in known if throw}

    def _lay_out(self) -> Steps[TurnGraph]:
        if is_laid_out(self._game):
            graph: TurnGraph = prepared.unpack(self._game.rules.name)
            return graph
        return (yield from lay_out_all(self._game.turn))

    @cached_property
    def _for_the_kernel(self) -> tuple[Turns, list[Place]]:
        if isinstance(race := self._game.match, Race):
            return self.graph.for_the_kernel(lambda points: -(-int(points) // race.unit))
        return self.graph.for_the_kernel({result: n for n, result in enumerate(self.results, 1)}.__getitem__)


def compared(worths: Mapping[Any, float], best: Sequence[Any], point: str) -> str:
    """The best move against the next best, in a sentence."""

    def name(action: str) -> str:
        if (face := action.removeprefix("take ")) != action and " " not in face:
            return f"taking the {face.removesuffix('s')}s"
        return _DOING.get(action, f"“{action}”")

    others = [action for action in worths if action not in best]
    if not others:
        return "It is the only move." if len(best) == 1 else "These moves are just as good."
    second = max(others, key=worths.__getitem__)
    top, below = words.apart(worths[best[-1]], worths[second])
    chosen = words.listed(map(name, best), "or")
    return f"On average {chosen} brings {top} {point}s, and {name(second)} {below}."
