"""Advice at the table, with the standing in mind."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pushluck.core.answers import Advice, AdviceJson
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import STOP
from pushluck.core.progress import Resumable, Steps, before_long_work, pause
from pushluck.core.race import Race
from pushluck.core.throw import certain
from pushluck.solvers.small_match import Onward, SmallMatch, list_standings, solve_small_match

from . import reasons
from .advisers import Adviser
from .evaluators import Aim, Ending, Evaluator, FewestTurns, MostPoints, Reaching, Winning
from .game import TableGame
from .races import Races
from .weighing import Weighing, best_of


class AimedJson(AdviceJson):
    aim: Aim
    why: str
    for_points: AdviceJson | None


class Aimed(NamedTuple):
    """Advice that names its aim, beside the advice for the most points where that is another aim."""

    aim: Aim
    advice: Advice
    why: str  # the reason, as a child could read it
    for_points: Advice | None = None
    chances: Sequence[Figure] = ()  # every seat's with best play, where the aim is the win

    def to_json(self) -> AimedJson:
        beside = self.for_points.to_json() if self.for_points else None
        return {**self.advice.to_json(), "aim": self.aim, "why": self.why, "for_points": beside}


class Coach:
    def __init__(self, game: TableGame) -> None:
        self.game, self._stored = game, game.stored()
        self.race = game.match if isinstance(game.match, Race) else None
        self.races = Races(game, self.adviser)
        self.advise = lru_cache(maxsize=1_000)(self._advise)  # a review goes over them again after a pause
        self.weighing = lru_cache(maxsize=100)(self._weighing)
        self.evaluator = lru_cache(maxsize=20)(self._evaluator)
        self.winning = cache(lambda seats: Winning(self.race, self.races.odds(seats)))
        self._listing = lru_cache(maxsize=4)(lambda start: Resumable(self._list_standings(start)))
        self._solving = lru_cache(maxsize=4)(lambda start: Resumable(self._solve_small_match(start)))

    def adviser(self, seat: int) -> Adviser:
        if not (self._stored or self.game.is_turn_quick):
            before_long_work()
        return self.game.adviser(seat)

    def prepare(self, start: Any) -> Aim:
        """Solves all that advice needs, for a game that starts so."""
        evaluator = self.evaluator(start)
        self.advise(start, self.game.turn_at(start).start(), evaluator)
        return evaluator.aim if evaluator else "points"

    def _evaluator(self, start: Any) -> Evaluator | None:
        """For the game as a whole. Without one, each turn is played for the most points."""
        seats = len(self.game.match.scores(start))
        if not self.race:
            solved = self._small_match(start) if seats == 2 and self.game.is_worth_solving else None
            return Winning(self.game.match, solved) if solved else None
        if self.game.target is not None:
            return Reaching("target", self.game.target, self.race.unit)
        return self.winning(seats) if seats > 1 else FewestTurns(self.race, self.races.solo)

    def _small_match(self, start: Any) -> SmallMatch | None:
        if not (self._is_laid_out and self._listing(start).result()):
            return None
        before_long_work()
        return self._solving(start).result()

    def _list_standings(self, start: Any) -> Steps[Onward | None]:
        match, why_not, results = self.game.match, self.game.referee.why_not, self.adviser(0).results

        def leads(standing: Any) -> list[Any]:
            return [None if why_not(standing, one) else match.after(standing, one) for one in results]

        return list_standings(match, leads, start)

    def _solve_small_match(self, start: Any) -> Steps[SmallMatch | None]:
        onward = self._listing(start).result() or {}
        return solve_small_match(self.game.match, self.adviser(0).turns, onward, start)

    def _weighing(self, standing: Any, evaluator: Evaluator) -> Weighing:
        return Weighing(self.game, self.adviser(standing.seat), standing, evaluator)

    def _advise(self, standing: Any, state: Any, evaluator: Evaluator | None) -> Aimed:
        """With no evaluator the aim is the most points, unless this turn settles the game."""
        game, held = self.game, self.game.held(standing, state)
        if not evaluator or evaluator.aim == "target":
            evaluator = self._at_the_end(standing, int(held)) or evaluator
        plain = self._for_points(standing, state, is_needed=not evaluator)
        if plain and not evaluator and not self.race:
            evaluator = self._ending(standing, state, plain.best)
        pause("Weighing the choices")
        if not evaluator:
            assert plain
            return Aimed(
                "points",
                plain,
                reasons.told(game, standing, state, plain.best) + reasons.plainly(game, plain, held),
            )
        worths = self.weighing(standing, evaluator).worths(state)
        best = best_of({action: own[0] for action, own in worths.items()})
        figures = {
            action: evaluator.figure(own[0], self._where(standing, state, action))
            for action, own in worths.items()
        }
        if (top := figures[best[0]]).is_rough and evaluator.aim == "win":
            best = tuple(action for action, figure in figures.items() if figure.ends[1] >= top.ends[0])
        reason, why = reasons.for_an_aim(game, standing, state, evaluator.aim, best, plain)
        if len(best) > 1 and top.is_rough:
            reason = why = "Which is best is not known."
        risk = plain.bust_chances.get(best[-1], plain.bust_chance) if plain else None
        chances = evaluator.by_seat(standing, worths[best[-1]]) if isinstance(evaluator, Winning) else ()
        return Aimed(evaluator.aim, Advice(best, figures, reason, risk), why, plain, chances)

    def _for_points(self, standing: Any, state: Any, is_needed: bool) -> Advice | None:
        try:
            return self.adviser(standing.seat).advise(state, standing)
        except Refusal as refusal:  # a race has an end, even if a turn's points have none
            if is_needed or refusal.code != "unbounded":
                raise
            return None

    def _at_the_end(self, standing: Any, held: int) -> Evaluator | None:
        race = self.race
        if race and not race.why_not(standing, held) and self.game.referee.wins_with(standing, held):
            return _reaching("win_now", race.to_win(standing), race.unit)
        if race and race.loses_with(standing, held):
            return _reaching("catch_up", race.to_stay_in(standing), race.unit)
        return None

    def _ending(self, standing: Any, state: Any, for_points: Sequence[str]) -> Evaluator | None:
        """Where the most points would pass up a win, or end the game with a loss."""
        game = self.game
        if len(game.match.scores(standing)) == 1:
            return None
        aim: Aim
        if game.winning_ends(standing, state):
            aim = "win_now"
        elif any(action in for_points for action in game.losing_ends(standing, state)):
            aim = "stay_in"
        else:
            return None
        return Ending(aim, game.referee) if self._is_laid_out else None

    @property
    def _is_laid_out(self) -> bool:
        """A turn that cannot be laid out may still be solved for points."""
        try:
            return bool(self.adviser(0).results)
        except Refusal:
            return False

    def _where(self, standing: Any, state: Any, action: Any) -> Any:
        """The standing that a move's worth is read from."""
        sure = action == STOP and certain(self.game.outcomes(standing, state, action))
        return self.game.match.after(standing, sure.reward) if sure and self.race else standing

    def par(self, evaluator: Evaluator | None, seat: int) -> Evaluator:
        return evaluator or MostPoints(self.game, self.adviser(seat))


_reaching = lru_cache(maxsize=100)(Reaching)


@lru_cache(maxsize=3)
def coach_for(game: TableGame) -> Coach:
    return Coach(game)
