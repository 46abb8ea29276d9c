"""Roll or bank, with the scores in mind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from .. import limits, words
from ..answers import Advice, Solved
from ..errors import Refusal
from ..figure import Figure
from ..game import ROLL, STOP
from ..games import Contest
from ..games.zombie import Zombie
from ..race import Standing
from ..solvers.match import Match, Solo, solve_match, solve_solo
from ..solvers.turn import TIE
from . import reasons, standard
from .zombie_advice import adviser_for

Aim = Literal["win", "turns", "points", "target", "win_now", "catch_up"]


class Counsel(NamedTuple):
    """Advice that names its aim, beside the advice for the most points where that is another aim."""

    aim: Aim
    advice: Advice
    for_points: Advice | None = None

    def to_json(self) -> dict[str, object]:
        return {**self.advice.to_json(), "aim": self.aim, "for_points": self.for_points}


class Coach:
    def __init__(self, game: Contest) -> None:
        self.game, self.race = game, game.race
        self.adviser: Any
        if isinstance(game, Zombie):
            self.adviser = adviser_for(replace(game, target=None))
        else:
            from .pig_advice import PigAdviser

            self.adviser = PigAdviser(game.goal)
        self._is_standard = isinstance(game, Zombie) and replace(game, target=None) == Zombie()

    @cached_property
    def match(self) -> Match:
        if self._is_standard:
            return standard.match()
        self.check_size()
        return solve_match(self.race, self.adviser.turns)

    @cached_property
    def solo(self) -> Solo:
        return standard.solo() if self._is_standard else solve_solo(self.race.goal, self.adviser.turns)

    @cached_property
    def _is_too_big(self) -> bool:
        arrangements = len(self.adviser.layout.slots) if isinstance(self.game, Zombie) else 1
        return arrangements * self.race.goal**2 > limits.MATCH

    def check_size(self) -> None:
        if self._is_too_big:
            message = (
                f"To play for the win, arrangements times the goal squared may be {limits.MATCH:,} at most."
            )
            raise Refusal(message, "goal", "too_big")

    def solve(self) -> Solved:
        """The first player's chance."""
        chance = self.match.chance(Standing((0, 0)), 0)
        strategy = f"When to bank depends on both scores. The first player wins {words.percent(chance)}."
        return Solved(Figure(chance, None, self.match.error), strategy)

    def aim(self, players: int) -> Aim:
        if isinstance(self.game, Zombie) and self.game.target is not None:
            return "target"
        return "turns" if players == 1 else "win" if players == 2 and not self._is_too_big else "points"

    def counsel(self, standing: Standing, position: Any, aim: Aim | None = None) -> Counsel:
        aim = aim or self.aim(len(standing.scores))
        held, score = self.game.points(position), standing.score
        if aim == "win":
            return self._by_payoffs(aim, standing, position, self.match.payoffs(standing), self.match.error)
        if aim == "turns":
            return self._by_payoffs(aim, standing, position, self.turns_left(standing), self.solo.error)
        if self.race.wins_with(standing, held):
            needed = max(self.race.goal, self.race.finishes_round * standing.rival + 1) - score
            return self._by_payoffs("win_now", standing, position, [0] * needed + [1])
        if self.race.loses_with(standing, held):
            return self._by_payoffs("catch_up", standing, position, [0] * (standing.rival - score) + [1])
        plain = self.adviser.advise(position)
        if isinstance(self.game, Zombie) and aim == "target":
            return Counsel(aim, adviser_for(self.game).advise(position), plain)
        return Counsel(aim, plain)

    def turns_left(self, standing: Standing) -> list[float]:
        """With this one, by the points that it banks. They are negated, so that more is better."""
        return [-1 - turns for turns in reversed(self.solo.turns[: self.race.goal - standing.score + 1])]

    def _by_payoffs(
        self, aim: Aim, standing: Standing, position: Any, payoffs: Sequence[float], error: float = 0.0
    ) -> Counsel:
        held, turns = self.game.points(position), self.adviser.turns
        worths = {ROLL: turns.rolling(payoffs, position)} if ROLL in self.game.actions(position) else {}
        worths[STOP] = payoffs[min(held, len(payoffs) - 1)]
        top = max(worths.values())
        best = tuple(action for action, worth in worths.items() if worth >= top - abs(top) * TIE)
        plain: Advice = self.adviser.advise(position)
        reason = reasons.at_the_end(self.race, standing, held) or (
            plain.reason
            if set(best) <= set(plain.best)
            else reasons.against_points(best, self.race, standing, held, self.game.point)
        )
        error += turns.rounding * max(1, -payoffs[0])
        figures = {action: Figure(abs(worth), None, error) for action, worth in worths.items()}
        return Counsel(aim, Advice(best, figures, reason, plain.bust_chance), plain)


def coach_for(game: Contest) -> Coach:
    return _coach(replace(game, objective="brains") if isinstance(game, Zombie) else game)


@lru_cache(maxsize=3)
def _coach(game: Contest) -> Coach:
    return Coach(game)
