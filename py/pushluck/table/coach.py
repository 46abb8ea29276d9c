"""Roll or bank, with the scores in mind."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from pushluck.core import limits, words
from pushluck.core.answers import Advice, AdviceJson, Solved
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import STOP
from pushluck.core.progress import Resumable, before_long_work, pause
from pushluck.core.race import Standing
from pushluck.reading.fields import blaming, read_object
from pushluck.reading.positions import read_standing
from pushluck.solvers.falling_match import WipingTurns, solve_falling_match
from pushluck.solvers.match import Match, solve_match
from pushluck.solvers.solo import Solo, solve_solo
from pushluck.solvers.turn import TIE

from . import reasons
from .protocol import Adviser, TableGame

Aim = Literal["win", "turns", "points", "target", "win_now", "catch_up"]

_QUICK_GAP = 3  # goals; to chase a longer lead, even a stored match has a long turn to solve


class CounselJson(AdviceJson):
    aim: Aim
    why: str
    for_points: AdviceJson | None


class Counsel(NamedTuple):
    """Advice that names its aim, beside the advice for the most points where that is another aim."""

    aim: Aim
    advice: Advice
    why: str  # the reason, as a child could read it
    for_points: Advice | None = None

    def to_json(self) -> CounselJson:
        beside = self.for_points.to_json() if self.for_points else None
        return {**self.advice.to_json(), "aim": self.aim, "why": self.why, "for_points": beside}


class Coach:
    def __init__(self, game: TableGame[Any]) -> None:
        self.game, self.race, self._stored = game, game.race, game.stored()
        self.counsel = lru_cache(maxsize=1_000)(self._counsel)  # a review goes over them again after a pause

    @property
    def adviser(self) -> Adviser[Any]:
        if not self._stored:
            before_long_work()
        return self.game.adviser()

    @property
    def match(self) -> Match:
        return self._stored[0] if self._stored else self._match.result()

    @property
    def solo(self) -> Solo:
        return self._stored[1] if self._stored else self._solo.result()

    @cached_property
    def _match(self) -> Resumable[Match]:
        self._check_size()
        turns = self.adviser.turns
        if self.game.can_wipe:
            assert isinstance(turns, WipingTurns)
            return Resumable(solve_falling_match(self.race, turns))
        return Resumable(solve_match(self.race, turns))

    @cached_property
    def _solo(self) -> Resumable[Solo]:
        return Resumable(solve_solo(self.race.goal, self.adviser.turns, self.game.can_wipe))

    def is_quick(self, standing: Standing) -> bool:
        """Whether advice here takes no longer than a tap may."""
        return bool(self._stored) and max(standing.scores) <= _QUICK_GAP * self.race.goal

    def _is_too_big(self) -> bool:
        return not self._stored and self.adviser.size * self.race.goal**2 > limits.MATCH

    def _check_size(self) -> None:
        if self._is_too_big():
            message = (
                f"To play for the win, arrangements times the goal squared may be {limits.MATCH:,} at most."
            )
            raise Refusal(message, "goal", "too_big")

    def solve(self) -> Solved:
        """A turn's worth or the first player's chance, whichever the rules ask for."""
        if self.game.is_one_turn:
            return (self.game.target_adviser() or self.game.adviser()).solve()
        chance = Figure(self.match.chance(Standing((0, 0)), 0), None, self.match.error)
        wins = f" The first player wins {words.percent(chance.approx)}." * (not chance.is_rough)
        return Solved(chance, f"When to bank depends on both scores.{wins}")

    def read(self, typed: object) -> tuple[Standing, Any]:
        fields = self.game.write_position(self.game.start())
        with blaming("position"):
            entries = read_object(typed, [*fields, *["scores", "seat"] * (not self.game.is_one_turn)])
            standing = Standing((0,)) if self.game.is_one_turn else read_standing(self.race, entries)
            return standing, self.game.read_position(entries)

    def advise(self, standing: Standing, position: Any) -> Advice:
        if self.game.is_one_turn:
            return (self.game.target_adviser() or self.game.adviser()).advise(position)
        return self.counsel(standing, position, "win").advice

    def aim(self, players: int) -> Aim:
        if self.game.target_adviser():
            return "target"
        return "turns" if players == 1 else "win" if players == 2 and not self._is_too_big() else "points"

    def prepare(self, players: int) -> Aim:
        """Solves all that advice for so many players needs."""
        self.adviser.solve()
        if (aim := self.aim(players)) in ("win", "turns"):
            _ = self.match if aim == "win" else self.solo
        return aim

    def _counsel(self, standing: Standing, position: Any, aim: Aim) -> Counsel:
        if not self.is_quick(standing):
            before_long_work()
        pause("Weighing the choices")
        held, score = self.game.points(position), standing.score
        if aim == "win":
            wiped = self.match.chance(self.race.after(standing, -score), standing.seat)
            return self._by_payoffs(
                aim, standing, position, self.match.payoffs(standing), wiped, self.match.error
            )
        if aim == "turns":
            # With this turn, by the points that it banks. They are negated, so that more is better.
            left = [-1 - turns for turns in reversed(self.solo.turns)]
            return self._by_payoffs(aim, standing, position, left[score:], left[0], self.solo.error)
        if self.race.wins_with(standing, held):
            needed = max(self.race.goal, self.race.finishes_round * standing.rival + 1) - score
            return self._by_payoffs("win_now", standing, position, [0] * needed + [1])
        if self.race.loses_with(standing, held):
            return self._by_payoffs("catch_up", standing, position, [0] * (standing.rival - score) + [1])
        plain = self.adviser.advise(position, score)
        if aim == "target" and (for_target := self.game.target_adviser()):
            advice = for_target.advise(position, score)
            return Counsel(aim, advice, advice.reason, plain)
        return Counsel(aim, plain, reasons.plainly(plain, held))

    def _by_payoffs(
        self,
        aim: Aim,
        standing: Standing,
        position: Any,
        payoffs: Sequence[float],
        wiped: float = 0.0,
        error: float = 0.0,
    ) -> Counsel:
        held, turns = self.game.points(position), self.adviser.turns
        actions = [move.action for move in self.game.moves(position, standing.score)]
        is_hopeless = len(payoffs) > held + turns.reach + 2 and payoffs[held + turns.reach] == payoffs[0]
        rolling = (
            dict.fromkeys(actions, payoffs[0])
            if is_hopeless
            else self.adviser.rolling(payoffs, wiped, position)
        )
        worths: Mapping[str, float] = rolling | {STOP: payoffs[min(held, len(payoffs) - 1)]}
        top = max(worths[action] for action in actions)
        best = tuple(action for action in actions if worths[action] >= top - abs(top) * TIE)
        plain = self.adviser.advise(position, standing.score)
        why = reason = reasons.at_the_end(self.race, standing, held)
        if not reason and set(best) <= set(plain.best):
            why, reason = reasons.plainly(plain, held, best), plain.reason
        elif not reason:
            why = reason = reasons.against_points(best, self.race, standing, held, self.game.about.point)
        error += turns.rounding * max(1, -payoffs[0]) + is_hopeless * 1e-9
        figures = {action: Figure(abs(worths[action]), None, error) for action in actions}
        return Counsel(aim, Advice(best, figures, reason, plain.bust_chance), why, plain)


@lru_cache(maxsize=3)
def coach_for(game: TableGame[Any]) -> Coach:
    return Coach(game)
