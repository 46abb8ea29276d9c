"""Roll or bank, with the scores in mind."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from pushluck.core import words
from pushluck.core.answers import Advice, AdviceJson, Details, Solved
from pushluck.core.errors import Refusal
from pushluck.core.figure import Figure
from pushluck.core.game import STOP
from pushluck.core.progress import pause
from pushluck.core.race import Standing
from pushluck.reading.fields import blaming, read_object
from pushluck.reading.positions import read_standing
from pushluck.solvers.kernel.shapes import Lanes
from pushluck.solvers.race.turns import ROUNDING
from pushluck.solvers.turn import TIE

from . import reasons
from .parts import Move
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
        self.lanes = lru_cache(maxsize=100)(self._chances_by_points)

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
        if not first.is_estimate and seats > 2:
            most = Figure(0, None, odds.gain + ROUNDING).bound
            said += f" By playing otherwise, nobody could add more than {most:g} to their chance."
            said += " With three or more players there can be more than one such way for all to play."
        return Solved(first, said, chances=(first, *later))

    def details(self) -> Details:
        """Of one turn."""
        from pushluck.solvers.details import PlayDetails

        from .sampled_turns import SampledTurns

        turns = SampledTurns(self.game)
        return PlayDetails(turns.policy, lambda: turns)

    def read(self, typed: object) -> tuple[Standing, Any]:
        fields = self.game.write_position(self.game.start())
        with blaming("position"):
            entries = read_object(typed, [*fields, *["scores", "seat"] * (not self.game.is_one_turn)])
            standing = (
                Standing((0,))
                if self.game.is_one_turn
                else read_standing(self.race, entries, self.game.seats)
            )
            return standing, self.game.for_seat(standing.seat).read_position(entries)

    def advise(self, standing: Standing, position: Any) -> Advice:
        """Outside a game, the only way to bank is `stop`."""
        if self.game.is_one_turn:
            return (self.game.target_adviser() or self.game.adviser()).advise(position)
        advice = self.counsel(standing, position, "win").advice
        lesser = {move.action: move for move in self._moves(standing, position) if move.forgoes}
        actions = {action: worth for action, worth in advice.actions.items() if action not in lesser}
        best = _best({action: [worth.approx] for action, worth in actions.items()})
        is_beaten = not set(best) & set(advice.best)
        reason = f"Better still: {lesser[advice.best[0]].said}" if is_beaten else advice.reason
        return replace(advice, best=best, actions=actions, reason=reason)

    def aim(self, players: int) -> Aim:
        if self.game.target_adviser():
            return "target"
        return "turns" if players == 1 else "win"

    def prepare(self, players: int) -> Aim:
        """Solves all that advice for so many players needs."""
        if (aim := self.aim(players)) == "target" or not self.game.is_turn_quick:
            self.adviser(0).solve()
        if aim in ("win", "turns"):
            _ = self.odds(players) if aim == "win" else self.solo
            if self.game.is_turn_quick:  # but not so quick that the next throw should pay for it
                self.counsel(Standing((0,) * players), self.game.start(), aim)
        return aim

    def banks(self, standing: Standing, position: Any) -> bool:
        """For the win, and quicker than `counsel`."""
        lanes = self.lanes(standing)[:1]
        worths = self._worths(standing, position, lanes, self._wiped(standing)[:1])
        return STOP in _best(worths)

    def _counsel(self, standing: Standing, position: Any, aim: Aim) -> Counsel:
        score, unit, held = standing.score, self.race.unit, self.game.points(position)
        try:
            plain: Advice | None = self.adviser(standing.seat).advise(position, score)
        except Refusal as refusal:  # a race has an end, even if a turn's points have none
            if refusal.code != "unbounded" or aim not in ("win", "turns"):
                raise
            plain = None
        pause("Weighing the choices")
        if aim == "turns":
            # With this turn, by the points that it banks. They are negated, so that more is better.
            left = [-1 - turns for turns in reversed(self.solo.turns)]
            payoffs = left[score // unit :]
            return self._by_payoffs(aim, standing, position, plain, payoffs, left[0], self.solo.error)
        if aim == "win" or not plain:
            return self._for_the_win(standing, position, plain)
        if self.race.wins_with(standing, held):
            payoffs = [0.0] * (self.race.to_win(standing) // unit) + [1.0]
            return self._by_payoffs("win_now", standing, position, plain, payoffs)
        if self.race.loses_with(standing, held):
            payoffs = [0.0] * (self.race.to_stay_in(standing) // unit) + [1.0]
            return self._by_payoffs("catch_up", standing, position, plain, payoffs)
        if aim == "target" and (for_target := self.game.target_adviser()):
            advice = for_target.advise(position, score)
            return Counsel(aim, advice, advice.reason, plain)
        return Counsel(aim, plain, self._told(standing, position, plain.best) + reasons.plainly(plain, held))

    def _chances_by_points(self, standing: Standing) -> Lanes:
        """A lane for each seat, from the mover's on."""
        lanes = list(zip(*self.odds(len(standing.scores)).outcomes(standing), strict=True))
        return lanes[standing.seat :] + lanes[: standing.seat]

    def _wiped(self, standing: Standing) -> list[float]:
        lost = standing.score * self.game.can_wipe
        chances = self.odds(len(standing.scores)).chances(self.race.after(standing, -lost))
        return chances[standing.seat :] + chances[: standing.seat]

    def _for_the_win(self, standing: Standing, position: Any, plain: Advice | None) -> Counsel:
        odds, held = self.odds(len(standing.scores)), self.game.points(position)
        worths = self._worths(standing, position, self.lanes(standing), self._wiped(standing))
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
        plain: Advice | None,
        payoffs: Sequence[float],
        wiped: float = 0.0,
        error: float = 0.0,
    ) -> Counsel:
        worths = self._worths(standing, position, [payoffs], [wiped])
        reach = self.adviser(standing.seat).turns.reach
        error += ROUNDING * max(1, -payoffs[0]) + (len(payoffs) > reach) * 1e-9
        figures = {action: Figure(abs(worth), None, error) for action, (worth,) in worths.items()}
        return self._explained(aim, standing, position, plain, _best(worths), figures)

    def _moves(self, standing: Standing, position: Any) -> list[Move]:
        return self.game.for_seat(standing.seat).moves(position, standing)

    def _worths(
        self, standing: Standing, position: Any, lanes: Lanes, wiped: Sequence[float]
    ) -> dict[str, list[float]]:
        """Of each action, lane by lane. Lanes go by the units banked, and the first is the mover's."""
        adviser, unit, held = self.adviser(standing.seat), self.race.unit, self.game.points(position)
        places, least = adviser.places(position), self.race.least(standing.score) // unit
        rolling = dict(
            zip(places, adviser.turns.onward(lanes, wiped, list(places.values()), least), strict=True)
        )
        return {
            move.action: [lane[min((held - move.forgoes) // unit, len(lane) - 1)] for lane in lanes]
            if move.banks
            else rolling[move.action]
            for move in self._moves(standing, position)
        }

    def _told(self, standing: Standing, position: Any, best: Sequence[str]) -> str:
        """The instruction, where the verb is not enough."""
        said = next((move.said for move in self._moves(standing, position) if move.action == best[-1]), "")
        return said and f"{said} "

    def _explained(
        self,
        aim: Aim,
        standing: Standing,
        position: Any,
        plain: Advice | None,
        best: tuple[str, ...],
        figures: dict[str, Figure],
    ) -> Counsel:
        held, told = self.game.points(position), self._told(standing, position, best)
        move = next(move for move in self._moves(standing, position) if move.action == best[-1])
        why = reason = reasons.by_the_rules(self.race, standing, held, move)
        if not reason and plain and best == plain.best:
            why, reason = reasons.plainly(plain, held), plain.reason.removeprefix(told)
        elif not reason:
            both_roll = bool(plain and not move.banks and STOP not in plain.best)
            why = reason = reasons.against_points(
                best, self.race, standing, held, self.game.about.point, both_roll
            )
        risk = plain.bust_chances.get(best[-1], plain.bust_chance) if plain else None
        return Counsel(aim, Advice(best, figures, told + reason, risk), told + why, plain)


def _best(worths: Mapping[str, Sequence[float]]) -> tuple[str, ...]:
    top = max(lanes[0] for lanes in worths.values())
    return tuple(action for action, lanes in worths.items() if lanes[0] >= top - abs(top) * TIE)


@lru_cache(maxsize=3)
def coach_for(game: TableGame[Any]) -> Coach:
    return Coach(game)
