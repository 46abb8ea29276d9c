"""A running total has no end of states. These arguments say which of them can matter.

docs/method.md gives the proofs.
"""

from fractions import Fraction
from functools import cached_property
from math import ceil, inf

from pushluck.core.errors import Refusal
from pushluck.core.figure import magnitude
from pushluck.core.game import ROLL, STOP, Number

from .hazards import Hazard, at_barriers, luckiest_run, on_every_roll
from .rules import Tally, Total


class BoundedTotal:
    """A plain game, with what can be proved of where to stop and of how much can be won."""

    def __init__(self, game: Total) -> None:
        self.game = game
        self.start, self.actions, self.outcomes = game.start, game.actions, game.outcomes

    def check(self) -> None:
        """Refuses a game that has no finite value, or none that these arguments can bound."""
        game = self.game
        if game.rolls or game.deck or game.target is not None or self._never_gains:
            return
        if not game.can_bust and not game.repeat and self.drift > game.fee:
            raise Refusal("Nothing busts, so the value is unbounded.", "bust_faces", "unbounded")
        if game.on_bust == "reset" and (game.fee < 0 or self.free_run == "rises"):
            message = "With no fee to start again, any total can be waited for, so the value is unbounded."
            raise Refusal(message, "on_bust", "unbounded")
        if self.is_endless:
            self.ceiling(0)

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
            chance * (reward + (self.game.stopping(state) if isinstance(state, Tally) else 0))
            for chance, state, reward, _ in self.game.outcomes(tally, ROLL)
        )

    def most_rolled_on(self, scale: int) -> float:
        """The highest total, times the scale, at which a roll has to be tried."""
        game = self.game
        if game.target is not None:
            return ceil(game.target * scale) - 1
        if self._never_gains:
            return -inf
        return inf if self._stops_above is None else self._stops_above * scale // 1

    @cached_property
    def is_monotone(self) -> bool:
        """Once one more roll does not pay, no later one can: the stake and the risk only grow."""
        game = self.game
        patchy = game.bust_on_multiple or game.bust_on_square or game.repeat == "previous"
        return game.is_plain and not (
            patchy or game.deck or self.falls or game.on_bust == "reset" or game.target is not None
        )

    @cached_property
    def is_straight(self) -> bool:
        """Every roll has the same risk, so the worth of one more is a linear function of the total."""
        game = self.game
        return self.is_monotone and game.can_bust and not (game.totals_bust or game.repeat)

    @cached_property
    def falls(self) -> bool:
        return min(self._steps, default=0) < 0

    @cached_property
    def is_endless(self) -> bool:
        """Whether the totals at which a roll may be best go on without end."""
        game = self.game
        if game.rolls or game.deck or game.pays_as_it_goes or self._never_gains or self._runs_out:
            return False
        if self.free_run == "ends":
            return False
        return self.falls or not (self._capped or game.target is not None or self._stops_above is not None)

    @property
    def only_sinks(self) -> bool:
        return self.falls and self._never_gains

    @cached_property
    def _steps(self) -> list[Number]:
        game = self.game
        steps = set(game.safe_faces)
        return sorted(steps | {-step for step in steps} if game.on_repeat == "subtract" else steps)

    @cached_property
    def longest_step(self) -> Number:
        return max(map(magnitude, self._steps), default=0)

    @cached_property
    def drift(self) -> Number:
        """What a roll adds in the long run, if nothing busts."""
        game = self.game
        if game.on_repeat != "subtract":
            return game.die.mean
        if game.repeat == "any":
            return -game.die.mean
        return sum(face * chance * (1 - 2 * chance) for face, chance in game.die.chances.items())

    @cached_property
    def _runs_out(self) -> bool:
        return self.game.repeat == "any" and self.game.on_repeat == "bust"

    @cached_property
    def _capped(self) -> bool:
        return self.game.bust_over is not None or self.most_rise() is not None

    @cached_property
    def free_run(self) -> str | None:
        """Where starting again is free, all turns on how high a run of luck can go."""
        game = self.game
        is_free = game.on_bust == "reset" and not game.fee and game.target is None
        return luckiest_run(game) if is_free and not self._capped else None

    @cached_property
    def _never_gains(self) -> bool:
        """Rolls lose on average, and busts come only from 0 or above, so they cannot wipe out a debt.

        Fair rolls without end count too: waiting for a lead would take unlimited credit.
        """
        game = self.game
        others = game.rolls_bust or game.bust_on_multiple
        plain = not (others or game.repeat or game.deck or game.target is not None)
        loses = self.drift < game.fee or (self.drift == game.fee and not game.rolls)
        return plain and (game.bust_over is not None or (game.bust_on_square and self.falls)) and loses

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
    def least_risk(self) -> Fraction:
        return Fraction(min(risk for risk, _ in self._stakes))

    @cached_property
    def _stops_above(self) -> Number | None:
        if not self.least_risk or self.game.target is not None or (restart := self._restart) is None:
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
        if self.least_risk:
            return on_every_roll(self.least_risk, max(0, max(self._steps, default=0)))
        if self.falls or not (game.bust_on_multiple or game.bust_on_square):
            return None
        return at_barriers(game.die, game.bust_on_multiple)

    def ceiling(self, total: Number) -> Number:
        """No play from this total is worth more."""
        game = self.game
        if game.target is not None:
            return 1
        ceilings = [] if self._stops_above is None else [max(total, self._stops_above)]
        if game.fee >= 0 and game.bust_over is not None:
            ceilings.append(game.bust_over)
        if game.fee >= 0 and (rise := self.most_rise()) is not None:
            ceilings.append(max(total, 0) + rise)
        if ceilings:
            return min(ceilings)
        if self._hazard and self._restart is not None and (game.fee >= 0 or self.drift > 0):
            peak = self._hazard.peak(max(total, 0))
            rolls = (peak - total + self.longest_step) / Fraction(self.drift) if game.fee < 0 else 0
            return peak + self._restart - game.fee * rolls
        message = (
            "With these rules the total can wander for ever, and no bound on it is known. Limit the rolls."
        )
        raise Refusal(message, "rolls")

    def most_rise(self, seen: frozenset[Number] = frozenset()) -> Number | None:
        """How far the total can still climb before a bust, where a face adds to it only once, or never."""
        game = self.game
        safe = game.safe_faces
        adds_once = game.repeat == "any" or (game.repeat and len(safe) == 1)
        if adds_once and (game.on_repeat == "bust" or min(safe, default=0) >= 0):
            return sum(face for face in safe if face > 0 and face not in seen)
        return 0 if max(self._steps, default=0) <= 0 else None
