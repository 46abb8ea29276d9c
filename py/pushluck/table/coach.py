"""Roll or bank, with the scores in mind."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pushluck.core import words
from pushluck.core.answers import Advice, AdviceJson, Solved
from pushluck.core.figure import Figure
from pushluck.core.game import STOP
from pushluck.core.progress import pause
from pushluck.core.race import Standing
from pushluck.reading.fields import blaming, read_object
from pushluck.reading.positions import read_standing
from pushluck.solvers.kernel.shapes import Lanes
from pushluck.solvers.race.match import Match
from pushluck.solvers.race.turns import ROUNDING
from pushluck.solvers.turn import TIE

from . import reasons
from .protocol import TableGame
from .races import Races

Aim = Literal["win", "turns", "points", "target", "win_now", "catch_up"]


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
    chances: Sequence[Figure] = ()  # every seat's with best play, where the aim is the win

    def to_json(self) -> CounselJson:
        beside = self.for_points.to_json() if self.for_points else None
        return {**self.advice.to_json(), "aim": self.aim, "why": self.why, "for_points": beside}


class Coach(Races):
    def __init__(self, game: TableGame[Any]) -> None:
        super().__init__(game)
        self.counsel = lru_cache(maxsize=1_000)(self._counsel)  # a review goes over them again after a pause
        self._lanes = lru_cache(maxsize=100)(self._chances_by_points)

    def solve(self) -> Solved:
        """A turn's worth or each seat's chance, whichever the rules ask for."""
        if self.game.is_one_turn:
            return (self.game.target_adviser() or self.game.adviser()).solve()
        odds = self.odds(seats := self.game.seats)
        first, *later = odds.figures(Standing((0,) * seats))
        said = f"When to bank depends on {'both scores' if seats == 2 else 'every score'}."
        if first.is_estimate:
            said += f" This is too big to solve. By an estimate, the first player wins {first.approx:.0%}."
        elif not first.is_rough:
            said += f" The first player wins {words.percent(first.approx)}."
        if isinstance(odds, Match) and seats > 2:
            most = Figure(0, None, odds.gain + ROUNDING).bound
            said += f" By playing otherwise, nobody could add more than {most:g} to their chance."
        return Solved(first, said, chances=(first, *later))

    def read(self, typed: object) -> tuple[Standing, Any]:
        fields = self.game.write_position(self.game.start())
        with blaming("position"):
            entries = read_object(typed, [*fields, *["scores", "seat"] * (not self.game.is_one_turn)])
            standing = (
                Standing((0,))
                if self.game.is_one_turn
                else read_standing(self.race, entries, self.game.seats)
            )
            return standing, self.game.read_position(entries)

    def advise(self, standing: Standing, position: Any) -> Advice:
        if self.game.is_one_turn:
            return (self.game.target_adviser() or self.game.adviser()).advise(position)
        return self.counsel(standing, position, "win").advice

    def aim(self, players: int) -> Aim:
        if self.game.target_adviser():
            return "target"
        return "turns" if players == 1 else "win"

    def prepare(self, players: int) -> Aim:
        """Solves all that advice for so many players needs."""
        self.adviser.solve()
        if (aim := self.aim(players)) in ("win", "turns"):
            _ = self.odds(players) if aim == "win" else self.solo
        return aim

    def banks(self, standing: Standing, position: Any) -> bool:
        """For the win, and quicker than `counsel`."""
        lanes = self._lanes(standing)[:1]
        worths = self._worths(standing, position, lanes, self._wiped(standing)[:1])
        return STOP in _best(worths)

    def _counsel(self, standing: Standing, position: Any, aim: Aim) -> Counsel:
        plain = self.adviser.advise(position, score := standing.score)
        pause("Weighing the choices")
        held = self.game.points(position)
        if aim == "win":
            return self._for_the_win(standing, position, plain)
        if aim == "turns":
            # With this turn, by the points that it banks. They are negated, so that more is better.
            left = [-1 - turns for turns in reversed(self.solo.turns)]
            return self._by_payoffs(aim, standing, position, plain, left[score:], left[0], self.solo.error)
        if self.race.wins_with(standing, held):
            needed = max(self.race.goal, self.race.finishes_round * standing.rival + 1) - score
            return self._by_payoffs("win_now", standing, position, plain, [0] * needed + [1])
        if self.race.loses_with(standing, held):
            return self._by_payoffs(
                "catch_up", standing, position, plain, [0] * (standing.rival - score) + [1]
            )
        if aim == "target" and (for_target := self.game.target_adviser()):
            advice = for_target.advise(position, score)
            return Counsel(aim, advice, advice.reason, plain)
        return Counsel(aim, plain, reasons.plainly(plain, held))

    def _chances_by_points(self, standing: Standing) -> Lanes:
        """A lane for each seat, from the mover's on."""
        lanes = list(zip(*self.odds(len(standing.scores)).outcomes(standing), strict=True))
        return lanes[standing.seat :] + lanes[: standing.seat]

    def _wiped(self, standing: Standing) -> list[float]:
        lost = standing.score * self.game.can_wipe
        chances = self.odds(len(standing.scores)).chances(self.race.after(standing, -lost))
        return chances[standing.seat :] + chances[: standing.seat]

    def _for_the_win(self, standing: Standing, position: Any, plain: Advice) -> Counsel:
        odds, held = self.odds(len(standing.scores)), self.game.points(position)
        worths = self._worths(standing, position, self._lanes(standing), self._wiped(standing))
        banked, busted = (odds.is_estimate(self.race.after(standing, points)) for points in (held, 0))
        is_guessed = {
            action: banked or (action != STOP and (busted or odds.is_estimate(standing))) for action in worths
        }
        figures = {action: odds.figure(lanes[0], is_guessed[action]) for action, lanes in worths.items()}
        counsel = self._explained("win", standing, position, plain, best := _best(worths), figures)
        chances = worths[best[-1]][-standing.seat :] + worths[best[-1]][: -standing.seat]
        return counsel._replace(chances=odds.by_seat(standing, chances, is_guessed[best[-1]]))

    def _by_payoffs(
        self,
        aim: Aim,
        standing: Standing,
        position: Any,
        plain: Advice,
        payoffs: Sequence[float],
        wiped: float = 0.0,
        error: float = 0.0,
    ) -> Counsel:
        worths = self._worths(standing, position, [payoffs], [wiped])
        error += ROUNDING * max(1, -payoffs[0]) + (len(payoffs) > self.adviser.turns.reach) * 1e-9
        figures = {action: Figure(abs(worth), None, error) for action, (worth,) in worths.items()}
        return self._explained(aim, standing, position, plain, _best(worths), figures)

    def _worths(
        self, standing: Standing, position: Any, lanes: Lanes, wiped: Sequence[float]
    ) -> dict[str, list[float]]:
        """Of each action, lane by lane. Lanes go by the points banked, and the first is the mover's."""
        turns, places = self.adviser.turns, self.adviser.places(position)

        def ahead(points: int) -> Lanes:
            return [lane[points : points + turns.reach + 1] or lane[-1:] for lane in lanes]

        def worth(action: str) -> list[float]:
            if action == STOP:
                return [lane[0] for lane in ahead(self.game.points(position))]
            place, points = places[action]
            return [
                lane[0] for lane in turns.worths(ahead(points), [lane[0] for lane in lanes], wiped, place)
            ]

        return {move.action: worth(move.action) for move in self.game.moves(position, standing.score)}

    def _explained(
        self,
        aim: Aim,
        standing: Standing,
        position: Any,
        plain: Advice,
        best: tuple[str, ...],
        figures: dict[str, Figure],
    ) -> Counsel:
        held = self.game.points(position)
        why = reason = reasons.at_the_end(self.race, standing, held)
        if not reason and best == plain.best:
            why, reason = reasons.plainly(plain, held), plain.reason
        elif not reason:
            why = reason = reasons.against_points(best, self.race, standing, held, self.game.about.point)
        return Counsel(aim, Advice(best, figures, reason, plain.bust_chance), why, plain)


def _best(worths: Mapping[str, Sequence[float]]) -> tuple[str, ...]:
    top = max(lanes[0] for lanes in worths.values())
    return tuple(action for action, lanes in worths.items() if lanes[0] >= top - abs(top) * TIE)


@lru_cache(maxsize=3)
def coach_for(game: TableGame[Any]) -> Coach:
    return Coach(game)
