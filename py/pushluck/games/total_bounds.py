"""A running total has no end of states. These arguments say which of them can matter.

docs/method.md gives the proofs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, inf

from ..errors import Refusal
from ..figure import magnitude
from ..game import ROLL, STOP, Number, Outcome
from .total import Tally, Total
from .total_hazards import Hazard, at_barriers, luckiest_run, on_every_roll


@dataclass(frozen=True)
class BoundedTotal:
    """The game, with a proof of where to stop or with bounds on what lies far away."""

    game: Total

    def start(self) -> Tally:
        return self.game.start()

    def actions(self, tally: Tally) -> Sequence[str]:
        return self.game.actions(tally)

    def outcomes(self, tally: Tally, action: str) -> Sequence[Outcome[Tally]]:
        return self.game.outcomes(tally, action)

    def check(self) -> None:
        """Refuses a game that has no finite value, or none that these arguments can bound."""
        game = self.game
        if game.rolls or game.deck or game.target is not None or self._never_gains:
            return
        if not game.can_bust and not game.repeat and self._drift > game.fee:
            raise Refusal("Nothing busts, so the value is unbounded.", "bust_faces", "unbounded")
        if game.on_bust == "reset" and (game.fee < 0 or self._free_run == "rises"):
            message = "With no fee to start again, any total can be waited for, so the value is unbounded."
            raise Refusal(message, "on_bust", "unbounded")
        if self.needs_bracket:
            self._ceiling(0)

    def proved_best(self, tally: Tally) -> str | None:
        """Only where stopping is strictly better, so that ties are found by solving."""
        game = self.game
        if game.target is not None:
            return STOP if tally.total >= game.target else None
        if (
            self._stops_above is not None
            and tally.total > self._stops_above
            and (tally.seen or not game.repeat)
        ):
            return STOP
        if self._never_gains:
            return STOP
        return STOP if self.is_monotone and game.totals_bust and self.one_more(tally) < tally.total else None

    def one_more(self, tally: Tally) -> Number:
        """The worth of rolling once more and then stopping."""
        return sum(
            chance * (reward + (state.total if isinstance(state, Tally) else 0))
            for chance, state, reward, _ in self.game.outcomes(tally, ROLL)
        )

    def beyond(self, tally: Tally, horizon: int) -> tuple[Number, Number] | None:
        game, total = self.game, tally.total
        if magnitude(total) <= horizon * self._longest_step or self.proved_best(tally):
            return None
        if game.target is not None:
            return self._chance_bounds(total, game.target - total)
        # One can always stop, or roll until a bust wipes out a debt.
        wipe = -max(game.fee, 0) / self._least_risk if self._least_risk and not game.repeat else total
        return max(total, wipe), self._ceiling(total)

    def rolled_on(self, horizon: int, scale: int) -> tuple[float, float]:
        """The least and the most total, times the scale, at which the solver tries a roll."""
        game = self.game
        reach = horizon * self._longest_step * scale // 1 if self.needs_bracket else inf
        if game.target is not None:
            return -reach, min(reach, ceil(game.target * scale) - 1)
        if self._never_gains:
            return inf, inf
        return -reach, reach if self._stops_above is None else min(reach, self._stops_above * scale // 1)

    @cached_property
    def is_monotone(self) -> bool:
        """Once one more roll does not pay, no later one can: the stake and the risk only grow."""
        game = self.game
        patchy = game.bust_on_multiple or game.bust_on_square or game.repeat == "previous"
        return not (patchy or game.deck or self.falls or game.on_bust == "reset" or game.target is not None)

    @cached_property
    def is_straight(self) -> bool:
        """Every roll has the same risk, so the worth of one more is a linear function of the total."""
        game = self.game
        return self.is_monotone and game.can_bust and not (game.totals_bust or game.repeat)

    @cached_property
    def falls(self) -> bool:
        return min(self._steps, default=0) < 0

    @cached_property
    def needs_bracket(self) -> bool:
        game = self.game
        if game.rolls or game.deck or game.pays_as_it_goes or self._never_gains or self._runs_out:
            return False
        if self._free_run == "ends":
            return False
        return self.falls or not (self._capped or game.target is not None or self._stops_above is not None)

    @cached_property
    def _steps(self) -> list[Number]:
        game = self.game
        steps = {face for face in game.faces if face not in game.bust_faces}
        return sorted(steps | {-step for step in steps} if game.on_repeat == "subtract" else steps)

    @cached_property
    def _longest_step(self) -> Number:
        return max(map(magnitude, self._steps), default=0)

    @cached_property
    def _drift(self) -> Number:
        return self.game.die.mean

    @cached_property
    def _runs_out(self) -> bool:
        return self.game.repeat == "any" and self.game.on_repeat == "bust"

    @cached_property
    def _capped(self) -> bool:
        return self.game.bust_over is not None or self._most_rise is not None

    @cached_property
    def _free_run(self) -> str | None:
        """Where starting again is free, all turns on how high a run of luck can go."""
        game = self.game
        is_free = game.on_bust == "reset" and not game.fee and game.target is None
        return luckiest_run(game) if is_free and not self._capped else None

    @cached_property
    def _never_gains(self) -> bool:
        """Rolls lose on average, and the only bust comes from above 0, so it cannot wipe out a debt.

        Fair rolls without end count too: waiting for a lead would take unlimited credit.
        """
        game = self.game
        others = game.bust_faces or game.bust_on_doubles or game.bust_on_multiple or game.bust_on_square
        plain = not (others or game.repeat or game.deck or game.target is not None)
        loses = self._drift < game.fee or (self._drift == game.fee and not game.rolls)
        return plain and game.bust_over is not None and loses

    @cached_property
    def _stakes(self) -> list[tuple[Number, Number]]:
        """For each thing that may have been seen: the chance that a roll busts, and its gains on average."""
        game = self.game
        if game.deck:
            return [(0, 0)]
        safe = {shown.faces[0]: chance for chance, shown, _ in game.draws() if not shown.bust}
        risk = 1 - sum(safe.values())
        if game.on_repeat == "subtract":
            return [(risk, sum(chance * magnitude(face) for face, chance in safe.items()))]
        gain = sum(chance * max(face, 0) for face, chance in safe.items())
        if game.repeat and safe:
            return [(risk + chance, gain - chance * max(face, 0)) for face, chance in safe.items()]
        return [(risk, gain)]

    @cached_property
    def _least_risk(self) -> Fraction:
        return Fraction(min(risk for risk, _ in self._stakes))

    @cached_property
    def _stops_above(self) -> Number | None:
        if not self._least_risk or self.game.target is not None or (restart := self._restart) is None:
            return None
        return restart + max(
            Fraction(0), *(Fraction(gain - self.game.fee) / risk for risk, gain in self._stakes)
        )

    @cached_property
    def _restart(self) -> Number | None:
        """The most that a bust can leave the player with."""
        game = self.game
        if game.on_bust == "end":
            return 0
        if game.fee >= 0 and game.bust_over is not None:
            return game.bust_over
        if game.fee >= 0 and max(self._steps, default=0) <= 0:
            return 0
        return self._hazard.worth_of_retries(game.fee) if game.fee > 0 and self._hazard else None

    @cached_property
    def _hazard(self) -> Hazard | None:
        game = self.game
        if self._least_risk:
            return on_every_roll(self._least_risk, max(0, max(self._steps, default=0)))
        if self.falls or not (game.bust_on_multiple or game.bust_on_square):
            return None
        return at_barriers(game.die, game.bust_on_multiple)

    def _ceiling(self, total: Number) -> Number:
        game = self.game
        ceilings = [] if self._stops_above is None else [max(total, self._stops_above)]
        if game.fee >= 0 and game.bust_over is not None:
            ceilings.append(game.bust_over)
        if game.fee >= 0 and self._most_rise is not None:
            ceilings.append(total + self._most_rise)
            if self._can_bust_from(total):
                ceilings[-1] = max(ceilings[-1], self._most_rise if game.on_bust == "reset" else 0)
        if ceilings:
            return min(ceilings)
        if self._hazard and self._restart is not None and (game.fee >= 0 or self._drift > 0):
            peak = self._hazard.peak(total)
            rolls = (peak - total + self._longest_step) / Fraction(self._drift) if game.fee < 0 else 0
            return peak + self._restart - game.fee * rolls
        message = (
            "With these rules the total can wander for ever, and no bound on it is known. Limit the rolls."
        )
        raise Refusal(message, "rolls")

    @cached_property
    def _most_rise(self) -> Number | None:
        """How far the total can climb between busts, where a face adds to it only once, or never."""
        game = self.game
        if game.repeat == "any" and (game.on_repeat == "bust" or game.faces[0] >= 0):
            return sum(face for face in game.faces if face > 0 and face not in game.bust_faces)
        return 0 if max(self._steps, default=0) <= 0 else None

    def _can_bust_from(self, total: Number) -> bool:
        """A square or a cap is no danger to a total that cannot climb back to 0."""
        game = self.game
        sunk = self._most_rise is not None and total + self._most_rise < 0
        return game.can_bust and bool(self._least_risk or game.bust_on_multiple or not sunk)

    def _chance_bounds(self, total: Number, shortfall: Number) -> tuple[Number, Number]:
        game, rise = self.game, self._most_rise
        if game.bust_over is not None and game.bust_over < total + shortfall:
            return 0, 0
        if rise is not None and rise < shortfall:
            starts_again = game.on_bust == "reset" and self._can_bust_from(total)
            if not starts_again or rise < total + shortfall:
                return 0, 0
        if self._least_risk and game.on_bust == "end":
            return 0, 1
        if not (game.can_bust or game.repeat) and self._drift >= 0 and self._steps[-1] > 0:
            return 1, 1  # a walk with no downward drift gets everywhere above it
        if game.on_bust == "end" and not game.repeat and self._growth:
            return 0, 1 / self._growth ** int(shortfall)
        return 0, 1

    @cached_property
    def _growth(self) -> Fraction | None:
        """A rate r for which r ** total does not grow on average: a climb of n has chance under r ** -n."""
        chances = self.game.die.chances.items()
        if any(face.denominator != 1 or magnitude(face) > 1000 for face, _ in chances):
            return None
        rates = (1 + Fraction(1, 2**halvings) for halvings in range(12))
        return next((r for r in rates if sum(chance * r ** int(face) for face, chance in chances) <= 1), None)
