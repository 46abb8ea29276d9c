"""Every figure on the Strategy page."""

from typing import NamedTuple

from pushluck.core.figure import Figure
from pushluck.core.progress import report
from pushluck.core.race import Standing
from pushluck.solvers.match import Match

from .adviser import PigAdviser
from .rules import Pig


class PigStrategy(NamedTuple):
    first_player: Figure
    turn: Figure  # for the most points, with no score to lose
    threshold: int
    bust: Figure  # the chance that a roll ends the turn
    wipe: Figure
    banks_from: list[list[int]]  # for the win, by the rival's score and then one's own


def strategy(rules: Pig, adviser: PigAdviser, match: Match) -> PigStrategy:
    def against(rival: int) -> list[int]:
        report(f"Drawing the map: {100 * rival // rules.goal}%")
        payoffs = match.payoffs(Standing((0, rival)))[: rules.goal] + [1.0] * rules.goal
        return [
            adviser.turns.banks_from(payoffs[own : rules.goal + 1], payoffs[0]) for own in range(rules.goal)
        ]

    return PigStrategy(
        first_player=Figure(match.chance(Standing((0, 0)), 0), None, match.error),
        turn=adviser.solve().value,
        threshold=adviser.turn(0).threshold,
        bust=Figure.of(rules.bust + rules.wipe),
        wipe=Figure.of(rules.wipe),
        banks_from=[against(rival) for rival in range(rules.goal)],
    )
