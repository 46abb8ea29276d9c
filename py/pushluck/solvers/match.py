"""Best play of a race, from a solver for one turn.

A turn is solved for a payoff on what it banks, here the chance to win afterwards. Scores only rise, so pairs
of scores are solved from the highest down. Within a pair, "I bust, you bust" is the only way round:

    x = 1 − turn(your payoffs, a bust being worth 1 − turn(my payoffs, a bust being worth x))

That is piecewise linear in x, so a few secant steps settle it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pushluck.core.errors import Refusal
from pushluck.core.progress import Steps
from pushluck.core.race import Race, Standing

from .fixed_points import settle

_HOPELESS = 1e-12  # a last turn with less chance than this counts as lost
_TIEBREAK_ERROR = 1e-10

Rows = list[list[float]]


class Turns(Protocol):
    """Payoffs go by the points banked. The first is also a bust's, and the last holds from there on."""

    rounding: float  # a bound on the error of a worth, for payoffs that span at most 1

    @property
    def reach(self) -> int:
        """Points that one turn as good as never brings."""

    def best(self, payoffs: Sequence[float], wiped: float = 0.0, /) -> Callable[[int], float]:
        """A fresh turn's worth, by the points that it starts with. `wiped` is the payoff of a wipe."""


@dataclass(frozen=True)
class Match:
    """The chances to win of two players who both play best."""

    race: Race
    waiting: tuple[Rows, Rows]  # [seat][the mover's score][own score]: the chance of the one who waits
    chases: list[float]  # the second seat's chance in its last turn, by how far it is behind
    tiebreak: float  # the first seat's chance in one
    error: float

    def chance(self, standing: Standing, seat: int) -> float:
        mine, theirs = standing.score, standing.rival
        if standing.over:
            mover = 1.0
        elif max(mine, theirs) < self.race.goal:
            mover = 1 - self.waiting[1 - standing.seat][mine][theirs]
        elif standing.seat == 0:
            mover = self.tiebreak
        else:
            mover = self.chases[theirs - mine] if theirs - mine < len(self.chases) else 0.0
        return mover if seat == standing.seat else 1 - mover

    def payoffs(self, standing: Standing) -> list[float]:
        """The mover's chance after banking each number of points, up to one that surely wins."""
        payoffs = [self.chance(self.race.after(standing, 0), standing.seat)]
        while payoffs[-1] < 1 or len(payoffs) < 2:
            payoffs.append(self.chance(self.race.after(standing, len(payoffs)), standing.seat))
        return payoffs


def solve_match(race: Race, turns: Turns) -> Steps[Match]:
    goal = race.goal
    chases, tiebreak, error = (yield from _last_round(turns)) if race.finishes_round else ([], 0.0, 0.0)
    # Each row runs on past the goal, so that the payoffs of a turn are a slice of it.
    first = [[0.0] * goal + [1 - chase for chase in chases[goal - mover :]] + [1.0] for mover in range(goal)]
    second = [[0.0] * goal + [1.0] for _ in range(goal)] if race.finishes_round else first
    worst, slope = 0.0, 0.1
    for a in reversed(range(goal)):
        doing = f"Solving the match: {100 * (goal - 1 - a) // goal}%"
        # Where the seats are alike, a pair and its mirror image are one.
        for b in reversed(range(goal if race.finishes_round else a + 1)):
            slip, slope = yield from _solve_pair(turns, first, second, a, b, slope, doing)
            worst = max(worst, slip)
    waiting = [row[:goal] for row in first], [row[:goal] for row in second]
    # A chance is an average of later ones, so at worst the errors along one game add up.
    return Match(race, waiting, chases, tiebreak, error + 2 * goal * worst)


def _solve_pair(
    turns: Turns, first: Rows, second: Rows, a: int, b: int, slope: float, doing: str
) -> Steps[tuple[float, float]]:
    """Fills in both seats' chances. Returns a bound on their error, and a slope for the next pair to try."""
    mine, theirs = first[b], second[a]
    progress = 0.0

    def round_trip(bust: float) -> float:
        nonlocal progress
        mine[a] = bust
        my_turn = turns.best(mine[a:])(0)
        theirs[b] = 1 - my_turn
        their_turn = turns.best(theirs[b:])(0)
        progress = max(_scoring(my_turn, bust), _scoring(their_turn, 1 - my_turn))
        return 1 - their_turn

    # A point more never hurts, so the neighbours bracket the answer.
    high = mine[a + 1] if a + 1 < len(mine) else 1.0
    low = first[b + 1][a] if b + 1 < len(first) else 0.0
    guess = low + high - first[b + 1][a + 1] if b + 1 < len(first) and a + 1 < len(first[b + 1]) else high
    mine[a], gap, slope = yield from settle(
        round_trip, min(max(guess, low), high), slope, turns.rounding, doing
    )
    return min((gap + 2 * turns.rounding) / max(progress, 1e-300), abs(high - low) + gap), slope


def _scoring(worth: float, bust: float) -> float:
    """A turn that is worth this much, with no payoff above 1, scores with at least this chance."""
    return (worth - bust) / (1 - bust) if bust < 1 else 0.0


def _last_round(turns: Turns) -> Steps[tuple[list[float], float, float]]:
    """The second seat's chances in its last turn, the first seat's in a tiebreak, and their error."""
    chases: list[float] = []

    def replay(tie: float) -> float:
        # Starting further back is the same as being further behind, so one solution serves every gap.
        chase = turns.best([0.0] * turns.reach + [tie, 1.0])
        chases[:] = [turns.best([tie, 1.0])(0)]
        while chases[-1] > _HOPELESS and len(chases) <= turns.reach:
            chases.append(chase(turns.reach - len(chases)))
        return 1 - turns.best([*(1 - chance for chance in chases), 1.0])(0)

    tie, _, _ = yield from settle(replay, 0.6, 0.1, turns.rounding, "Solving the last round")
    above, below = replay(tie + _TIEBREAK_ERROR), replay(tie - _TIEBREAK_ERROR)
    if not max(above - tie, tie - below) < 0.999 * _TIEBREAK_ERROR:
        raise Refusal("With these dice a tiebreak might never end.", "dice", "endless")
    return chases, 1 - tie, 2 * _TIEBREAK_ERROR + chases[-1] + turns.rounding
