"""Every figure on the Strategy page."""

from typing import NamedTuple

from pushluck.core.figure import Figure
from pushluck.core.progress import report
from pushluck.core.race import Standing
from pushluck.solvers.race.odds import Odds

from .adviser import PigAdviser
from .rules import Pig


class PigStrategy(NamedTuple):
    first_player: Figure
    turn: Figure  # for the most points, with no score to lose
    threshold: int
    bust: Figure  # the chance that a roll ends the turn
    wipe: Figure
    banks_from: list[list[int]]  # for the win, by the rival's score and then one's own


def strategy(rules: Pig, adviser: PigAdviser, match: Odds) -> PigStrategy:
    def against(rival: int) -> list[int]:
        report(f"Drawing the map: {100 * rival // rules.goal}%")
        payoffs = match.payoffs(Standing((0, rival)))
        return [banks_from(payoffs[own:], payoffs[0]) for own in range(rules.goal)]

    def banks_from(payoffs: list[float], wiped: float) -> int:
        (rolling,) = adviser.turns.worths([payoffs], payoffs[:1], [wiped], starts=len(payoffs))
        return next(held for held in range(1, len(payoffs)) if payoffs[held] >= rolling[held] - 1e-12)

    return PigStrategy(
        first_player=match.figures(Standing((0, 0)))[0],
        turn=adviser.solve().value,
        threshold=adviser.turn(0).threshold,
        bust=Figure.of(rules.bust + rules.wipe),
        wipe=Figure.of(rules.wipe),
        banks_from=[against(rival) for rival in range(rules.goal)],
    )
